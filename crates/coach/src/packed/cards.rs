//! Cards numbered by their step, and sets of them as the bits of one word.

use engine::{Card, Rank, Suit};

/// Four times a card's step, plus its place in [`SUITS`]. The lowest bit is its colour.
pub type Code = u8;

/// One bit for each [`Code`].
pub type Set = u64;

pub const DECK: Set = (1 << 52) - 1;
pub const BASE_CARDS: Set = 0xf;
pub const CLUBS: Set = DECK / 0xf;

const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];

pub fn encode(card: Card, base: Rank) -> Code {
    card.rank().steps_above(base) * 4 + [0, 1, 3, 2][card.suit().index()]
}

pub fn decode(code: Code, base: Rank) -> Card {
    Card::new(base.above(code / 4), SUITS[usize::from(code % 4)])
}

pub const fn bit(code: Code) -> Set {
    1 << code
}

pub const fn has(set: Set, code: Code) -> bool {
    set >> code & 1 == 1
}

/// The other card of the same rank and colour.
pub const fn twin(code: Code) -> Code {
    code ^ 2
}

/// The cards of a set, from the lowest step.
pub fn members(mut set: Set) -> impl Iterator<Item = Code> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as Code);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// For each club or diamond of the set, both cards of its step and the other colour.
const fn other_colour(set: Set) -> Set {
    ((set & CLUBS) << 1 | set >> 1 & CLUBS) * 0b101
}

/// The cards that may be built on some card of the set.
pub const fn children(set: Set) -> Set {
    let level = other_colour(set | set >> 2);
    (level >> 4 | level << 48) & DECK
}

/// The cards for which both of those that may be built on them are in the set.
pub const fn childless(set: Set) -> Set {
    let level = other_colour(set & set >> 2);
    (level << 4 | level >> 48) & DECK
}

/// Mixes a word's bits for hashing, alike on every platform.
pub const fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (word ^ word >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
