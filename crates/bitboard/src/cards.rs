//! Sets of cards as bits: four to a step, from the base rank up, with the two black suits before the red.
//!
//! Cards are *alike* if the same cards can be built on them. A card's *parents* are those that it can be built on, and
//! its *children* those that can be built on it.

use engine::{Building, Card, Rank, Suit};

/// A set of cards. A set of one stands for that card.
pub type Cards = u64;

pub const DECK: Cards = (1 << 52) - 1;
pub const FIRST_SUIT: Cards = DECK / 15;
pub const STEP_0: Cards = 15;
const BLACK: Cards = FIRST_SUIT * 3;
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Diamonds, Suit::Hearts];

pub fn pack(card: Card, base: Rank) -> Cards {
    let suit = SUITS.iter().position(|&suit| suit == card.suit()).unwrap_or_default();
    1 << (4 * usize::from(card.rank().steps_above(base)) + suit)
}

pub fn unpack(card: Cards, base: Rank) -> Card {
    Card::new(base.above(step(card) as u8), SUITS[suit(card)])
}

pub fn step(card: Cards) -> usize {
    card.trailing_zeros() as usize / 4
}

pub fn suit(card: Cards) -> usize {
    card.trailing_zeros() as usize % 4
}

#[inline]
pub fn count(cards: u64) -> usize {
    cards.count_ones() as usize
}

/// The lowest member of a set, or none of an empty one.
#[inline]
pub fn first(set: u64) -> u64 {
    set & set.wrapping_neg()
}

/// Each member of a set, as a set of one.
#[inline]
pub fn each(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let member = first(set);
        set ^= member;
        (member != 0).then_some(member)
    })
}

/// The cards of the same suit that have to go up before this one.
pub fn below(card: Cards) -> Cards {
    FIRST_SUIT << suit(card) & (card - 1)
}

/// The cards that cannot go up until one of these has.
#[inline]
pub fn above(cards: Cards) -> Cards {
    [4, 8, 16, 32].iter().fold(cards << 4, |all, by| all | all << by) & DECK
}

pub fn step_up(cards: Cards) -> Cards {
    (cards << 4 | cards >> 48) & DECK
}

pub fn step_down(cards: Cards) -> Cards {
    (cards >> 4 | cards << 48) & DECK
}

/// How many of the cards have each step, in that step's four bits.
fn counts(cards: Cards) -> u64 {
    let pairs = cards - (cards >> 1 & (FIRST_SUIT * 5));
    (pairs & BLACK) + (pairs >> 2 & BLACK)
}

/// For each step, by how many `cards` outnumber `others`, or 0.
fn excess(cards: Cards, others: Cards) -> u64 {
    let difference = (counts(cards) | FIRST_SUIT << 3) - counts(others);
    difference & ((difference >> 3 & FIRST_SUIT) * 7)
}

/// The whole of each step that has any bit set.
fn whole_steps(bits: u64) -> Cards {
    let pairs = bits | bits >> 1;
    ((pairs | pairs >> 2) & FIRST_SUIT) * 15
}

/// A building rule, for whole sets at a time.
#[derive(Clone, Copy)]
pub struct Builds(pub Building);

impl Builds {
    pub fn alike(self, cards: Cards) -> Cards {
        match self.0 {
            Building::SameSuit => cards,
            Building::OtherColour => ((cards | cards >> 1) & (FIRST_SUIT * 5)) * 3,
            Building::AnySuit => whole_steps(cards),
        }
    }

    pub fn parents(self, cards: Cards) -> Cards {
        self.alike(self.one_parent_each(cards))
    }

    pub fn children(self, cards: Cards) -> Cards {
        self.alike(step_down(self.across(cards)))
    }

    /// No two cards get the same parent, so this keeps their number.
    pub fn one_parent_each(self, cards: Cards) -> Cards {
        step_up(self.across(cards))
    }

    fn across(self, cards: Cards) -> Cards {
        match self.0 {
            Building::OtherColour => (cards & BLACK) << 2 | cards >> 2 & BLACK,
            Building::SameSuit | Building::AnySuit => cards,
        }
    }

    /// Compares each group of alike cards. Gives those of `cards` that outnumber `others`, and by how many in all.
    pub fn outnumbering(self, cards: Cards, others: Cards) -> (Cards, usize) {
        let within = |suits: Cards| {
            let excess = excess(cards & suits, others & suits);
            // No more than 15 are ever in excess, so the sum of all the steps fits in the top one.
            (whole_steps(excess) & cards & suits, (excess.wrapping_mul(FIRST_SUIT) >> 48 & 15) as usize)
        };
        match self.0 {
            Building::SameSuit => (cards & !others, count(cards & !others)),
            Building::OtherColour => {
                let (black, red) = (within(BLACK), within(DECK ^ BLACK));
                (black.0 | red.0, black.1 + red.1)
            }
            Building::AnySuit => within(DECK),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parents_and_children_are_the_engines() {
        for building in [Building::OtherColour, Building::SameSuit, Building::AnySuit] {
            let packed = |card| pack(card, Rank::KING);
            for (card, top) in Card::all().into_iter().flat_map(|card| Card::all().map(|top| (card, top))) {
                let fits = building.allows(card, top);
                assert_eq!(Builds(building).parents(packed(card)) & packed(top) != 0, fits);
                assert_eq!(Builds(building).children(packed(top)) & packed(card) != 0, fits);
                assert_eq!(unpack(packed(card), Rank::KING), card);
            }
        }
    }
}
