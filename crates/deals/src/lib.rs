//! The tables of graded winnable deals, the lists of daily deals, and the puzzles.
//!
//! Each distinct mode has one table and one list. The page fetches only those of the mode being played.

mod daily;
mod graded;
mod puzzles;

pub use daily::DailyList;
pub use graded::{Grade, GradeTable};
pub use puzzles::{Level, Puzzle};

/// Whether the mode has graded and daily deals. A game with stakes deals any shuffle.
pub fn has_tables(mode: engine::Mode) -> bool {
    mode.rules.rule_set().stakes.is_none()
}
