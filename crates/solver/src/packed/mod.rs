//! A position packed into a few words of bits.

mod board;
pub mod cards;
mod goal;
mod problem;
mod state;
mod talon;

pub use board::Board;
pub use goal::PackedGoal;
pub use problem::{Problem, Ties};
pub use state::{State, pack, unpacking};
pub use talon::{Stops, Talon};
