//! Everything that a developer runs, as `cargo xtask TASK`.

mod first_release;
mod node;
mod package;
mod setup;

use std::{
    env,
    path::{self, Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::node::{node, npm};

const USAGE: &str = "\
Usage: cargo xtask TASK

  play [OPTIONS]   Build and start the game; the options are those of `canfield serve`
  test             Run every linter and every test
  site DIR         Write the site to DIR without compiling the binary
  bench            Measure size and speed in Chromium
  screenshots      Photograph the table and the dialogs
  browsers         Play a game in Firefox and in WebKit
  screen-reader    Work the piles through AT-SPI in Chromium and in Firefox
  upgrade          Update the first release to this one in Chromium, and check that nothing is lost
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
        ["bench", ref options @ ..] => browser_script(sh, "bench", &[], options)?,
        ["screenshots", ref options @ ..] => browser_script(sh, "screenshots", &[], options)?,
        ["browsers", ref options @ ..] => {
            browser_script(sh, "other-browsers", setup::OTHER_BROWSERS, options)?
        }
        ["screen-reader", ref options @ ..] => screen_reader(sh, options)?,
        ["upgrade"] => upgrade(sh)?,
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
    setup::browser_tools(sh, setup::OTHER_BROWSERS)?;
    setup::rust_linters(sh)?;
    setup::wasm_target(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    npm(sh)?.args(["run", "lint"]).run()?;
    npm(sh)?.args(["run", "types"]).run()?;
    for scope in [&["--workspace", "--all-features"][..], &["--package=canfield", "--no-default-features"]] {
        cmd!(sh, "cargo clippy --locked --all-targets {scope...} -- --deny warnings").run()?;
    }
    cmd!(sh, "cargo test --locked --workspace").run()?;
    sh.set_var("CANFIELD_BIN", binary("debug")?);
    npm(sh)?.arg("test").run()?;
    if cfg!(target_os = "linux") {
        node(sh)?.arg("browser/other-browsers.js").run()?;
    } else {
        println!("Firefox and WebKit are played only on Linux.");
    }
    println!("Every check passed.");
    Ok(())
}

fn screen_reader(sh: &Shell, options: &[&str]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "AT-SPI is tested only on Linux");
    setup::pyatspi(sh)?;
    browser_script(sh, "screen-reader", setup::ACCESSIBLE_DESKTOP, options)
}

fn upgrade(sh: &Shell) -> Result<()> {
    setup::browser_tools(sh, &[])?;
    setup::wasm_target(sh)?;
    sh.set_var("FIRST_RELEASE", first_release::site(sh, &target_folder()?)?);
    cmd!(sh, "cargo build --locked").run()?;
    Ok(npm(sh)?.args(["run", "upgrade"]).env("CANFIELD_BIN", binary("debug")?).run()?)
}

fn site(sh: &Shell, folder: &Path) -> Result<()> {
    setup::wasm_target(sh)?;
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
