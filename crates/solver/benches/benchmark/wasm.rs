//! Repeats the native runs as WebAssembly, compiled as the game's worker is.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use engine::Mode;
use solver::Verdict;

use crate::{fingerprint, native::Run, summary};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

pub fn build() -> Result<PathBuf> {
    let target = Path::new(CRATE).join("../../target/benchmark");
    let status = Command::new(env!("CARGO"))
        .current_dir(CRATE)
        .args(["build", "--quiet", "--example", "module", "--profile", "wasm", "--target", toolchain::TARGET])
        .env("CARGO_TARGET_DIR", &target)
        .env("RUSTC", toolchain::wasm_rustc().with_context(toolchain::how_to_install)?)
        .status()?;
    ensure!(status.success(), "the module did not compile");
    Ok(target.join(toolchain::TARGET).join("wasm/examples/module.wasm"))
}

/// Gives each deal the nodes that it took natively, and fails if an answer differs.
pub fn compare(module: &Path, mode: Mode, bytes: usize, runs: &[Run]) -> Result<()> {
    let mode_number = Mode::distinct().position(|other| other == mode);
    let calls: Vec<_> = runs.iter().map(|run| (run.deal, mode_number, run.nodes, bytes)).collect();
    let mut node = Command::new("node")
        // Optimises before the first call, so that no deal is charged for the compiler's threads.
        .args(["--no-liftoff", "--no-wasm-lazy-compilation"])
        .args([&Path::new(CRATE).join("benches/benchmark/run.js"), module])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot start Node.js")?;
    serde_json::to_writer(node.stdin.take().context("no pipe to Node.js")?, &calls)?;
    let (answers, peak_bytes): (Vec<(u32, u64)>, usize) =
        serde_json::from_slice(&node.wait_with_output()?.stdout)?;

    for (run, &(answer, _)) in runs.iter().zip(&answers).filter(|(run, _)| run.verdict != Verdict::Unknown) {
        ensure!(
            answer == fingerprint::of(&run.verdict, run.nodes),
            "deal {} is answered differently",
            run.deal
        );
    }
    let times = answers.iter().map(|&(_, micros)| Duration::from_micros(micros)).collect();
    println!(
        "  wasm:   {}; same answers",
        summary(times, runs.iter().map(|run| run.nodes).sum(), peak_bytes)
    );
    Ok(())
}
