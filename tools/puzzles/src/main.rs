//! Prints the file of puzzles. `docs/puzzles.md` describes it.

mod collection;
mod mining;

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    collection::collect().iter().try_for_each(|puzzle| writeln!(out, "{puzzle}"))
}
