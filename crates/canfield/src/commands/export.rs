use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Context;

use crate::{args::BadInput, output, site::FILES};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to. An earlier export in it is updated
    dir: PathBuf,
}

pub fn run(Args { dir }: Args) -> anyhow::Result<()> {
    check_destination(&dir)?;
    // The root goes last, so that a folder being served never names files that are not there yet.
    let (versioned, root): (Vec<_>, Vec<_>) = FILES.iter().partition(|file| file.is_versioned());
    for file in versioned.into_iter().chain(root) {
        let path = dir.join(file.path);
        fs::create_dir_all(path.parent().unwrap_or(&dir))
            .and_then(|()| fs::write(&path, file.plain))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(output::line(format!("Wrote {} files to {}", FILES.len(), dir.display()))?)
}

/// Refuses to overwrite the files of another site.
fn check_destination(dir: &Path) -> Result<(), BadInput> {
    if dir.is_file() {
        return Err(BadInput::new(format!("{} is a file, not a folder", dir.display())));
    }
    let is_earlier_export = fs::read_to_string(dir.join("service-worker.js"))
        .is_ok_and(|script| script.starts_with("const VERSION = { folder: \"v/"));
    let root_files = FILES.iter().filter(|file| !file.is_versioned());
    match root_files.map(|file| dir.join(file.path)).find(|path| path.exists()) {
        Some(path) if !is_earlier_export => Err(BadInput::new(format!(
            "{} is not from an earlier export: move it, or choose another folder",
            path.display()
        ))),
        _ => Ok(()),
    }
}
