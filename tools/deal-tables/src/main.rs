//! Builds and checks the files of `site/deals`. `docs/deals.md` describes them.

mod build;
mod careers;
mod check;
mod fit;
mod fresh_games;
mod hint_log;
mod journal;
mod rated;
mod sieve;

use std::path::PathBuf;

use clap::Parser;
use deals::{has_ratings, has_tables};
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
    /// Rebuild every table of ratings or grades, and lengthen the daily lists. An interrupted run resumes
    Build,
    /// Only lengthen any daily list that is missing or lasts less than ten years
    Daily,
    /// Fit the scales of ratings, and print them for the ladder's source
    Fit,
    /// Measure how often the ladder's players win the rated deals, against what the ratings predict
    Check,
    /// Measure how often the ladder's players win when they are dealt games at their level
    Careers,
    /// Measure how many of the rated deals the hints win
    Hints {
        /// How many deals of each mode to play
        #[arg(default_value_t = 200)]
        sample: usize,
    },
}

fn main() -> anyhow::Result<()> {
    let Cli { task, site, modes, work } = Cli::parse();
    let modes: Vec<Mode> =
        Mode::distinct().filter(|&mode| has_tables(mode) && mode.to_string().contains(&modes)).collect();
    anyhow::ensure!(!modes.is_empty(), "no mode with tables matches --modes: a name is like classic-3-safe");
    let rated = modes.iter().copied().filter(|&mode| has_ratings(mode));
    let mut tables = rated.clone().map(|mode| anyhow::Ok((check::read_table(&site, mode)?, mode)));
    match task {
        Task::Daily => build::daily_lists(&site, &work, &modes, build::shipped_goal),
        Task::Build => build::all(&site, &work, &modes, build::shipped_goal),
        Task::Fit => {
            rated.for_each(|mode| println!("{mode}: {:?}", fit::scale(mode)));
            Ok(())
        }
        Task::Check => tables.try_for_each(|read| read.map(|(table, mode)| check::calibration(&table, mode))),
        Task::Careers => tables.try_for_each(|read| read.map(|(table, mode)| careers::report(&table, mode))),
        Task::Hints { sample } => {
            tables.try_for_each(|read| read.map(|(table, mode)| check::hints(&table, mode, sample)))
        }
    }
}
