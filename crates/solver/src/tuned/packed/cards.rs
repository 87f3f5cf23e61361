//! Cards in an order in which a set's parents, children and successors are each one rotation of its bits.
//!
//! Twins are neighbours, and each pair of twins is followed by its parents. With Aces as the base rank, that gives the
//! black Aces, the red 2s, the black 3s, … the black Kings, the red Aces, … and last the red Kings. The order of
//! [`bitboard::Card`] suits every building rule, but here it costs about 5% more instructions.

use bitboard::{Member, Set};
use engine::{Position, Suit};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd)]
pub struct Card(u8);

pub type CardSet = Set<Card>;

/// The first of each pair of twins.
pub const FIRST_TWINS: CardSet = CardSet::from_bits(CardSet::ALL.bits() / 0b11);
pub const SECOND_TWINS: CardSet = CardSet::from_bits(!FIRST_TWINS.bits());
pub const STEP_0: CardSet = CardSet::from_bits(0b11 | 0b11 << 26);
pub const STEP_1: CardSet = CardSet::from_bits(STEP_0.bits() << 2);

impl Member for Card {
    const COUNT: u8 = 52;

    fn from_index(index: u8) -> Card {
        Card(index)
    }

    fn index(self) -> u8 {
        self.0
    }
}

impl Card {
    /// In a game with the base rank of `position`.
    pub fn pack(position: &Position, card: engine::Card) -> Card {
        let (step, suit) = (position.step(card), card.suit());
        let pair = if step % 2 == u8::from(suit.is_red()) { step } else { step + 13 };
        Card(2 * pair + u8::from(matches!(suit, Suit::Hearts | Suit::Spades)))
    }

    pub fn unpack(self, position: &Position) -> engine::Card {
        let pair = self.0 / 2;
        let suits =
            if pair.is_multiple_of(2) { [Suit::Clubs, Suit::Spades] } else { [Suit::Diamonds, Suit::Hearts] };
        engine::Card::new(position.base().above(pair), suits[usize::from(self.0 % 2)])
    }

    pub fn twin(self) -> Card {
        Card(self.0 ^ 1)
    }
}

fn rotate(cards: CardSet, by: u32) -> CardSet {
    CardSet::from_bits(cards.bits() << by | cards.bits() >> (52 - by))
}

/// The twin of each card.
pub fn twins(cards: CardSet) -> CardSet {
    CardSet::from_bits((cards & FIRST_TWINS).bits() << 1 | cards.bits() >> 1 & FIRST_TWINS.bits())
}

/// The cards together with their twins.
pub fn pairs(cards: impl Into<CardSet>) -> CardSet {
    let cards = cards.into();
    cards | twins(cards)
}

/// One parent of each card, its *straight* one: the first twin for a first twin, and the second for a second.
pub fn straight_parents(cards: impl Into<CardSet>) -> CardSet {
    rotate(cards.into(), 2)
}

pub fn parents(cards: impl Into<CardSet>) -> CardSet {
    straight_parents(pairs(cards))
}

pub fn children(cards: impl Into<CardSet>) -> CardSet {
    rotate(pairs(cards), 50)
}

/// The cards that follow these on their foundations.
pub fn successors(cards: impl Into<CardSet>) -> CardSet {
    rotate(cards.into(), 28).without(STEP_0)
}

/// Which suits the cards have, as four bits.
pub fn suit_bits(cards: CardSet) -> u64 {
    [32, 16, 8, 4].into_iter().fold(cards.bits(), |folded, half| folded | folded >> half) & 0b1111
}
