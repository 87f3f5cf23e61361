//! Builds the site of the first release from the repository's history.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const COMMIT: &str = "ac35a33";

/// The folder of the site. It is built once, and kept under `target`.
pub fn site(sh: &Shell, target: &Path) -> Result<PathBuf> {
    let folder = target.join(format!("release-{COMMIT}"));
    let [archive, source, draft, site] =
        ["source.tar", "source", "draft", "site"].map(|name| folder.join(name));
    if !site.is_dir() {
        sh.create_dir(&source)?;
        cmd!(sh, "git archive --output {archive} {COMMIT}")
            .run()
            .context("this needs the whole history: in a shallow clone, run `git fetch --unshallow`")?;
        let _inside = sh.push_dir(&source);
        cmd!(sh, "tar -xf {archive}").run()?;
        cmd!(sh, "cargo run --locked --target-dir target --package site-build -- {draft}").run()?;
        std::fs::rename(draft, &site)?;
    }
    Ok(site)
}
