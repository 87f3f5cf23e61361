//! What the columns offer and take.

use crate::{Card, CardSet, Setup, State};

/// A column that is not empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub bottom: Card,
    pub top: Card,
    pub cards: CardSet,
}

impl Setup {
    /// Whether a run can move into a space and back again, with no refill to stop it. It then does not matter which
    /// cards start a column.
    #[inline]
    pub fn can_undo_splits(&self, state: &State) -> bool {
        self.splits_columns && (!self.refills || state.reserve == 0)
    }

    /// How many columns are empty, or can be emptied by shifts.
    #[inline]
    pub fn spaces(&self, state: &State) -> usize {
        if self.can_undo_splits(state) {
            self.tops_and_spaces(state).1
        } else {
            self.columns - state.bottoms.len()
        }
    }

    /// The cards that end a column, or can be made to without a space; and how many spaces can be had.
    #[inline]
    pub fn tops_and_spaces(&self, state: &State) -> (CardSet, usize) {
        let (tops, columns) = if self.ignores_parents {
            let covered = self.building.one_parent_each(state.in_columns.without(state.bottoms));
            self.building.outnumbering(state.in_columns, covered)
        } else {
            (state.in_columns.without(state.covered), state.bottoms.len())
        };
        (tops, self.columns - columns)
    }

    /// The columns that have cards. Where parents are ignored, they are one of the arrangements that shifts can reach.
    /// There are none to tell apart while [splits can be undone](Setup::can_undo_splits).
    pub fn columns(&self, state: &State) -> impl Iterator<Item = Column> {
        let mut unplaced = state.in_columns.without(state.bottoms);
        state.bottoms.iter().map(move |bottom| {
            let mut column = Column { bottom, top: bottom, cards: bottom.into() };
            while let Some(child) = (self.building.children(column.top) & unplaced)
                .iter()
                .find(|&child| self.ignores_parents || state.parent_of(child) == Some(column.top))
            {
                unplaced.remove(child);
                column = Column { bottom, top: child, cards: column.cards | child };
            }
            column
        })
    }

    /// Puts a card on `parent`, or with none into a space.
    #[inline]
    pub(crate) fn lay(&self, state: &mut State, card: Card, parent: Option<Card>) {
        state.in_columns |= card;
        match parent {
            Some(parent) => self.join(state, card, parent),
            None => state.bottoms |= card,
        }
        if self.can_undo_splits(state) {
            state.bottoms = CardSet::EMPTY;
        }
    }

    /// Puts the column that starts with `card` on `parent`.
    #[inline]
    pub(crate) fn join(&self, state: &mut State, card: Card, parent: Card) {
        state.bottoms.remove(card);
        if !self.ignores_parents {
            state.covered |= parent;
            state.parent_suits[0] |= (parent.suit() & 1 != 0).then_some(card);
            state.parent_suits[1] |= (parent.suit() & 2 != 0).then_some(card);
        }
    }

    /// Takes a card off the end of its column.
    #[inline]
    pub(crate) fn lift(&self, state: &mut State, card: Card) {
        if !self.ignores_parents {
            state.covered.remove(state.parent_of(card));
            state.parent_suits = state.parent_suits.map(|cards| cards.without(card));
        }
        state.in_columns.remove(card);
        state.bottoms.remove(card);
    }
}

impl State {
    /// The card that this one lies on, if any. Parents must not be ignored.
    #[inline]
    pub fn parent_of(&self, card: Card) -> Option<Card> {
        let [low, high] = self.parent_suits.map(|cards| usize::from(cards.contains(card)));
        let step = if card.step() == 12 { 0 } else { card.step() + 1 };
        (!self.bottoms.contains(card)).then_some(Card::new(step, 2 * high + low))
    }

    /// The card that lies on this one, if any. Empty where parents are ignored.
    #[inline]
    pub(crate) fn child_of(&self, card: Card) -> CardSet {
        let agreeing = |cards: CardSet, bit: usize| if card.suit() & bit != 0 { cards } else { !cards };
        let [low, high] = self.parent_suits;
        let below = CardSet::of_step((card.step() + 12) % 13) & self.in_columns.without(self.bottoms);
        if self.covered.contains(card) {
            below & agreeing(low, 1) & agreeing(high, 2)
        } else {
            CardSet::EMPTY
        }
    }

    /// The first card of this one's column. Parents must not be ignored.
    pub(crate) fn bottom_under(&self, mut card: Card) -> Card {
        while let Some(parent) = self.parent_of(card) {
            card = parent;
        }
        card
    }
}
