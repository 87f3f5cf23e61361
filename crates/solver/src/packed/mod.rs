//! A position packed into a few words of bits.

mod board;
pub mod cards;
mod problem;
mod state;
mod talon;

pub use board::Board;
pub use problem::{Problem, Ties};
pub use state::{State, pack};
pub use talon::{Stops, Talon};
