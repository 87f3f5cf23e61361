//! Decides whether a position can be won, with every card known. `docs/solver.md` explains how, and defines the words
//! that this crate uses.
//!
//! ```
//! use engine::{Deal, Mode, Position};
//! use solver::{Budget, Verdict, solve};
//!
//! let mut position = Position::new(&Deal::FIRST.deck(), Mode::default());
//! let Verdict::Winnable(line) = solve(&position, Budget { nodes: 100_000, bytes: 1 << 20 }) else {
//!     panic!("deal 1 can be won");
//! };
//! position.play_all(&line)?;
//! assert!(position.is_won());
//! # Ok::<(), engine::IllegalLine>(())
//! ```

mod depth_first;
mod general;
mod lost_wastes;
mod search;
mod short;
#[cfg(test)]
mod soundness;
mod table;
mod tuned;

use engine::{Goal, Move, Position};
pub use general::MostUp;
pub use search::Search;
pub use short::BeamSearch;
pub use tuned::survey::{Findings, Spot, Survey, Whereabouts};

/// What a search may spend. The same position and budget always give the same verdict, line and node count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// How many positions it may expand.
    pub nodes: u64,
    /// The most that its transposition tables and beams may allocate, which they do on demand. A search with a full
    /// table goes on, more slowly. Besides those, it holds the line that it is trying, with the plays not yet
    /// tried along it, and for a relative up to 100,000 hashes.
    pub bytes: usize,
}

/// In a search for another [`Goal`] than the win, to win is to meet that goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win, as the engine has confirmed. A won position needs none.
    Winnable(Vec<Move>),
    /// No line wins.
    Unwinnable,
    /// The budget ran out first, or the solver cannot play the position's rule set.
    Unknown,
}

/// Runs a [`Search`] to its end.
pub fn solve(position: &Position, budget: Budget) -> Verdict {
    solve_for(position, Goal::Win, budget)
}

/// Runs [`Search::for_goal`] to its end.
pub fn solve_for(position: &Position, goal: Goal, budget: Budget) -> Verdict {
    Search::for_goal(position, goal, budget).run(u64::MAX).unwrap_or(Verdict::Unknown)
}
