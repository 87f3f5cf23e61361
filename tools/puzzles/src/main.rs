//! Rewrites the file of puzzles.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use deals::{Habit, Puzzle};
use engine::Deal;
use puzzles::chapters;
use puzzles::collection::Collection;

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    task: Task,
    /// The folder that holds `puzzles`
    #[arg(long, global = true, default_value = "site")]
    site: PathBuf,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Add puzzles from these deals, of the kinds that there is still room for
    Mine {
        first: Deal,
        last: Deal,
        /// Only for this habit, which is quicker when the others have enough
        #[arg(long, value_parser = |id: &str| Habit::from_id(id).ok_or("no habit has that identifier"))]
        habit: Option<Habit>,
    },
    /// Work out every puzzle's habit and rating again
    Label,
    /// Choose a chapter for each habit that has none
    Chapters,
    /// Only count the puzzles, as every task does at its end
    Count,
}

fn main() -> Result<()> {
    let Cli { task, site } = Cli::parse();
    let path = site.join(Puzzle::PATH);
    let file = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut collection = Collection(Puzzle::read_all(file.as_bytes()));
    ensure!(collection.0.len() == file.lines().count(), "a line of {} is no puzzle", path.display());
    match task {
        Task::Mine { first, last, habit } => {
            (first.number()..=last.number())
                .filter_map(Deal::new)
                .for_each(|deal| collection.add_from(deal, habit));
        }
        Task::Label => collection.label(),
        Task::Chapters => chapters::choose(&mut collection.0),
        Task::Count => {}
    }
    print!("{}", collection.table());
    let lines: String = collection.0.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    fs::write(&path, lines).with_context(|| format!("cannot write {}", path.display()))
}
