//! Mines the puzzles, and gives each its habit and its rating. `docs/deals.md` describes how.

pub mod chapters;
pub mod collection;
pub mod labels;
pub mod mining;
pub mod rating;
pub mod referee;
mod solvers;
