//! What follows a move unasked.

use super::play::Target;
use crate::tuned::packed::cards::successors;
use crate::tuned::packed::{Card, CardSet, Problem, State, StopSet};

impl Problem {
    /// The stops at which the top waste card goes up unasked.
    pub fn halts(&self, state: &State) -> StopSet {
        self.due_in_talon(state).iter().map(|card| self.stop_of(&state.talon, card)).collect()
    }

    /// The stops that turning reaches before a card goes up unasked, and the one at which it does.
    pub fn stops(&self, state: &State) -> StopSet {
        state.talon.stops_until(self.halts(state))
    }

    /// The talon cards that go up as soon as they show.
    pub fn due_in_talon(&self, state: &State) -> CardSet {
        if self.variant.autoplays_waste {
            self.safe(&state.board) & self.talon_cards(&state.board, state.reserve)
        } else {
            CardSet::EMPTY
        }
    }

    /// Makes every auto-play. Returns true if there was a tie, which the order of the columns had to decide.
    pub fn settle(&self, state: &mut State) -> bool {
        let mut had_tie = false;
        while let Some(leftmost) =
            self.settle_until_tie(state).iter().min_by_key(|&card| column_of(state, card))
        {
            had_tie = true;
            self.move_card(state, leftmost, Target::Up);
        }
        had_tie
    }

    /// Every state that auto-play could end in, were the columns looked at in any order.
    pub fn outcomes(&self, unsettled: State) -> Vec<State> {
        let mut seen = vec![unsettled];
        let mut outcomes = Vec::new();
        let mut next = 0;
        while let Some(mut state) = seen.get(next).copied() {
            next += 1;
            let tied = self.settle_until_tie(&mut state);
            if tied.is_empty() {
                outcomes.push(state);
            }
            // A card that neither empties a column nor makes a reserve card fit can go first in every order.
            let harmless = (tied.without(state.board.bottoms).iter())
                .find(|&card| !successors(card).intersects(self.reserve_cards(state.reserve)));
            for card in harmless.map_or(tied, CardSet::from) {
                let mut after = state;
                self.move_card(&mut after, card, Target::Up);
                if !seen.contains(&after) {
                    seen.push(after);
                }
            }
        }
        outcomes
    }

    /// Makes auto-plays until none is left, or until several column cards are due while the reserve lasts. Returns those.
    fn settle_until_tie(&self, state: &mut State) -> CardSet {
        if !self.variant.autoplay {
            return CardSet::EMPTY;
        }
        loop {
            let from_reserve = (self.reserve_top_set(state.reserve) & state.board.next_up()).first();
            let from_columns = self.safe(&state.board) & state.board.in_columns;
            if from_reserve.is_none() && from_columns.more_than_one() && state.reserve > 0 {
                return from_columns;
            }
            let from_waste =
                || self.showing(&state.talon, self.due_in_talon(state), state.talon.stop.into()).first();
            let Some(card) = from_reserve.or(from_columns.first()).or_else(from_waste) else {
                return CardSet::EMPTY;
            };
            self.move_card(state, card, Target::Up);
        }
    }
}

/// Counted from the left, while the reserve lasts.
fn column_of(state: &State, card: Card) -> Option<usize> {
    let beneath = state.board.down_from(card);
    state.order.iter().position(|&bottom| beneath.contains(bottom))
}
