//! Turns the site into Rust source, with each file compressed ahead of time.

use std::{fmt::Write as _, fs, io::Read, path::Path};

use anyhow::Result;
use flate2::{Compression, read::GzEncoder};

use crate::disk::{Files, write};

/// How hard to compress.
#[derive(Clone, Copy)]
pub enum Effort {
    Quick,
    Best,
}

/// Writes `files.rs` in `folder`: an array of `File { path, plain, brotli, gzip }`.
pub fn embed(files: &Files, effort: Effort, folder: &Path) -> Result<()> {
    let (brotli_quality, gzip_level) = match effort {
        Effort::Quick => (1, Compression::fast()),
        Effort::Best => (11, Compression::best()),
    };
    let mut encoded = Files::new();
    let mut entries = String::new();
    for (index, (path, plain)) in files.iter().enumerate() {
        let brotli = read_all(brotli::CompressorReader::new(&plain[..], 1 << 20, brotli_quality, 22))?;
        let gzip = read_all(GzEncoder::new(&plain[..], gzip_level))?;
        write!(entries, "File {{ path: {path:?}")?;
        for (encoding, bytes) in [("plain", plain.clone()), ("brotli", brotli), ("gzip", gzip)] {
            let name = format!("files/{index}.{encoding}");
            write!(entries, ", {encoding}: include_bytes!({name:?})")?;
            encoded.insert(name, bytes);
        }
        entries += " },\n";
    }
    write(&encoded, folder)?;
    Ok(fs::write(folder.join("files.rs"), format!("[\n{entries}]"))?)
}

fn read_all(mut reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes)?;
    Ok(bytes)
}
