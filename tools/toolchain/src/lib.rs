//! Finds a Rust compiler that has the WebAssembly target. The site build uses it; `xtask` installs it.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The version taken from conda-forge when the active compiler lacks the target.
pub const CONDA_RUST: &str = "1.96.0";

/// Where installed tools live: in the user's cache folder, so that every checkout and `cargo install` share them.
pub fn cache_folder() -> PathBuf {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = cache.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".cache"));
    cache.join("canfield")
}

/// Where [`CONDA_RUST`] lives.
pub fn conda_folder() -> PathBuf {
    cache_folder().join(format!("rust-{CONDA_RUST}"))
}

/// The conda-forge packages that make that compiler.
pub fn conda_packages() -> [String; 2] {
    [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]
}

/// The active compiler if it has the target, or else the one in [`conda_folder`].
pub fn wasm_rustc() -> Option<PathBuf> {
    let active = env::var_os("RUSTC").map_or("rustc".into(), PathBuf::from);
    [active, conda_folder().join("bin/rustc")].into_iter().find(|rustc| has_target(rustc))
}

/// What to tell someone for whom [`wasm_rustc`] finds nothing.
pub fn how_to_install() -> String {
    format!(
        "The game is compiled to WebAssembly, and this Rust has no {TARGET} target.\n\
         Run one of these, then try again:\n\n    \
         rustup target add {TARGET}\n    \
         micromamba create --yes --prefix \"{}\" --channel conda-forge {}\n\n\
         In a checkout, `cargo xtask play` does that for you.\n\
         For the analysis commands without the game, add --no-default-features.",
        conda_folder().display(),
        conda_packages().join(" "),
    )
}

/// rustc names the target's folder whether or not it is installed.
fn has_target(rustc: &Path) -> bool {
    let output = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}
