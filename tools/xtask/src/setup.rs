//! Installs what a task lacks, and says so.

use std::env;

use anyhow::{Context, Result, ensure};
use toolchain::TARGET;
use xshell::{Shell, cmd};

use crate::node;

/// The commands or files of which any one will do, and the Debian package to install otherwise.
pub type Program = (&'static [&'static str], &'static str);

const CHROMIUM: Program = (&["chromium-headless-shell", "chromium"], "chromium-headless-shell");
const FIREFOX: Program = (&["firefox-esr", "firefox"], "firefox-esr");
const XVFB: Program = (&["xvfb-run"], "xvfb");
/// `xvfb-run` fails without it, yet its package only recommends it.
const XAUTH: Program = (&["xauth"], "xauth");

/// Without it Japanese is drawn as narrow boxes, and would seem to fit anywhere.
const JAPANESE_FONT: Program =
    (&["/usr/share/fonts/opentype/ipafont-gothic/ipag.ttf"], "fonts-ipafont-gothic");

/// WebKit's driver and its virtual display exist only on Linux.
pub const OTHER_BROWSERS: &[Program] = if cfg!(target_os = "linux") {
    &[FIREFOX, (&["WebKitWebDriver"], "webkit2gtk-driver"), XVFB, XAUTH, JAPANESE_FONT]
} else {
    &[]
};

/// Browsers with windows, which Chromium's headless build lacks, and the buses that AT-SPI runs on.
pub const ACCESSIBLE_DESKTOP: &[Program] = &[
    (&["chromium"], "chromium"),
    FIREFOX,
    XVFB,
    XAUTH,
    (&["dbus-run-session"], "dbus-x11"),
    (&["/usr/libexec/at-spi-bus-launcher", "/usr/lib/at-spi-bus-launcher"], "at-spi2-core"),
];

pub fn pyatspi(sh: &Shell) -> Result<()> {
    // Importing it would connect to the desktop's own bus.
    let is_found = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pyatspi'))";
    if cmd!(sh, "/usr/bin/python3 -c {is_found}").quiet().run().is_err() {
        install_as_root(sh, &["python3-pyatspi"])?;
    }
    Ok(())
}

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
    node::install(sh)?;
    let chromium = env::var_os("CHROMIUM").is_none().then_some(&CHROMIUM);
    let is_missing = |(names, _): &&Program| {
        !names.iter().any(|name| is_on_path(name) || name.starts_with('/') && sh.path_exists(name))
    };
    let missing: Vec<&str> =
        chromium.into_iter().chain(more).filter(is_missing).map(|program| program.1).collect();
    if !missing.is_empty() {
        install_as_root(sh, &missing)?;
    }
    Ok(node::npm(sh)?.args(["ci", "--no-audit", "--no-fund", "--prefer-offline"]).run()?)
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
    // A new machine may still be running its own updates, and a mirror may drop a connection.
    let patience = ["-o", "DPkg::Lock::Timeout=300", "-o", "Acquire::Retries=3"];
    cmd!(sh, "apt-get update --quiet {patience...}").run()?;
    let install = cmd!(sh, "apt-get install --yes --quiet {patience...} {packages...}");
    Ok(install.env("DEBIAN_FRONTEND", "noninteractive").run()?)
}

pub fn is_on_path(program: &str) -> bool {
    which::which(program).is_ok()
}
