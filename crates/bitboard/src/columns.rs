//! What the columns offer and take.

use crate::cards::{Cards, FIRST_SUIT, count, step_up, suit};
use crate::{Setup, State};

impl Setup {
    /// Whether splitting a column and joining it again undo each other, so that only the laid cards matter.
    pub fn regroups_freely(&self, state: &State) -> bool {
        self.splits_columns && (!self.refills || state.reserve == 0)
    }

    /// The cards that end a column, or can be made to without a space; and how many spaces can be had.
    pub fn tops_and_spaces(&self, state: &State) -> (Cards, usize) {
        let (tops, columns) = if self.ignores_parents {
            self.builds.outnumbering(state.laid, self.builds.one_parent_each(state.laid & !state.bottoms))
        } else {
            (state.laid & !state.covered, count(state.bottoms))
        };
        (tops, self.columns - columns)
    }

    /// Puts a card on `parent`, or with none into a space.
    pub(crate) fn lay(&self, state: &mut State, card: Cards, parent: Cards) {
        state.laid |= card;
        if parent == 0 {
            state.bottoms |= card;
        } else {
            self.join(state, card, parent);
        }
        if self.regroups_freely(state) {
            state.bottoms = 0;
        }
    }

    /// Puts the column that starts with `card` on `parent`.
    pub(crate) fn join(&self, state: &mut State, card: Cards, parent: Cards) {
        state.bottoms &= !card;
        if !self.ignores_parents {
            state.covered |= parent;
            state.parent_suits[0] |= card * (suit(parent) as u64 & 1);
            state.parent_suits[1] |= card * (suit(parent) as u64 >> 1);
        }
    }

    /// Takes a card off the end of its column.
    pub(crate) fn lift(&self, state: &mut State, card: Cards) {
        if !self.ignores_parents {
            state.covered &= !state.parent_of(card);
            state.parent_suits = state.parent_suits.map(|bits| bits & !card);
        }
        state.laid &= !card;
        state.bottoms &= !card;
    }
}

impl State {
    /// The card that this one lies on, if any, unless parents are ignored.
    pub fn parent_of(&self, card: Cards) -> Cards {
        let [low, high] = self.parent_suits.map(|bits| usize::from(bits & card != 0));
        let step_above = step_up((card >> suit(card)) * 15);
        if card & self.bottoms == 0 { step_above & FIRST_SUIT << (2 * high + low) } else { 0 }
    }

    /// The first card of this one's column, unless parents are ignored.
    pub(crate) fn bottom_under(&self, mut card: Cards) -> Cards {
        while card & self.bottoms == 0 {
            card = self.parent_of(card);
        }
        card
    }
}
