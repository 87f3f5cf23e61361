//! What changes in the course of a deal.

use crate::Talon;
use crate::cards::{Cards, DECK, STEP_0, count, each};

/// Three words, the first never zero. The top 12 bits of the last are clear.
pub type Key = [u64; 3];

/// A position, without the order of its columns. Where parents are ignored, it is also without which of the alike cards lies on
/// which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub up: Cards,
    /// All the cards in the columns.
    pub laid: Cards,
    /// The first card of each column. Empty while runs can move to and from spaces as they like.
    pub bottoms: Cards,
    /// The cards with one on them. This and the next are empty where parents are ignored.
    pub(crate) covered: Cards,
    /// For each card that lies on another, the two bits of that one's suit.
    pub(crate) parent_suits: [Cards; 2],
    pub talon: Talon,
    /// How many cards it has left.
    pub reserve: u8,
}

impl State {
    /// The cards that the foundations take next.
    pub fn next_up(&self) -> Cards {
        (self.up << 4 | STEP_0) & !self.up & DECK
    }

    pub fn cards_up(&self) -> usize {
        count(self.up)
    }

    pub fn is_won(&self) -> bool {
        self.up == DECK
    }

    /// Tells the states of one deal apart, except by how far the talon is turned. `mark` is none or one of the talon's
    /// cards, and is told apart too.
    pub fn key(&self, mark: Cards) -> Key {
        // Any other card is where it was dealt. The suits' words have bits only for laid cards, so they have room.
        let bottoms =
            each(self.bottoms).fold(0, |numbers, card| numbers << 6 | u64::from(card.trailing_zeros() + 1));
        [
            self.parent_suits[0] | self.up | bottoms << 52,
            self.parent_suits[1] | mark | bottoms >> 12 << 52,
            self.laid,
        ]
    }
}
