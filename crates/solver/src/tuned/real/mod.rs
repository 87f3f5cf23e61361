//! The real game as the search sees it: which states are the same, and what follows each.

mod autoplay;
pub mod line;
mod ordering;
pub mod play;

use self::play::{Play, shiftable};
use super::packed::{CardSet, Problem, State, StopSet, Ties};
use crate::depth_first::{Node, Status};
use crate::table::Key;

/// Taken off the priority of a play that has extra turns or shifts, or an unreal tie, to put it behind all plain plays.
const VARIATION_PENALTY: i32 = 100_000;

/// A state, and how it was reached.
#[derive(Clone, Copy)]
pub struct RealNode {
    pub state: State,
    /// None for the first state.
    pub play: Option<Play>,
    /// False if a tie after the play went another way than it really does.
    pub follows_real_order: bool,
}

impl Node for RealNode {
    type Game = Problem;
    type Untried = StopSet;

    fn key(&self, problem: &Problem) -> Key {
        let State { board, talon, order: [a, b, c, d], reserve } = self.state;
        let splits_columns = problem.variant.splits_columns;
        let stop_matters = problem.variant.autoplays_waste && {
            let halts = problem.halts(&self.state);
            talon.stops_until(halts).intersects(halts) || !talon.is_aligned()
        };
        let stop = if stop_matters { u64::from(talon.stop.0) + 1 } else { 0 };
        let is_ordered = problem.ties == Ties::Ordered && reserve > 0;
        let comparisons = [a < b, a < c, a < d, b < c, b < d, c < d].into_iter();
        let order =
            if is_ordered { comparisons.fold(0, |bits, less| bits << 1 | u64::from(less)) } else { 0 };
        let bottoms = if splits_columns && reserve == 0 { CardSet::EMPTY } else { board.bottoms };
        let crossings = if splits_columns && !is_ordered { CardSet::EMPTY } else { board.crossings() };
        // No card is both up and a bottom, and the first word tells which it is.
        [board.in_columns.bits() | stop << 52, (board.up | bottoms).bits() | order << 52, crossings.bits()]
    }

    fn status(&self, problem: &Problem, value: Option<u16>) -> Status<StopSet> {
        let State { board, talon, .. } = &self.state;
        match value {
            Some(value) => talon.status_after_losses(value),
            None if problem.visits_all => Status::Open(talon.stops()),
            None if problem.goal.is_met(&self.state) => Status::Won,
            None if problem.can_deadlock() && board.is_deadlocked(CardSet::EMPTY) => Status::Lost,
            None => Status::Open(talon.stops()),
        }
    }

    fn merge_loss(&self, _: &Problem, value: Option<u16>) -> u16 {
        self.state.talon.merge_loss(value)
    }

    fn expand(&self, problem: &Problem, untried: StopSet, mut offer: impl FnMut(RealNode, i32)) {
        let state = &self.state;
        let talon = problem.talon_cards(&state.board, state.reserve);
        let halts = problem.halts(state);
        let reachable = state.talon.stops_until(halts);
        let shifts_matter =
            problem.ties == Ties::Ordered && problem.variant.splits_columns && state.reserve > 0;
        let arrangements = if shifts_matter { 1 << shiftable(&state.board).len() } else { 1 };
        problem.plays(state, untried & reachable, problem.cards_to_move(state), |play| {
            for extra_shifts in 0..arrangements {
                let play = Play { extra_shifts, ..play };
                let stop_matters = self.offer_outcomes(problem, play, &mut offer);
                if stop_matters && !talon.contains(play.card) {
                    for stop in reachable.without(halts | state.talon.stop) {
                        self.offer_outcomes(problem, Play { stop: Some(stop), ..play }, &mut offer);
                    }
                }
            }
        });
    }
}

impl RealNode {
    pub fn root(state: State) -> RealNode {
        RealNode { state, play: None, follows_real_order: true }
    }

    /// Offers each outcome of a play. Returns true if it matters at which stop the play is made, because it may have
    /// made a halt.
    fn offer_outcomes(&self, problem: &Problem, play: Play, offer: &mut impl FnMut(RealNode, i32)) -> bool {
        let before = &self.state;
        let mut stop_matters = false;
        let mut offer = |state: State, follows_real_order: bool| {
            stop_matters |= problem.variant.autoplays_waste
                && state.board.up != before.board.up
                && (state.talon.len() < before.talon.len() || !problem.due_in_talon(&state).is_empty());
            let penalties = i32::from(play.extra_shifts != 0)
                + i32::from(play.stop.is_some())
                + 3 * i32::from(!follows_real_order);
            let priority = problem.priority(before, play, &state) - penalties * VARIATION_PENALTY;
            offer(RealNode { state, play: Some(play), follows_real_order }, priority);
        };
        let mut unsettled = *before;
        problem.make(&mut unsettled, play, &mut |_| {});
        let mut real = unsettled;
        let had_tie = problem.settle(&mut real);
        offer(real, true);
        if had_tie && problem.ties == Ties::AnyOutcome {
            let differs = |other: &State| (other.board, other.talon) != (real.board, real.talon);
            problem.outcomes(unsettled).into_iter().filter(differs).for_each(|other| offer(other, false));
        }
        stop_matters
    }
}
