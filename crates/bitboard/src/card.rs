//! Cards counted from the base rank, so that every deal's foundations start at the same bits.

use engine::{Rank, Suit};

use crate::{Member, Set};

/// Twins are neighbours.
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Diamonds, Suit::Hearts];
/// The lowest of each step's four bits.
pub(crate) const CLUBS: u64 = CardSet::ALL.bits() / 0b1111;

/// A step and a suit. [`Setup::pack`](crate::Setup::pack) makes one of the engine's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

/// Four bits to a step, from the base rank up.
pub type CardSet = Set<Card>;

impl Member for Card {
    const COUNT: u8 = 52;

    #[inline]
    fn from_index(index: u8) -> Card {
        Card(index)
    }

    #[inline]
    fn index(self) -> u8 {
        self.0
    }
}

impl Card {
    #[inline]
    pub const fn new(step: usize, suit: usize) -> Card {
        debug_assert!(step < 13 && suit < 4);
        Card((4 * step + suit) as u8)
    }

    pub(crate) fn pack(card: engine::Card, base: Rank) -> Card {
        let suit = SUITS.iter().position(|&suit| suit == card.suit()).unwrap_or_default();
        Card::new(card.rank().steps_above(base).into(), suit)
    }

    pub(crate) fn unpack(self, base: Rank) -> engine::Card {
        engine::Card::new(base.above(self.step() as u8), SUITS[self.suit()])
    }

    #[inline]
    pub const fn step(self) -> usize {
        self.0 as usize / 4
    }

    /// 0 and 1 are black, and 2 and 3 are red.
    #[inline]
    pub const fn suit(self) -> usize {
        self.0 as usize % 4
    }

    /// The other card of the same rank and colour.
    #[inline]
    pub const fn twin(self) -> Card {
        Card(self.0 ^ 1)
    }

    /// The cards that have to go up before this one.
    #[inline]
    pub const fn lower_in_suit(self) -> CardSet {
        CardSet::from_bits(CLUBS << self.suit() & ((1 << self.0) - 1))
    }
}

impl CardSet {
    #[inline]
    pub const fn of_step(step: usize) -> CardSet {
        CardSet::from_bits(0b1111 << (4 * step))
    }

    #[inline]
    pub const fn of_suit(suit: usize) -> CardSet {
        CardSet::from_bits(CLUBS << suit)
    }

    /// For each card, its twin.
    #[inline]
    pub const fn twins(self) -> CardSet {
        let first_twins = CLUBS * 0b0101;
        CardSet::from_bits((self.bits() & first_twins) << 1 | self.bits() >> 1 & first_twins)
    }

    /// For each card, the one that goes up `steps` after it, if any does.
    #[inline]
    pub const fn later_by(self, steps: usize) -> CardSet {
        CardSet::from_bits(self.bits() << (4 * steps))
    }

    /// The cards that cannot go up until one of these has.
    #[inline]
    pub fn higher_in_suit(self) -> CardSet {
        [1, 2, 4, 8].into_iter().fold(self.later_by(1), |higher, steps| higher | higher.later_by(steps))
    }
}
