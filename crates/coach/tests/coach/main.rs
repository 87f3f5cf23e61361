//! The coach through its public interface. Each topic is a module.

mod appraisal;
mod hints;
mod review;
mod scheduler;
mod tables;
mod why;

use engine::{Deal, Mode, Position};
use solver::Budget;

const AMPLE: Budget = Budget { nodes: 20_000_000, bytes: 64 << 20 };

/// Games of the default mode, each of which is lost by its last move.
const MISTAKE: (u32, &str) = (16, "KS-4 QD-4 D D 6D-2 7H-1 6C-1");
const LUCK: (u32, &str) = (37, "D 6H-4");

fn dealt(number: u32, mode: Mode) -> Position {
    Position::new(&Deal::new(number).unwrap().deck(), mode)
}
