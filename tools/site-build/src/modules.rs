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
use crate::split::split;

struct Module {
    /// Its crate.
    name: &'static str,
    /// How its copy of the engine is optimised: small for the page, fast for searching.
    engine_opt_level: &'static str,
    is_split: bool,
}

const MODULES: [Module; 2] = [
    Module { name: "web", engine_opt_level: "'z'", is_split: true },
    Module { name: "worker", engine_opt_level: "3", is_split: false },
];
const PROFILE: &str = "wasm";

/// Lists the ids of the messages that the page's first module can say. It is for the build, and does not ship.
pub const FIRST_MESSAGES: &str = "first-messages.txt";

/// Gives `NAME.js` and `NAME_bg.wasm` for each module. Does again only what a change has made stale.
pub fn build(workspace: &Path, target: &Path) -> Result<Files> {
    fs::create_dir_all(target)?;
    // Debug and release builds share the folder, and may run at once.
    let lock = File::create(target.join("bindings.lock"))?;
    lock.lock()?;

    let mut files = Files::new();
    for module @ Module { name, is_split, .. } in MODULES {
        compile(workspace, target, &module)?;
        let compiled = target.join(toolchain::TARGET).join(PROFILE).join(format!("{name}.wasm"));
        let bindings = target.join(format!("{name}-bindings"));
        let last_bound = bindings.join(".module");
        if fs::read(&last_bound).ok() != Some(fs::read(&compiled)?) {
            // An earlier build may have left files that this one does not make.
            if bindings.exists() {
                fs::remove_dir_all(&bindings)?;
            }
            let mut first_part = compiled.clone();
            if is_split {
                first_part = target.join("split").join(format!("{name}.wasm"));
                write(&split(&compiled, &first_part)?, &bindings)?;
            }
            write(&bind(&first_part, &module)?, &bindings)?;
            fs::copy(&compiled, &last_bound)?;
        }
        files.extend(read_folder(&bindings, "")?);
    }
    Ok(files)
}

fn compile(
    workspace: &Path,
    target: &Path,
    &Module { name, engine_opt_level, is_split }: &Module,
) -> Result<()> {
    let rustc = toolchain::wasm_rustc().with_context(toolchain::how_to_install)?;
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".cargo"));
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(workspace)
        .args(["rustc", "--locked", "--profile", PROFILE, "--target", toolchain::TARGET])
        .arg(format!("--package={name}"))
        .arg(format!("--config=profile.{PROFILE}.package.engine.opt-level={engine_opt_level}"))
        // Splitting follows the relocations to see what each function uses.
        .args(["--"].into_iter().chain(is_split.then_some("-Clink-arg=--emit-relocs")))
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

fn bind(compiled: &Path, &Module { name, is_split, .. }: &Module) -> Result<Files> {
    let mut output = Bindgen::new()
        .input_path(compiled)
        .web(true)?
        .typescript(false)
        .keep_lld_exports(is_split)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let script = output.js().to_owned();
    let module = output.wasm_mut().emit_wasm();
    let mut files = Files::from([(format!("{name}.js"), script.into()), (format!("{name}_bg.wasm"), module)]);
    if is_split {
        let functions = output.wasm().funcs.iter().filter_map(|function| function.name.as_deref());
        let ids: Vec<_> = functions.filter_map(message_of).collect();
        files.insert(FIRST_MESSAGES.into(), ids.join("\n").into());
    }
    Ok(files)
}

/// `words::say::game_title::h540af0` makes the message `game-title`. Nothing but such a function makes one.
fn message_of(function: &str) -> Option<String> {
    let (_, name) = function.strip_prefix("words")?.split_once("::say::")?;
    let name = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next()?;
    Some(name.replace('_', "-"))
}
