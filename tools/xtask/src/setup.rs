//! Installs what a task lacks, and says so.

use std::env;

use anyhow::{Context, Result, ensure};
use toolchain::TARGET;
use xshell::{Shell, cmd};

/// A command, and the Debian package that has it.
pub type Program = (&'static str, &'static str);

pub const OTHER_BROWSERS: &[Program] =
    &[("firefox-esr", "firefox-esr"), ("WebKitWebDriver", "webkit2gtk-driver"), ("xvfb-run", "xvfb")];

pub fn wasm_target(sh: &Shell) -> Result<()> {
    if toolchain::wasm_rustc().is_some() {
        return Ok(());
    }
    let install = if is_on_path("micromamba") {
        let (folder, packages) = (toolchain::conda_folder(), toolchain::conda_packages());
        eprintln!("Installing a Rust that has the {TARGET} target, in {}", folder.display());
        cmd!(sh, "micromamba create --yes --quiet --prefix {folder} --channel conda-forge {packages...}")
    } else {
        eprintln!("Installing Rust's {TARGET} target");
        cmd!(sh, "rustup target add {TARGET}")
    };
    install.run().with_context(toolchain::how_to_install)
}

pub fn rust_linters(sh: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(sh, "cargo {command} --version").ignore_stderr().read().is_err() {
            cmd!(sh, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}

/// Node.js with the project's packages, Chromium, and any `more` programs.
pub fn browser_tools(sh: &Shell, more: &[Program]) -> Result<()> {
    let has_chromium = env::var_os("CHROMIUM").is_some() || is_on_path("chromium");
    let chromium = (!has_chromium).then_some(("chromium-headless-shell", "chromium-headless-shell"));
    let programs = [("node", "nodejs"), ("npm", "npm")].iter().chain(&chromium).chain(more);
    let missing: Vec<&str> =
        programs.filter(|(name, _)| !is_on_path(name)).map(|program| program.1).collect();
    if !missing.is_empty() {
        install_as_root(sh, &missing)?;
    }
    Ok(cmd!(sh, "npm ci --no-audit --no-fund --prefer-offline").run()?)
}

fn install_as_root(sh: &Shell, packages: &[&str]) -> Result<()> {
    let list = packages.join(" ");
    ensure!(
        is_on_path("apt-get") && cmd!(sh, "id -u").read()? == "0",
        "this needs {list}. On Debian, run this line and try again:\n\n    \
         sudo apt-get update && sudo apt-get install --yes {list}\n\n\
         Elsewhere, use the system's package manager. Chrome will do for Chromium: set CHROMIUM to its path."
    );
    eprintln!("Installing {list}");
    cmd!(sh, "apt-get update --quiet").run()?;
    let install = cmd!(sh, "apt-get install --yes --quiet {packages...}");
    Ok(install.env("DEBIAN_FRONTEND", "noninteractive").run()?)
}

fn is_on_path(program: &str) -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(program).is_file())
}
