//! The foundations and the columns, without the order of the columns.

use super::cards::{
    Card, CardSet, FIRST_TWINS, SECOND_TWINS, STEP_0, children, pairs, parents, straight_parents, successors,
    twins,
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Board {
    /// The cards on the foundations.
    pub up: CardSet,
    pub in_columns: CardSet,
    /// The first card of each column.
    pub bottoms: CardSet,
    /// The cards that lie on the twin of their [straight parent](straight_parents).
    crossed: CardSet,
}

impl Board {
    /// The cards that the foundations take next.
    pub fn next_up(&self) -> CardSet {
        (successors(self.up) | STEP_0).without(self.up)
    }

    /// The cards whose children are both up.
    pub fn with_children_up(&self) -> CardSet {
        straight_parents(self.up & twins(self.up))
    }

    /// The last card of each column.
    pub fn tops(&self) -> CardSet {
        self.in_columns.without(self.under(self.in_columns))
    }

    pub fn has_space(&self) -> bool {
        self.bottoms.without_first().without_first().without_first().is_empty()
    }

    /// The cards on which these column cards lie.
    pub fn under(&self, cards: CardSet) -> CardSet {
        let built = cards.without(self.bottoms);
        straight_parents(built.without(self.crossed) | twins(built & self.crossed))
    }

    /// The card that lies on a column card.
    pub fn cover(&self, card: Card) -> Option<Card> {
        let built = (children(card) & self.in_columns).without(self.bottoms);
        let is_straight = straight_parents(built.without(self.crossed)).contains(card);
        (built & if FIRST_TWINS.contains(card) == is_straight { FIRST_TWINS } else { SECOND_TWINS }).first()
    }

    /// A column card and everything beneath it.
    pub fn down_from(&self, card: Card) -> CardSet {
        let (mut passed, mut next) = (CardSet::EMPTY, CardSet::from(card));
        while !next.is_empty() {
            passed |= next;
            next = self.under(next);
        }
        passed
    }

    /// Whether moving `card` onto `top` would move it onto its own column, which takes a column of 26 cards or more.
    pub fn would_loop(&self, card: Card, top: Card) -> bool {
        pairs(self.in_columns) == CardSet::ALL && self.down_from(top).contains(card)
    }

    /// Whether a base-rank card is covered, so that some column is out of the foundations' order.
    pub fn buries_base_rank(&self) -> bool {
        self.under(self.in_columns).intersects(STEP_0)
    }

    /// Whether the columns, if they can never be split, block the foundations even with all other cards at hand.
    /// Cards in `ignored` neither block nor are blocked.
    pub fn is_deadlocked(&self, ignored: CardSet) -> bool {
        let mut rest = *self;
        while rest.buries_base_rank() {
            let covered = rest.under(rest.in_columns);
            let before = (rest.up, rest.in_columns);
            rest.up |= rest.next_up().without(covered.without(ignored));
            rest.in_columns.remove((rest.up | ignored).without(covered));
            rest.crossed &= rest.in_columns;
            if before == (rest.up, rest.in_columns) {
                return true;
            }
        }
        false
    }

    /// Puts a card, with any cards on it, on one of its parents.
    pub fn build(&mut self, card: Card, parent: Card) {
        debug_assert!(parents(card).contains(parent));
        self.in_columns |= card;
        self.bottoms.remove(card);
        self.crossed.remove(card);
        if FIRST_TWINS.contains(card) != FIRST_TWINS.contains(parent) {
            self.crossed |= card;
        }
    }

    /// Puts a card, with any cards on it, in an empty column.
    pub fn start_column(&mut self, card: Card) {
        self.in_columns |= card;
        self.bottoms |= card;
        self.crossed.remove(card);
    }

    /// Puts an uncovered card on its foundation, from wherever it is.
    pub fn send_up(&mut self, card: Card) {
        self.up |= card;
        self.in_columns.remove(card);
        self.bottoms.remove(card);
        self.crossed.remove(card);
    }

    /// Makes a card and its twin change places. Neither may be up.
    pub fn swap_twins(&mut self, card: Card) {
        let pair = pairs(card);
        let swapped = |cards: CardSet| cards.without(pair) | twins(cards & pair);
        self.in_columns = swapped(self.in_columns);
        self.bottoms = swapped(self.bottoms);
        // Each of the two, and each card on them, changes from straight to crossed or back.
        let changed = ((pair | children(card)) & self.in_columns).without(self.bottoms);
        self.crossed = CardSet::from_bits(swapped(self.crossed).bits() ^ changed.bits());
    }

    /// Which twin lies on which, as the first twin of each crossed pair. Twins that both lie on a card are either both
    /// crossed or both straight.
    pub fn crossings(&self) -> CardSet {
        pairs(self.crossed) & FIRST_TWINS
    }
}
