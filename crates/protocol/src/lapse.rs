//! How one move broke a habit.

use deals::{Breach, Habit, Puzzle};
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
    /// That of a puzzle's tempting move.
    pub fn of_puzzle(puzzle: &Puzzle) -> Option<Lapse> {
        let Breach { wanted, plays } = puzzle.breach?;
        Some(Lapse { habit: puzzle.habit, card: puzzle.tempting.card()?, is_turn: false, wanted, plays })
    }

    /// The cards to point at.
    pub fn cards(&self) -> Vec<Card> {
        [self.card].into_iter().chain(self.wanted.filter(|&wanted| wanted != self.card)).collect()
    }
}
