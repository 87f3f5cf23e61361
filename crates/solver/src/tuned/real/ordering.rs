//! Which play to try first. Nothing here can change a verdict, only how soon it comes.
//!
//! The weights were fitted to the node counts of winnable deals, and rounded.

use super::play::{Play, Target};
use crate::tuned::packed::cards::children;
use crate::tuned::packed::{Card, Problem, State};

impl Problem {
    /// Higher is likelier to win.
    pub fn priority(&self, before: &State, Play { card, to, .. }: Play, after: &State) -> i32 {
        let from_talon = self.talon_cards(&before.board, before.reserve).contains(card);
        let left_reserve = i32::from(before.reserve - after.reserve);
        let kind = match to {
            Target::Up if self.safe(&before.board).contains(card) => 330,
            Target::Up if from_talon => 220,
            Target::Up => 160,
            Target::Space => 290,
            Target::On(_) if from_talon => {
                // Moving one of these takes a card off the reserve.
                let waiting = after.board.bottoms | self.reserve_top_set(after.reserve);
                let gives_a_parent = children(card).intersects(waiting);
                let takes_a_parent = (waiting | self.reserve_cards(after.reserve)).contains(card.twin());
                let could_go_up = before.board.next_up().contains(card);
                230 * i32::from(gives_a_parent)
                    - 260 * i32::from(takes_a_parent)
                    - 80 * i32::from(could_go_up)
            }
            Target::On(_) => -40,
        };
        let timing = if from_talon { self.timing(before, card) } else { 0 };
        470 * left_reserve + kind + timing + 150 * self.ready_to_go_up(after)
    }

    /// Taking a late card leaves the packets before it as they are, and a card that is not aligned may not show again.
    fn timing(&self, state: &State, card: Card) -> i32 {
        let stop = self.stop_of(&state.talon, card);
        if self.variant.draws_one {
            return -i32::from(state.talon.turns_to(stop));
        }
        10 * (i32::from(stop.0) - 12) + if stop.0.is_multiple_of(3) { 0 } else { 170 }
    }

    /// How many talon cards fit their foundation and can be turned up.
    fn ready_to_go_up(&self, state: &State) -> i32 {
        if self.variant.draws_one {
            return 0;
        }
        let fitting = state.board.next_up() & self.talon_cards(&state.board, state.reserve);
        self.showing(&state.talon, fitting, state.talon.stops()).iter().count() as i32
    }
}
