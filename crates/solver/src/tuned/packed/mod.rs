//! A position packed into a few words of bits.

mod board;
pub mod cards;
mod goal;
mod problem;
mod state;
mod talon;
mod variant;

pub use board::Board;
pub use cards::{Card, CardSet};
pub use goal::PackedGoal;
pub use problem::{Problem, Ties};
pub use state::State;
pub use talon::{Stop, StopSet, Talon};
