//! How one move broke a habit.

use deals::Habit;
use engine::Card;
use serde::{Deserialize, Serialize};

/// It follows from the cards that had been seen, and does not give the better play away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lapse {
    pub habit: Habit,
    /// The card that was played, or that a turn passed over.
    pub card: Card,
    pub is_turn: bool,
    /// The reserve's card, for a habit that is about the way to it.
    pub wanted: Option<Card>,
    /// How many plays the better line takes to move that card, or 0 if it is not a way to it.
    pub plays: u8,
}

impl Lapse {
    /// The cards to point at.
    pub fn cards(&self) -> Vec<Card> {
        [self.card].into_iter().chain(self.wanted.filter(|&wanted| wanted != self.card)).collect()
    }
}
