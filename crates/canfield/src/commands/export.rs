use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    args::BadInput,
    output,
    site::{FILES, NOT_FOUND_PAGE},
    staging,
};

const SERVICE_WORKER: &str = "service-worker.js";

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to. An earlier export in it is updated
    dir: PathBuf,
}

pub fn run(Args { dir }: Args) -> anyhow::Result<()> {
    check_destination(&dir)?;
    let mut files: Vec<_> = FILES.iter().collect();
    if has_own_not_found_page(&dir) {
        files.retain(|file| file.path != NOT_FOUND_PAGE);
    }
    // The root goes last, so that a folder being served never names files that are not there yet.
    // The service worker leads it, so that an interrupted export is known for an export.
    files.sort_by_key(|file| (!file.is_versioned(), file.path != SERVICE_WORKER));
    let files: Vec<_> = files.iter().map(|file| (file.path, file.plain)).collect();
    staging::write_all(&dir, &files)?;
    Ok(output::line(format!("Wrote {} files to {}", files.len(), dir.display()))?)
}

/// Refuses to overwrite the files of another site.
fn check_destination(dir: &Path) -> Result<(), BadInput> {
    if dir.is_file() {
        return Err(BadInput::new(format!("{} is a file, not a folder", dir.display())));
    }
    let is_earlier_export = fs::read_to_string(dir.join(SERVICE_WORKER))
        .is_ok_and(|script| script.starts_with("const VERSION = { folder: \"v/"));
    let root_files = FILES.iter().filter(|file| !file.is_versioned() && file.path != NOT_FOUND_PAGE);
    match root_files.map(|file| dir.join(file.path)).find(|path| path.exists()) {
        Some(path) if !is_earlier_export => Err(BadInput::new(format!(
            "{} is not from an earlier export: move it, or choose another folder",
            path.display()
        ))),
        _ => Ok(()),
    }
}

/// Whether the folder's owner has put one there, which serves as well as the game's.
fn has_own_not_found_page(dir: &Path) -> bool {
    fs::read(dir.join(NOT_FOUND_PAGE)).is_ok_and(|page| {
        !String::from_utf8_lossy(&page).contains(r#"<meta name="generator" content="Canfield">"#)
    })
}
