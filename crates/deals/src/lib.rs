//! The tables of graded winnable deals, and the lists of daily deals.
//!
//! Each distinct mode has one file of each kind. The page fetches only those of the mode being played.

mod daily;
mod graded;

pub use daily::DailyList;
pub use graded::{Grade, GradeTable};
