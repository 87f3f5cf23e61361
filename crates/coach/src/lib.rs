//! Fair hints, grades, outlooks and reviews. `docs/coach.md` and `docs/deals.md` explain how they work.
//!
//! ```
//! use coach::Adviser;
//! use engine::{Deal, Mode, Position};
//!
//! let position = Position::new(&Deal::FIRST.deck(), Mode::default());
//! let hint = Adviser::default().hint(&position.view());
//! assert!(position.check(hint.mv.unwrap()).is_ok());
//! ```

mod desk;
mod explore;
mod grade;
mod guess;
mod hint;
mod judge;
mod plan;
mod proofs;
mod review;
mod scout;
mod sketch;
mod slices;

pub use desk::Desk;
pub use grade::{Assessment, assess};
pub use hint::Adviser;
#[cfg(feature = "train")]
pub use judge::training::train;
pub use review::review;
