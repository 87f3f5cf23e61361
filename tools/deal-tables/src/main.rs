//! Builds and checks the files of `site/deals`. `docs/deals.md` describes them.

mod build;
mod journal;
mod novice;

use std::path::PathBuf;

use clap::Parser;
use engine::Mode;

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    task: Task,
    /// The folder that holds `deals`
    #[arg(long, global = true, default_value = "site")]
    site: PathBuf,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Rebuild every table of grades, and any daily list that is missing. An interrupted run resumes
    Build {
        /// Where unfinished work is kept
        #[arg(long, default_value = "target/deal-tables")]
        work: PathBuf,
    },
    /// Measure how often a simple player, who has no part in grading, wins the deals of each grade
    Check,
}

fn main() -> anyhow::Result<()> {
    let Cli { task, site } = Cli::parse();
    match task {
        Task::Build { work } => build::all(&site, &work, &build::SHIPPED),
        Task::Check => Mode::distinct().try_for_each(|mode| novice::report(&site, mode)),
    }
}
