//! The arguments that commands share: `MODE`, `GAME` and `DEALS`.

mod deals;
mod deck;
mod game;
mod mode;

pub use deals::{Deals, DealsArgs};
pub use deck::DeckArgs;
pub use game::{Game, GameArgs, Games, GamesArgs};
pub use mode::ModeArgs;

/// A mistake in the command line that its parser cannot see. The program exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(String);

impl BadInput {
    pub fn new(cause: impl ToString) -> BadInput {
        BadInput(cause.to_string())
    }
}
