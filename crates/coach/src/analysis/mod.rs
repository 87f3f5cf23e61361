//! Answers that come from the solver, which knows every card.

mod review;
pub mod slices;
mod verdicts;

pub use review::{review, review_in_slices};
pub use verdicts::Verdicts;
