//! What a line of play sets out to do.

use serde::{Deserialize, Serialize};

use crate::{Card, Position};

/// Once a goal is met, no move can undo that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Win,
    LeaveReserve(Card),
    GoUp(Card),
    /// At least this many.
    CardsUp(u8),
}

impl Goal {
    pub fn is_met(self, position: &Position) -> bool {
        match self {
            Goal::Win => position.is_won(),
            Goal::LeaveReserve(card) => !position.reserve().contains(&card),
            Goal::GoUp(card) => position.is_up(card),
            Goal::CardsUp(count) => position.cards_up() >= count,
        }
    }
}
