//! The tables of graded winnable deals, the lists of daily deals, and the puzzles.
//!
//! Each distinct mode has one table and one list. The page fetches only those of the mode being played.

mod daily;
mod graded;
mod puzzles;

pub use daily::DailyList;
pub use graded::{Grade, GradeTable};
pub use puzzles::{Level, Puzzle};
