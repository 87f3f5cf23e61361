//! Replaces files only once all of the new ones are written, so that a full disk breaks nothing.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};

/// Writes each file under `dir`, by its relative path. They appear in the order given.
pub fn write_all(dir: &Path, files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<()> {
    let cannot_write = |path: &Path| format!("cannot write {}", path.display());
    // Inside `dir`, because a rename cannot cross file systems.
    let staging = fs::create_dir_all(dir)
        .and_then(|()| tempfile::Builder::new().prefix(".canfield-").tempdir_in(dir))
        .with_context(|| format!("cannot write to {}", dir.display()))?;
    let mut moves = Vec::new();
    for (index, (path, contents)) in files.iter().enumerate() {
        let (staged, path) = (staging.path().join(index.to_string()), dir.join(path));
        write_through(&staged, contents.as_ref()).with_context(|| cannot_write(&path))?;
        moves.push((staged, path));
    }
    for (staged, path) in moves {
        fs::create_dir_all(path.parent().unwrap_or(dir))
            .and_then(|()| fs::rename(staged, &path))
            .with_context(|| cannot_write(&path))?;
    }
    Ok(())
}

/// Some file systems report a full disk only when asked to sync.
fn write_through(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(contents)?;
    file.sync_all()
}
