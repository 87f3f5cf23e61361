//! Move ordering: which macro move to try first. Nothing here can change a verdict, only how soon it comes.
//!
//! The weights were fitted to the node counts of winnable deals, and rounded.

use super::macro_move::{MacroMove, Target};
use crate::packed::cards::{Cards, children, each, twins};
use crate::packed::{Problem, State};

impl Problem {
    /// Higher is likelier to win.
    pub fn priority(&self, before: &State, macro_move: MacroMove, after: &State) -> i32 {
        let weigh = |weight: i32, cards: Cards| if cards == 0 { 0 } else { weight };
        let card = macro_move.card();
        let from_talon = card & self.talon(&before.board, before.reserve) != 0;
        // Moving one of these takes a card off the reserve.
        let waiting = after.board.bottoms | self.reserve_top(after.reserve);

        let freed = i32::from(before.reserve - after.reserve);
        let kind = match macro_move.target {
            Target::Up if card & self.safe(&before.board) != 0 => 330,
            Target::Up if from_talon => 220,
            Target::Up => 160,
            Target::Space => 290,
            Target::Onto(_) if from_talon => {
                let opens_place = weigh(230, children(card) & waiting);
                let takes_place = weigh(260, twins(card) & (waiting | self.reserve(after.reserve)));
                opens_place - takes_place - weigh(80, card & before.board.fitting())
            }
            Target::Onto(_) => -40,
        };
        let timing = if from_talon { self.timing(before, card) } else { 0 };
        470 * freed + kind + timing + 150 * self.ready_to_go_up(after)
    }

    /// Taking a late card leaves the packets before it as they are, and a card out of alignment may not show again.
    fn timing(&self, state: &State, card: Cards) -> i32 {
        let stop = state.talon.stop_of(self.place(card));
        if self.variant.draws_one {
            return -i32::from(state.talon.turns_to(stop));
        }
        10 * (i32::from(stop) - 12) + if stop.is_multiple_of(3) { 0 } else { 170 }
    }

    /// How many talon cards fit their foundation and can be turned up.
    fn ready_to_go_up(&self, state: &State) -> i32 {
        if self.variant.draws_one {
            return 0;
        }
        let fitting = state.board.fitting() & self.talon(&state.board, state.reserve);
        each(self.showing(&state.talon, fitting, state.talon.stops(0))).count() as i32
    }
}
