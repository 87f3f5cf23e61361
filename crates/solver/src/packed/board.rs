//! The foundations and the columns, without the order of the columns.

use super::cards::{
    Cards, DECK, FIRST_TWINS, STEP_0, children, each, pairs, parents, straight_parents, successors, twins,
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Board {
    /// On the foundations.
    pub up: Cards,
    /// In the columns.
    pub laid: Cards,
    /// The laid cards that lie on no other.
    pub bottoms: Cards,
    /// The laid cards that lie on the twin of their straight parent.
    crossed: Cards,
}

impl Board {
    /// The cards that the foundations take next.
    pub fn fitting(&self) -> Cards {
        (successors(self.up) | STEP_0) & !self.up
    }

    /// The cards whose children are both up.
    pub fn childless(&self) -> Cards {
        straight_parents(self.up & twins(self.up))
    }

    /// The last card of each column.
    pub fn tops(&self) -> Cards {
        self.laid & !self.under(self.laid)
    }

    pub fn has_space(&self) -> bool {
        each(self.bottoms).nth(3).is_none()
    }

    /// The cards on which these laid cards lie.
    pub fn under(&self, cards: Cards) -> Cards {
        let built = cards & !self.bottoms;
        straight_parents(built & !self.crossed | twins(built & self.crossed))
    }

    /// The card that lies on a covered card.
    pub fn cover(&self, card: Cards) -> Cards {
        let built = children(card) & self.laid & !self.bottoms;
        let straight = straight_parents(built & !self.crossed) & card;
        let same_twin = if card & FIRST_TWINS == 0 { !FIRST_TWINS } else { FIRST_TWINS };
        built & if straight == 0 { !same_twin } else { same_twin }
    }

    /// A laid card and everything beneath it in its column.
    pub fn down_from(&self, mut card: Cards) -> Cards {
        let mut passed = 0;
        while card != 0 {
            passed |= card;
            card = self.under(card);
        }
        passed
    }

    /// Whether moving `card` onto `top` would move it onto its own column, which takes a column of 26 cards or more.
    pub fn would_loop(&self, card: Cards, top: Cards) -> bool {
        pairs(self.laid) == DECK && self.down_from(top) & card != 0
    }

    /// Whether a base-rank card is covered, so that some column is out of the foundations' order.
    pub fn buries_base_rank(&self) -> bool {
        self.under(self.laid) & STEP_0 != 0
    }

    /// Whether the columns, if they can never be split, block the foundations even with all other cards at hand.
    /// Cards in `ignored` neither block nor are blocked.
    pub fn is_deadlocked(&self, ignored: Cards) -> bool {
        let mut rest = *self;
        while rest.buries_base_rank() {
            let covered = rest.under(rest.laid);
            let before = (rest.up, rest.laid);
            rest.up |= rest.fitting() & (!covered | ignored);
            rest.laid &= covered | !(rest.up | ignored);
            rest.crossed &= rest.laid;
            if before == (rest.up, rest.laid) {
                return true;
            }
        }
        false
    }

    /// Puts a card, with any cards on it, on one of its parents.
    pub fn build(&mut self, card: Cards, parent: Cards) {
        debug_assert!(parents(card) & parent != 0);
        self.laid |= card;
        self.bottoms &= !card;
        self.crossed &= !card;
        if straight_parents(card) != parent {
            self.crossed |= card;
        }
    }

    /// Puts a card, with any cards on it, in an empty column.
    pub fn start_column(&mut self, card: Cards) {
        self.laid |= card;
        self.bottoms |= card;
        self.crossed &= !card;
    }

    /// Puts an uncovered card on its foundation, from wherever it is.
    pub fn send_up(&mut self, card: Cards) {
        self.up |= card;
        self.laid &= !card;
        self.bottoms &= !card;
        self.crossed &= !card;
    }

    /// Makes a card and its twin change places. Neither may be up.
    pub fn swap_twins(&mut self, card: Cards) {
        let pair = pairs(card);
        let swapped = |cards: Cards| cards & !pair | twins(cards & pair);
        self.laid = swapped(self.laid);
        self.bottoms = swapped(self.bottoms);
        self.crossed = swapped(self.crossed) ^ (pair | children(card)) & self.laid & !self.bottoms;
    }

    /// Which twin lies on which, as one bit a pair: twins are either both crossed or both straight.
    pub fn crossings(&self) -> Cards {
        pairs(self.crossed) & FIRST_TWINS
    }
}
