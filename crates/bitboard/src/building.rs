//! Which cards can be built on which, for whole sets at a time.

use engine::Building;

use crate::CardSet;
use crate::card::CLUBS;

pub(crate) const BLACK: u64 = CLUBS * 0b0011;
pub(crate) const CLUBS_AND_DIAMONDS: u64 = CLUBS * 0b0101;

/// The engine's rule, for sets.
///
/// Cards are *interchangeable* if they have the same parents and the same children: twins where colours alternate, all
/// four of a rank where any suit will do, and no two where columns are built in suit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BuildingRule(pub Building);

impl BuildingRule {
    /// The cards, and all that are interchangeable with one of them.
    #[inline]
    pub fn interchangeable(self, cards: CardSet) -> CardSet {
        let bits = cards.bits();
        CardSet::from_bits(match self.0 {
            Building::SameSuit => bits,
            Building::OtherColour => ((bits | bits >> 1) & CLUBS_AND_DIAMONDS) * 0b11,
            Building::AnySuit => fill_steps(bits),
        })
    }

    /// The cards that one of these can be built on.
    #[inline]
    pub fn parents(self, cards: impl Into<CardSet>) -> CardSet {
        self.interchangeable(self.one_parent_each(cards.into()))
    }

    /// The cards that can be built on one of these.
    #[inline]
    pub fn children(self, cards: impl Into<CardSet>) -> CardSet {
        let bits = self.swap_colours_if_they_alternate(cards.into());
        self.interchangeable(CardSet::from_bits(bits >> 4 | bits << 48))
    }

    /// No two cards get the same parent, so the result has as many cards.
    #[inline]
    pub fn one_parent_each(self, cards: CardSet) -> CardSet {
        let bits = self.swap_colours_if_they_alternate(cards);
        CardSet::from_bits(bits << 4 | bits >> 48)
    }

    #[inline]
    fn swap_colours_if_they_alternate(self, cards: CardSet) -> u64 {
        match self.0 {
            Building::OtherColour => (cards.bits() & BLACK) << 2 | cards.bits() >> 2 & BLACK,
            Building::SameSuit | Building::AnySuit => cards.bits(),
        }
    }

    /// Compares each group of interchangeable cards. Gives those of `cards` that outnumber `others`, and by how many
    /// in all. Both black 8s against the 8♠ gives both, and 1.
    pub fn outnumbering(self, cards: CardSet, others: CardSet) -> (CardSet, usize) {
        let within = |suits: u64| {
            let excess = excess_by_step(cards.bits() & suits, others.bits() & suits);
            // No more than 15 are ever in excess, so the sum of all the steps fits in the top one.
            let total = excess.wrapping_mul(CLUBS) >> 48 & 0b1111;
            (cards & CardSet::from_bits(fill_steps(excess) & suits), total as usize)
        };
        match self.0 {
            Building::SameSuit => (cards.without(others), cards.without(others).len()),
            Building::OtherColour => {
                let (black, red) = (within(BLACK), within(!BLACK));
                (black.0 | red.0, black.1 + red.1)
            }
            Building::AnySuit => within(u64::MAX),
        }
    }
}

/// How many of the cards have each step, in that step's four bits.
pub(crate) fn count_by_step(cards: u64) -> u64 {
    let by_colour = cards - (cards >> 1 & CLUBS_AND_DIAMONDS);
    (by_colour & BLACK) + (by_colour >> 2 & BLACK)
}

/// For each step, by how many `cards` outnumber `others`, or 0.
fn excess_by_step(cards: u64, others: u64) -> u64 {
    // Each step borrows from its own top bit, which stays set unless the difference is negative.
    let difference = (count_by_step(cards) | CLUBS << 3) - count_by_step(others);
    difference & ((difference >> 3 & CLUBS) * 0b0111)
}

/// Sets all four bits of each step that has any set.
#[inline]
fn fill_steps(bits: u64) -> u64 {
    let by_colour = bits | bits >> 1;
    ((by_colour | by_colour >> 2) & CLUBS) * 0b1111
}

#[cfg(test)]
mod tests {
    use engine::Rank;

    use super::*;
    use crate::Card;

    #[test]
    fn parents_and_children_are_the_engines() {
        for building in [Building::OtherColour, Building::SameSuit, Building::AnySuit] {
            let (packed, deck) = (|card| Card::pack(card, Rank::KING), engine::Card::all());
            for (card, top) in deck.into_iter().flat_map(|card| deck.map(|top| (card, top))) {
                let fits = building.allows(card, top);
                assert_eq!(BuildingRule(building).parents(packed(card)).contains(packed(top)), fits);
                assert_eq!(BuildingRule(building).children(packed(top)).contains(packed(card)), fits);
                assert_eq!(packed(card).unpack(Rank::KING), card);
            }
        }
    }
}
