//! Compiles the English, and writes a typed function for each of its messages.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The site's build compiles the other languages, so that a change to one of them recompiles no Rust.
const ENGLISH: &str = "catalogue/en";

fn main() -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = words_build::read(Path::new(ENGLISH))?;
    let ids: Vec<_> = english.iter().map(|message| &message.id).collect();
    fs::write(out.join("ids.rs"), format!("&{ids:?}"))?;
    fs::write(out.join("say.rs"), words_build::functions(&english)?)?;
    Ok(fs::write(out.join("en.txt"), words_build::compile(&english, &english)?)?)
}
