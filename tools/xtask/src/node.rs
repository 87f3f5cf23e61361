//! Finds a Node.js that is new enough for the linters and Playwright, or installs one.

use std::{env, path::PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::setup::is_on_path;

/// Major and minor, as `engines` in package.json has it.
const OLDEST: (u32, u32) = (20, 9);
/// The version taken from conda-forge.
const CONDA_NODE: &str = "22";

pub fn node(sh: &Shell) -> Result<Cmd<'_>> {
    Ok(sh.cmd(find(sh, "node")?))
}

pub fn npm(sh: &Shell) -> Result<Cmd<'_>> {
    Ok(sh.cmd(find(sh, "npm")?))
}

/// Leaves a usable `node` and `npm` on the shell's path. Debian 12's own are too old, so apt is not asked.
pub fn install(sh: &Shell) -> Result<()> {
    let Err(fault) = check(sh) else { return Ok(()) };
    let folder = toolchain::cache_folder().join(format!("node-{CONDA_NODE}"));
    let programs = if cfg!(windows) { folder.clone() } else { folder.join("bin") };
    let path = sh.var_os("PATH").unwrap_or_default();
    sh.set_var("PATH", env::join_paths([programs].into_iter().chain(env::split_paths(&path)))?);
    if check(sh).is_ok() {
        return Ok(());
    }
    let (major, minor) = OLDEST;
    ensure!(
        is_on_path("micromamba"),
        "this needs Node.js {major}.{minor} or later with npm, but {fault}.\n\
         Install it from https://nodejs.org, or put micromamba on the path, and try again."
    );
    eprintln!("Installing Node.js {CONDA_NODE} in {}, since {fault}", folder.display());
    cmd!(sh, "micromamba create --yes --quiet --prefix {folder} --channel conda-forge nodejs={CONDA_NODE}")
        .run()?;
    check(sh)
}

fn check(sh: &Shell) -> Result<()> {
    let version = node(sh)?.arg("--version").read()?;
    ensure!(is_new_enough(&version), "the one on the path is {version}");
    find(sh, "npm").map(drop)
}

fn is_new_enough(version: &str) -> bool {
    let mut numbers = version.trim_start_matches('v').split('.').map(|number| number.parse().ok());
    numbers.next().flatten().zip(numbers.next().flatten()).is_some_and(|version| version >= OLDEST)
}

/// By its full path, since on Windows `npm` is `npm.cmd`, which a bare name does not find.
fn find(sh: &Shell, program: &str) -> Result<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), sh.current_dir())
        .with_context(|| format!("`{program}` is not on the path"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_compared_as_numbers() {
        for version in ["v20.9.0", "v20.20.2", "v22.0.0", "v100.0.0"] {
            assert!(is_new_enough(version), "{version}");
        }
        for version in ["v18.20.4", "v20.8.1", "v9.11.2", "", "node"] {
            assert!(!is_new_enough(version), "{version}");
        }
    }

    #[test]
    fn the_oldest_version_is_the_one_in_package_json() {
        let (major, minor) = OLDEST;
        assert!(include_str!("../../../package.json").contains(&format!(r#""node": ">={major}.{minor}""#)));
    }
}
