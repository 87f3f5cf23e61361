//! The tables of rated or graded winnable deals, the lists of daily deals, and the puzzles.
//!
//! Each distinct mode has one table and one list. The page fetches only those of the mode being played.

mod daily;
mod graded;
mod habit;
mod puzzles;
mod rated;

pub use daily::DailyList;
pub use graded::{Grade, GradeTable};
pub use habit::Habit;
pub use puzzles::{Aim, Breach, Level, Puzzle, Stage};
pub use rated::{RATING_STEP, RatedTable, expected_score};

/// Whether the mode has graded and daily deals. A game with stakes deals any shuffle.
pub fn has_tables(mode: engine::Mode) -> bool {
    mode.rules.rule_set().stakes.is_none()
}

/// Whether the mode's table is a [`RatedTable`]. That of a relative is a [`GradeTable`].
pub fn has_ratings(mode: engine::Mode) -> bool {
    !mode.rules.is_relative()
}
