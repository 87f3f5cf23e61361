//! Builds the site of an earlier release from the repository's history.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// The folder of the site, file for file as that commit shipped it. It is built once, and kept under `target`.
pub fn site(sh: &Shell, commit: &str, target: &Path) -> Result<PathBuf> {
    let folder = target.join(format!("release-{commit}"));
    let [source, site] = ["source", "site"].map(|name| folder.join(name));
    if !site.is_dir() {
        sh.create_dir(&source)?;
        cmd!(sh, "git archive --output {source}/source.tar {commit}")
            .run()
            .context("this needs the whole history: in a shallow clone, run `git fetch --unshallow`")?;
        let _inside = sh.push_dir(&source);
        cmd!(sh, "tar -xf source.tar").run()?;
        cmd!(sh, "cargo run --locked --target-dir target --package site-build -- unfinished").run()?;
        std::fs::rename(source.join("unfinished"), &site)?;
        sh.remove_path(&source)?;
    }
    Ok(site)
}
