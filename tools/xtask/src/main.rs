//! Everything that a developer runs, as `cargo xtask TASK`.

mod node;
mod package;
mod release;
mod setup;

use std::{
    env,
    path::{self, Path, PathBuf},
    process::ExitCode,
    thread,
};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::node::{node, npm};

/// The commit that the benchmark measures today's site against.
const SECOND_RELEASE: &str = "d571058";

const USAGE: &str = "\
Usage: cargo xtask TASK

  play [OPTIONS]   Build and start the game; the options are those of `canfield serve`
  test             Run every linter and every test
  site DIR         Write a draft of the site to DIR, quickly
  bench            Measure speed in Chromium
  screenshots      Photograph the table and the dialogs
  browsers         Play a game in Firefox and in WebKit
  screen-reader    Work the piles through AT-SPI in Chromium and in Firefox
  package          Write the release archives to dist/

Each task first installs what it lacks.";

fn main() -> ExitCode {
    match run() {
        Ok(code) => code,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<ExitCode> {
    let args: Vec<String> = env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let sh = &Shell::new()?;
    sh.change_dir(sh.var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?);
    sh.change_dir("../..");
    match args[..] {
        ["play", ref options @ ..] => play(sh, options)?,
        ["test"] => test(sh)?,
        ["site", folder] => site(sh, &path::absolute(folder)?)?,
        ["bench", ref options @ ..] => bench(sh, options)?,
        ["screenshots", ref options @ ..] => browser_script(sh, "screenshots", &[], options)?,
        ["browsers"] => other_browsers(sh)?,
        ["screen-reader", ref options @ ..] => screen_reader(sh, options)?,
        ["package"] => package::archives(sh, &build_release(sh)?)?,
        [] | ["help" | "--help" | "-h"] => eprintln!("{USAGE}"),
        _ => {
            eprintln!("error: `{}` is not a task\n\n{USAGE}", args.join(" "));
            return Ok(ExitCode::from(2));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn play(sh: &Shell, options: &[&str]) -> Result<()> {
    let canfield = build_release(sh)?;
    Ok(cmd!(sh, "{canfield} serve {options...}").run()?)
}

/// Quick checks come first. All of it uses the debug profile, so that nothing is compiled twice.
fn test(sh: &Shell) -> Result<()> {
    setup::rust_linters(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    setup::wasm_target(sh)?;
    node::install(sh)?;
    // Installing mostly waits for the network and the disk, so it runs beside the compiler.
    thread::scope(|scope| {
        let beside = sh.clone();
        let scripts = scope.spawn(move || lint_scripts(&beside));
        lint_rust(sh).and(scripts.join().expect("the linters' thread ends"))
    })?;
    cmd!(sh, "cargo test --locked --workspace").run()?;
    sh.set_var("CANFIELD_BIN", binary("debug")?);
    npm(sh)?.arg("test").run()?;
    println!("Every check passed.");
    Ok(())
}

fn lint_scripts(sh: &Shell) -> Result<()> {
    setup::browser_tools(sh, setup::OTHER_BROWSERS)?;
    npm(sh)?.args(["run", "lint"]).run()?;
    Ok(npm(sh)?.args(["run", "types"]).run()?)
}

fn lint_rust(sh: &Shell) -> Result<()> {
    let everything = &["--all-features", "--all-targets"][..];
    let binary_without_site = &["--no-default-features", "--bin=canfield", "--test=cli"][..];
    for scope in [everything, binary_without_site] {
        // Without `--workspace` the libraries would get other features, and be compiled again.
        cmd!(sh, "cargo clippy --locked --workspace {scope...} -- --deny warnings").run()?;
    }
    Ok(())
}

fn bench(sh: &Shell, options: &[&str]) -> Result<()> {
    if sh.var_os("SECOND_RELEASE").is_none() {
        setup::wasm_target(sh)?;
        sh.set_var("SECOND_RELEASE", release::site(sh, SECOND_RELEASE, &target_folder()?)?);
    }
    browser_script(sh, "bench", &[], options)
}

fn other_browsers(sh: &Shell) -> Result<()> {
    setup::browser_tools(sh, setup::OTHER_BROWSERS)?;
    sh.set_var("CANFIELD_BIN", build_release(sh)?);
    Ok(npm(sh)?.args(["test", "--", "--project=others"]).run()?)
}

fn screen_reader(sh: &Shell, options: &[&str]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "AT-SPI is tested only on Linux");
    setup::pyatspi(sh)?;
    browser_script(sh, "screen-reader", setup::ACCESSIBLE_DESKTOP, options)
}

/// A draft's modules are larger and slower, but only what has changed is compiled again.
fn site(sh: &Shell, folder: &Path) -> Result<()> {
    setup::wasm_target(sh)?;
    for (setting, value) in [("LTO", "off"), ("INCREMENTAL", "true"), ("CODEGEN_UNITS", "256")] {
        sh.set_var(format!("CARGO_PROFILE_WASM_{setting}"), value);
    }
    Ok(cmd!(sh, "cargo run --package site-build -- {folder}").run()?)
}

fn browser_script(sh: &Shell, name: &str, programs: &[setup::Program], options: &[&str]) -> Result<()> {
    setup::browser_tools(sh, programs)?;
    let canfield = build_release(sh)?;
    Ok(node(sh)?.arg(format!("browser/{name}.js")).args(options).env("CANFIELD_BIN", canfield).run()?)
}

fn build_release(sh: &Shell) -> Result<PathBuf> {
    setup::wasm_target(sh)?;
    cmd!(sh, "cargo build --locked --release").run()?;
    binary("release")
}

fn binary(profile: &str) -> Result<PathBuf> {
    Ok(target_folder()?.join(profile).join("canfield").with_extension(env::consts::EXE_EXTENSION))
}

/// Found from this program's own path, wherever cargo has been told to put it.
fn target_folder() -> Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(2).context("xtask runs from cargo's target folder")?.into())
}
