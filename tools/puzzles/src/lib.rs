//! Mines the puzzles, and gives each its habit and its rating. `docs/puzzles.md` describes how.

pub mod chapters;
pub mod collection;
pub mod labels;
pub mod mining;
pub mod rating;
pub mod referee;
mod solvers;
