//! The refills and auto-plays that follow a move.

use std::collections::BTreeSet;

use crate::cards::{Cards, DECK, STEP_0, count, each, first};
use crate::{Setup, State};

impl Setup {
    /// The cards that fit their foundations, and that no other card can ever be built on.
    pub fn safe(&self, state: &State) -> Cards {
        let needed = self.builds.parents(DECK & !state.up);
        let first_steps = if self.autoplay { STEP_0 | STEP_0 << 4 } else { 0 };
        state.next_up() & (!needed | first_steps)
    }

    /// Offers the state once all that follows has. A state has no order of columns, so where that order could matter, it
    /// offers what each would give.
    pub(crate) fn settle(&self, state: State, offer: &mut impl FnMut(State)) {
        let tied = match self.settle_until_tie(state) {
            (settled, 0) => return offer(settled),
            tied => tied,
        };
        // Many orders meet again, and a long cascade has very many.
        let (mut reached, mut pending) = (BTreeSet::new(), vec![tied]);
        while let Some((state, due)) = pending.pop() {
            if due == 0 {
                offer(state);
            }
            for card in each(due) {
                let mut next = state;
                self.send_up(&mut next, card);
                let next = self.settle_until_tie(next);
                pending.extend(reached.insert(next.0).then_some(next));
            }
        }
    }

    /// Also gives the cards of the *tie* at which it stops, if any: several are due to go up from the columns, and one of
    /// them would pull down a reserve card.
    fn settle_until_tie(&self, mut state: State) -> (State, Cards) {
        loop {
            self.refill(&mut state);
            if !self.autoplay {
                return (state, 0);
            }
            let (safe, from_reserve) = (self.safe(&state), self.reserve_top(&state) & state.next_up());
            let (due, from_waste) = (safe & state.laid, self.card_at(state.talon.top()) & safe);
            if from_reserve != 0 {
                self.take_from_reserve(&mut state);
                state.up |= from_reserve;
            } else if due != first(due) && due & state.bottoms != 0 && self.refills && state.reserve > 0 {
                return (state, due);
            } else if due != 0 {
                self.send_up(&mut state, first(due));
            } else if from_waste != 0 && self.autoplays_waste {
                state.talon.waste ^= state.talon.top();
                state.up |= from_waste;
            } else {
                return (state, 0);
            }
        }
    }

    fn refill(&self, state: &mut State) {
        while self.refills && self.reserve_top(state) != 0 && count(state.bottoms) < self.columns {
            let card = self.take_from_reserve(state);
            self.lay(state, card, 0);
        }
    }

    pub(crate) fn take_from_reserve(&self, state: &mut State) -> Cards {
        let card = self.reserve_top(state);
        state.reserve -= 1;
        if self.regroups_freely(state) {
            state.bottoms = 0;
        }
        card
    }

    /// From a column.
    pub(crate) fn send_up(&self, state: &mut State, card: Cards) {
        self.lift(state, card);
        state.up |= card;
    }
}
