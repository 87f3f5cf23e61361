//! A game of Canfield's family as sets of cards, played by its rule set.
//!
//! A [`Setup`] is what stays the same through a deal, a [`State`] is what changes, and a [`Play`] is one card's move
//! with the turns and the shifts between columns that it needs. `docs/relatives-solver.md` argues that no line is lost.

pub mod cards;
mod columns;
mod line;
mod play;
mod relaxation;
mod settle;
mod setup;
mod state;
mod talon;

pub use play::{Play, Source, Target};
pub use setup::Setup;
pub use state::{Key, State};
pub use talon::Talon;
