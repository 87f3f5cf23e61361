//! Fair hints, ratings, grades, outlooks and reviews. `docs/coach.md` and `docs/deals.md` explain how they work.
//!
//! ```
//! use coach::Adviser;
//! use engine::{Deal, Mode, Position};
//!
//! let position = Position::new(&Deal::FIRST.deck(), Mode::default());
//! let hint = Adviser::default().hint(&position.view());
//! assert!(position.check(hint.mv.unwrap()).is_ok());
//! ```

pub mod analysis;
mod answers;
pub mod appraisal;
mod cache;
mod grade;
mod guess;
pub mod habits;
mod hint;
mod judge;
pub mod ladder;
mod network;
mod planner;
mod progress;
mod scheduler;
mod simple_player;
mod study;

pub use analysis::review;
pub use appraisal::appraise;
pub use grade::{Assessment, assess, grade};
pub use hint::{Adviser, LosingMoves};
pub use judge::{attempt, attempt_with};
#[cfg(feature = "train")]
pub use planner::{
    canfield::training::train as train_canfield, relatives::training::train as train_relative,
};
pub use scheduler::Scheduler;
pub use simple_player::play_whatever_fits;
pub use study::study;
