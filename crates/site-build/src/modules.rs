//! Compiles the page and the worker to WebAssembly, and writes the JavaScript that binds each.

use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{Files, minify, read_folder};

const MODULES: [&str; 2] = ["web", "worker"];
const PROFILE: &str = "wasm";

/// Gives `NAME.js` and `NAME_bg.wasm` for each module. Does again only what a change has made stale.
pub fn build(workspace: &Path, target: &Path) -> Result<Files> {
    let bindings = target.join("bindings");
    fs::create_dir_all(&bindings)?;
    // Debug and release builds share the folder, and may run at once.
    let lock = File::create(target.join("bindings.lock"))?;
    lock.lock()?;

    compile(workspace, target)?;
    for name in MODULES {
        let compiled = target.join(toolchain::TARGET).join(PROFILE).join(format!("{name}.wasm"));
        let last_bound = target.join(format!("{name}.bound"));
        if fs::read(&last_bound).ok() != Some(fs::read(&compiled)?) {
            bind(name, &compiled, &bindings)?;
            fs::copy(&compiled, &last_bound)?;
        }
    }
    read_folder(&bindings, "")
}

fn compile(workspace: &Path, target: &Path) -> Result<()> {
    let rustc = toolchain::wasm_rustc().with_context(toolchain::how_to_install)?;
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".cargo"));
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(workspace)
        .args(["build", "--locked", "--profile", PROFILE, "--target", toolchain::TARGET])
        .args(MODULES.map(|name| format!("--package={name}")))
        .env("CARGO_TARGET_DIR", target)
        .env("CARGO_BUILD_BUILD_DIR", target)
        .env("RUSTC", rustc)
        // Replaces the outer build's flags, and keeps the builder's home folder out of panic messages.
        .env("CARGO_ENCODED_RUSTFLAGS", format!("--remap-path-prefix={}=", cargo_home.display()))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        // A build script's standard output is read as instructions to cargo.
        .stdout(io::stderr())
        .status()?;
    ensure!(status.success(), "the WebAssembly modules did not compile");
    Ok(())
}

fn bind(name: &str, compiled: &Path, bindings: &Path) -> Result<()> {
    let mut output = Bindgen::new()
        .input_path(compiled)
        .web(true)?
        .typescript(false)
        .demangle(false)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // Each import's name ends in a hash, which does not compress, and stands in both files.
    let mut script = minify::lines(output.js());
    let hashed = output.wasm_mut().imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    for (number, import) in hashed.enumerate() {
        let short = format!("i{number}");
        script = script.replace(&std::mem::replace(&mut import.name, short.clone()), &short);
    }
    fs::write(bindings.join(format!("{name}.js")), script)?;
    Ok(fs::write(bindings.join(format!("{name}_bg.wasm")), output.wasm_mut().emit_wasm())?)
}
