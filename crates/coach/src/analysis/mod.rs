//! Answers that come from the solver, which knows every card.

mod doom;
mod evidence;
mod obstacle;
mod prospect;
mod rescue;
mod review;
mod short;
pub mod slices;
mod verdicts;
mod viewpoint;

pub use prospect::{prospect, prospect_after};
pub(crate) use review::{missed_win, why_line_lost};
pub use review::{review, review_in_slices};
pub use short::{most_up, short_win};
pub use verdicts::Verdicts;
