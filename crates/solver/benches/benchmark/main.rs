//! Measures the solver in CPU time on one core, so that other work on the machine matters little.
//! `docs/solver.md` has the commands and the results.

mod fingerprint;
mod native;
#[cfg(target_os = "linux")] // Only there can it read another process's CPU clock.
mod solvitaire;
mod wasm;

use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use engine::{Deal, Mode};
use peak_alloc::PeakAlloc;
use solver::Verdict;

use crate::native::Run;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[derive(Parser)]
struct Args {
    /// The first deal
    #[arg(long, default_value = "1")]
    first: Deal,
    /// How many deals
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// The modes whose names, such as classic-3-safe, contain this
    #[arg(long, default_value = "safe")]
    modes: String,
    /// CPU milliseconds for each deal
    #[arg(long, default_value_t = 1000)]
    limit: u64,
    /// Megabytes for each deal
    #[arg(long, default_value_t = 512)]
    memory: usize,
    /// Also run this Solvitaire binary on the safe deals of Canfield in Draw 3, Rainbow, Chameleon and the casino
    #[cfg(target_os = "linux")]
    #[arg(long, value_name = "PATH")]
    solvitaire: Option<std::path::PathBuf>,
    /// Also run the solver as WebAssembly in Node.js, and check that its answers are the same
    #[arg(long)]
    wasm: bool,
    /// Passed by `cargo bench`
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (limit, bytes) = (Duration::from_millis(args.limit), args.memory * 1_000_000);
    let deals = (0..args.count).map(|nth| Deal::new(args.first.number().checked_add(nth)?));
    let deals: Vec<Deal> = deals.collect::<Option<_>>().context("the deals run past the last one")?;
    let module = args.wasm.then(wasm::build).transpose()?;
    for mode in Mode::distinct().filter(|mode| mode.to_string().contains(&args.modes)) {
        HEAP.reset_peak_usage();
        let runs: Vec<Run> = deals.iter().map(|&deal| native::run(deal, mode, limit, bytes)).collect();
        report(mode, &runs);
        if let Some(module) = &module {
            wasm::compare(module, mode, bytes, &runs)?;
        }
        #[cfg(target_os = "linux")]
        if let Some(binary) = &args.solvitaire {
            solvitaire::compare(binary, mode, limit, &runs)?;
        }
    }
    Ok(())
}

fn report(mode: Mode, runs: &[Run]) {
    let open: Vec<u32> =
        runs.iter().filter(|run| run.verdict == Verdict::Unknown).map(|run| run.deal.number()).collect();
    let decided = 100.0 * (runs.len() - open.len()) as f64 / runs.len() as f64;
    println!("{mode}: {decided:.2}% decided; open: {open:?}");
    let nodes = runs.iter().map(|run| run.nodes).sum();
    println!("  native: {}", summary(runs.iter().map(|run| run.time).collect(), nodes, HEAP.peak_usage()));
}

fn summary(mut times: Vec<Duration>, nodes: u64, peak_bytes: usize) -> String {
    times.sort();
    let [median, p99] = [50, 99].map(|percent| times[(times.len() * percent).div_ceil(100) - 1]);
    let total: Duration = times.iter().sum();
    let (speed, peak) = (nodes as f64 / total.as_secs_f64() / 1e6, peak_bytes as f64 / 1e6);
    format!(
        "median {median:.2?}, 99th percentile {p99:.2?}, {total:.2?} in all, {speed:.1} M nodes/s, peak {peak:.1} MB"
    )
}
