//! The real game as the search sees it: which states are the same, and what follows each.

mod autoplay;
pub mod line;
pub mod macro_move;
mod ordering;

use macro_move::{MacroMove, shiftable};

use crate::packed::cards::{each, index};
use crate::packed::{Problem, State, Stops, Talon, Ties};
use crate::search::{Key, Node};

/// Taken off the priority of a macro move's variations, to put them behind all plain macro moves.
const VARIATION_PENALTY: i32 = 100_000;

/// A state, and how it was reached.
#[derive(Clone, Copy)]
pub struct ExactNode {
    pub state: State,
    pub macro_move: Option<MacroMove>,
    /// False when a tie went another way than it really does.
    pub is_real: bool,
}

impl Node for ExactNode {
    fn key(&self, problem: &Problem) -> Key {
        let State { board, talon, order: [a, b, c, d], reserve } = self.state;
        let waste_matters = problem.variant.autoplays_waste && {
            let halts = problem.halts(&self.state);
            talon.stops(halts) & halts != 0 || !talon.is_aligned()
        };
        let waste = if waste_matters { u64::from(talon.waste) + 1 } else { 0 };
        let ordered = problem.ties == Ties::Ordered && reserve > 0;
        let comparisons = [a < b, a < c, a < d, b < c, b < d, c < d].into_iter();
        let order = if ordered { comparisons.fold(0, |bits, less| bits << 1 | u64::from(less)) } else { 0 };
        let bottoms = if problem.variant.splits_columns && reserve == 0 { 0 } else { board.bottoms };
        let crossings = if problem.variant.splits_columns && !ordered { 0 } else { board.crossings() };
        [board.laid | waste << 52, board.up | bottoms | order << 52, crossings]
    }

    fn talon(&self) -> &Talon {
        &self.state.talon
    }

    fn is_won(&self, problem: &Problem) -> bool {
        problem.goal.is_met(&self.state)
    }

    fn is_deadlocked(&self, problem: &Problem) -> bool {
        problem.can_deadlock() && self.state.board.is_deadlocked(0)
    }

    fn expand(&self, problem: &Problem, stops: Stops, mut offer: impl FnMut(ExactNode, i32)) {
        let state = &self.state;
        let talon = problem.talon(&state.board, state.reserve);
        let halts = problem.halts(state);
        let reachable = state.talon.stops(halts);
        let shifts_matter =
            problem.ties == Ties::Ordered && problem.variant.splits_columns && state.reserve > 0;
        let arrangements = if shifts_matter { 1 << shiftable(&state.board).count_ones() } else { 1 };
        problem.macro_moves(state, stops & reachable, problem.cards_to_move(state), |macro_move| {
            for shifts in 0..arrangements {
                let macro_move = MacroMove { shifts, ..macro_move };
                if self.try_macro_move(problem, macro_move, &mut offer) && macro_move.card() & talon == 0 {
                    for stop in each(reachable & !halts & !(1 << state.talon.waste)) {
                        self.try_macro_move(
                            problem,
                            MacroMove { stop: Some(index(stop)), ..macro_move },
                            &mut offer,
                        );
                    }
                }
            }
        });
    }
}

impl ExactNode {
    pub fn root(state: State) -> ExactNode {
        ExactNode { state, macro_move: None, is_real: true }
    }

    /// Offers each outcome of a macro move, and tells whether it matters at which stop the macro move is made.
    fn try_macro_move(
        &self,
        problem: &Problem,
        macro_move: MacroMove,
        offer: &mut impl FnMut(ExactNode, i32),
    ) -> bool {
        let before = &self.state;
        let mut stop_matters = false;
        let mut offer = |state: State, is_real: bool| {
            stop_matters |= problem.variant.autoplays_waste
                && state.board.up != before.board.up
                && (state.talon.len() < before.talon.len() || problem.due_in_talon(&state) != 0);
            let penalties = i32::from(macro_move.shifts != 0)
                + i32::from(macro_move.stop.is_some())
                + 3 * i32::from(!is_real);
            let priority = problem.priority(before, macro_move, &state) - penalties * VARIATION_PENALTY;
            offer(ExactNode { state, macro_move: Some(macro_move), is_real }, priority);
        };
        let mut unsettled = *before;
        problem.make(&mut unsettled, macro_move, &mut |_| {});
        let mut real = unsettled;
        let tied = problem.settle(&mut real);
        offer(real, true);
        if tied && problem.ties == Ties::AnyOutcome {
            let differs = |other: &State| (other.board, other.talon) != (real.board, real.talon);
            problem.outcomes(unsettled).into_iter().filter(differs).for_each(|other| offer(other, false));
        }
        stop_matters
    }
}
