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

use crate::disk::{Files, read_folder, write};

/// Each module's crate, and how its copy of the engine is optimised: small for the page, fast for searching.
const MODULES: [(&str, &str); 2] = [("web", "'z'"), ("worker", "3")];
const PROFILE: &str = "wasm";

/// Gives `NAME.js` and `NAME_bg.wasm` for each module. Does again only what a change has made stale.
pub fn build(workspace: &Path, target: &Path) -> Result<Files> {
    let bindings = target.join("bindings");
    fs::create_dir_all(&bindings)?;
    // Debug and release builds share the folder, and may run at once.
    let lock = File::create(target.join("bindings.lock"))?;
    lock.lock()?;

    for (name, engine_opt_level) in MODULES {
        compile(workspace, target, name, engine_opt_level)?;
        let compiled = target.join(toolchain::TARGET).join(PROFILE).join(format!("{name}.wasm"));
        let last_bound = target.join(format!("{name}.last-bound"));
        if fs::read(&last_bound).ok() != Some(fs::read(&compiled)?) {
            write(&bind(&compiled, name)?, &bindings)?;
            fs::copy(&compiled, &last_bound)?;
        }
    }
    read_folder(&bindings, "")
}

fn compile(workspace: &Path, target: &Path, name: &str, engine_opt_level: &str) -> Result<()> {
    let rustc = toolchain::wasm_rustc().with_context(toolchain::how_to_install)?;
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".cargo"));
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(workspace)
        .args(["build", "--locked", "--profile", PROFILE, "--target", toolchain::TARGET])
        .arg(format!("--package={name}"))
        .arg(format!("--config=profile.{PROFILE}.package.engine.opt-level={engine_opt_level}"))
        .env("CARGO_TARGET_DIR", target)
        .env("CARGO_BUILD_BUILD_DIR", target)
        .env("RUSTC", rustc)
        // Replaces the outer build's flags, and keeps the builder's home folder out of panic messages.
        .env("CARGO_ENCODED_RUSTFLAGS", format!("--remap-path-prefix={}=", cargo_home.display()))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        // A build script's standard output is read as instructions to cargo.
        .stdout(io::stderr())
        .status()?;
    ensure!(status.success(), "crates/{name} did not compile to WebAssembly");
    Ok(())
}

fn bind(compiled: &Path, name: &str) -> Result<Files> {
    let mut output = Bindgen::new()
        .input_path(compiled)
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let script = output.js().to_owned();
    let module = output.wasm_mut().emit_wasm();
    Ok([(format!("{name}.js"), script.into()), (format!("{name}_bg.wasm"), module)].into())
}
