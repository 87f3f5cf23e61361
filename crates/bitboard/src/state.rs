//! What changes in the course of a deal.

use crate::{Card, CardSet, Member, Talon};

/// Three words, the first never zero. The top 12 bits of the last are clear.
pub type Key = [u64; 3];

/// A position, without the order of its columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// The cards on the foundations.
    pub up: CardSet,
    pub in_columns: CardSet,
    /// The first card of each column. Empty while [splits can be undone](crate::Setup::can_undo_splits).
    pub bottoms: CardSet,
    /// The cards with one on them. This and the next are empty where parents are ignored.
    pub(crate) covered: CardSet,
    /// The cards that lie on one whose suit has its low bit set, and those on one whose suit has its high bit set.
    pub(crate) parent_suits: [CardSet; 2],
    pub talon: Talon,
    /// How many cards it has left.
    pub reserve: u8,
}

impl State {
    /// The cards that the foundations take next.
    #[inline]
    pub fn next_up(&self) -> CardSet {
        (self.up.later_by(1) | CardSet::of_step(0)).without(self.up)
    }

    #[inline]
    pub fn cards_up(&self) -> usize {
        self.up.len()
    }

    #[inline]
    pub fn is_won(&self) -> bool {
        self.up == CardSet::ALL
    }

    /// Tells the states of one deal apart, except by how far the talon is turned. A `mark` is a card outside the columns,
    /// and is told apart too.
    #[inline]
    pub fn key(&self, mark: Option<Card>) -> Key {
        // Any other card is where it was dealt. `parent_suits` has only cards of the columns, so it has room for more.
        let bottoms = self.bottoms.iter().fold(0, |numbers, card| numbers << 6 | u64::from(card.index() + 1));
        [
            (self.parent_suits[0] | self.up).bits() | bottoms << 52,
            (self.parent_suits[1] | mark).bits() | bottoms >> 12 << 52,
            self.in_columns.bits(),
        ]
    }
}
