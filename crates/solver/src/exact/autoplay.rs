//! What follows a move unasked.

use super::macro_move::Target;
use crate::packed::cards::{Cards, each, first, several, successors};
use crate::packed::{Problem, State, Stops};

impl Problem {
    /// The stops at which the top waste card goes up unasked.
    pub fn halts(&self, state: &State) -> Stops {
        each(self.due_in_talon(state))
            .fold(0, |halts, card| halts | 1 << state.talon.stop_of(self.place(card)))
    }

    /// The talon cards that go up as soon as they show.
    pub fn due_in_talon(&self, state: &State) -> Cards {
        if self.variant.autoplays_waste {
            self.safe(&state.board) & self.talon(&state.board, state.reserve)
        } else {
            0
        }
    }

    /// Makes every auto-play, and tells whether the order of the columns had to decide between two.
    pub fn settle(&self, state: &mut State) -> bool {
        let mut tied = false;
        while let Some(due) = self.settle_until_tie(state) {
            tied = true;
            let column = |&card: &Cards| {
                let beneath = state.board.down_from(card);
                state.order.iter().position(|bottom| beneath >> bottom & 1 == 1)
            };
            let leftmost = each(due).min_by_key(column).unwrap_or_default();
            self.move_card(state, leftmost, Target::Up);
        }
        tied
    }

    /// Every state that auto-play could end in, were the columns looked at in any order.
    pub fn outcomes(&self, unsettled: State) -> Vec<State> {
        let mut seen = vec![unsettled];
        let mut outcomes = Vec::new();
        let mut next = 0;
        while let Some(mut state) = seen.get(next).copied() {
            next += 1;
            let Some(due) = self.settle_until_tie(&mut state) else {
                outcomes.push(state);
                continue;
            };
            // A card that neither empties a column nor makes a reserve card fit can go first in every order.
            let harmless = each(due & !state.board.bottoms)
                .find(|&card| successors(card) & self.reserve(state.reserve) == 0);
            for card in each(harmless.unwrap_or(due)) {
                let mut after = state;
                self.move_card(&mut after, card, Target::Up);
                if !seen.contains(&after) {
                    seen.push(after);
                }
            }
        }
        outcomes
    }

    /// Makes auto-plays until none is left, or several column cards are due while the reserve lasts.
    fn settle_until_tie(&self, state: &mut State) -> Option<Cards> {
        if !self.variant.autoplay {
            return None;
        }
        loop {
            let from_reserve = state.board.fitting() & self.reserve_top(state.reserve);
            let from_columns = self.safe(&state.board) & state.board.laid;
            let card = if from_reserve != 0 {
                from_reserve
            } else if several(from_columns) && state.reserve > 0 {
                return Some(from_columns);
            } else if from_columns != 0 {
                first(from_columns)
            } else {
                let waste_top = 1 << state.talon.waste;
                each(self.showing(&state.talon, self.due_in_talon(state), waste_top)).next()?
            };
            self.move_card(state, card, Target::Up);
        }
    }
}
