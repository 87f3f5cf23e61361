//! Assembles the static site from `site/` and the two WebAssembly modules.
//!
//! The pages, the service worker and the manifest are at the root. All else is in `v/<hash>/`, whose name
//! changes whenever any file does, so that no cache can mix two versions.

mod assets;
mod catalogue;
mod checksum;
mod deck;
mod disk;
mod embed;
mod minify;
mod modules;
mod root;
mod split;
mod templates;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use disk::{Files, write};
pub use embed::{Effort, embed};

pub struct Site {
    pub files: Files,
    /// The content security policy that the pages carry.
    pub policy: String,
}

/// Builds the whole site. The modules are compiled in a folder of their own under `target`, since the
/// cargo that runs a build script holds the lock on its own folders.
pub fn build(target: &Path) -> Result<Site> {
    let workspace = workspace()?;
    let modules = modules::build(&workspace, &target.join("modules"))?;
    root::around(&workspace.join("site"), assets::gather(&workspace, modules)?)
}

/// Read at run time, since cargo does not rebuild a checkout that has moved.
fn workspace() -> Result<PathBuf> {
    let package = env::var_os("CARGO_MANIFEST_DIR").context("the site is built through cargo")?;
    Ok(Path::new(&package).join("../.."))
}
