//! Builds and checks the files of `site/deals`. `docs/deals.md` describes them.

mod build;
mod journal;
mod novice;

use std::path::PathBuf;

use clap::Parser;
use deals::has_tables;
use engine::Mode;

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    task: Task,
    /// The folder that holds `deals`
    #[arg(long, global = true, default_value = "site")]
    site: PathBuf,
    /// Only the modes whose names, such as classic-3-safe, contain this
    #[arg(long, global = true, default_value = "")]
    modes: String,
    /// Where unfinished work is kept
    #[arg(long, global = true, default_value = "target/deal-tables")]
    work: PathBuf,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Rebuild every table of grades, and lengthen the daily lists. An interrupted run resumes
    Build,
    /// Only lengthen any daily list that is missing or lasts less than ten years
    Daily,
    /// Measure how often a simple player, who has no part in grading, wins the deals of each grade
    Check,
}

fn main() -> anyhow::Result<()> {
    let Cli { task, site, modes, work } = Cli::parse();
    let modes: Vec<Mode> =
        Mode::distinct().filter(|&mode| has_tables(mode) && mode.to_string().contains(&modes)).collect();
    anyhow::ensure!(!modes.is_empty(), "no mode with tables matches --modes: a name is like classic-3-safe");
    match task {
        Task::Daily => build::daily_lists(&site, &work, &modes, build::shipped_goal),
        Task::Build => build::all(&site, &work, &modes, build::shipped_goal),
        Task::Check => modes.into_iter().try_for_each(|mode| novice::report(&site, mode)),
    }
}
