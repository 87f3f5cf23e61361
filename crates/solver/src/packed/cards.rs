//! Sets of cards as bits, ordered so that the game's relations are rotations.
//!
//! *Twins* are the two cards of one colour and step, and sit on neighbouring bits. A card's *parents* are the twins
//! that it can be built on, and its *children* are the twins that can be built on it. Going from child to parent
//! passes all 26 pairs before it comes round, and that is their order here.

/// A set of cards. A set of one stands for that card.
pub type Cards = u64;

pub const DECK: Cards = (1 << 52) - 1;
/// The first of each pair of twins.
pub const FIRST_TWINS: Cards = DECK / 3;
pub const STEP_0: Cards = 3 | 3 << 26;
pub const STEP_1: Cards = STEP_0 << 2;

/// The lowest member of a set, or none of an empty one.
pub fn first(set: u64) -> u64 {
    set & set.wrapping_neg()
}

/// Each member of a set, as a set of one.
pub fn each(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let member = first(set);
        set ^= member;
        (member != 0).then_some(member)
    })
}

/// The card of a step, a colour (0 or 1) and a suit within that colour (0 or 1).
pub fn card(step: u8, colour: u8, twin: u8) -> Cards {
    let pair = if step % 2 == colour { step } else { step + 13 };
    1 << (2 * pair + twin)
}

fn rotate(cards: Cards, by: u32) -> Cards {
    (cards << by | cards >> (52 - by)) & DECK
}

pub fn twins(cards: Cards) -> Cards {
    (cards & FIRST_TWINS) << 1 | (cards >> 1) & FIRST_TWINS
}

/// The cards together with their twins.
pub fn pairs(cards: Cards) -> Cards {
    cards | twins(cards)
}

/// One parent of each card: the first twin for a first twin, the second for a second.
pub fn straight_parents(cards: Cards) -> Cards {
    rotate(cards, 2)
}

pub fn parents(cards: Cards) -> Cards {
    straight_parents(pairs(cards))
}

pub fn children(cards: Cards) -> Cards {
    rotate(pairs(cards), 50)
}

/// The cards that follow these on their foundations.
pub fn successors(cards: Cards) -> Cards {
    rotate(cards, 28) & !STEP_0
}

/// Which suits the cards have, as four bits.
pub fn suits(cards: Cards) -> u64 {
    [32, 16, 8, 4].into_iter().fold(cards, |folded, half| folded | folded >> half) & 15
}

pub fn several(cards: Cards) -> bool {
    cards != first(cards)
}

/// A card's number, from 0 to 51.
pub fn index(card: Cards) -> u8 {
    card.trailing_zeros() as u8
}
