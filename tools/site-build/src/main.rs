//! `cargo xtask site DIR`: writes the site without compiling the binary around it.

use std::{env, path::Path};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let folder = env::args_os().nth(1).context("name the folder to write the site to")?;
    let program = env::current_exe()?;
    let target = program.ancestors().nth(2).context("this program runs from cargo's target folder")?;
    site_build::write(&site_build::build(target)?.files, Path::new(&folder))
}
