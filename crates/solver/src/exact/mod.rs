//! The real game as the search sees it: which states are the same, and what follows each.

use crate::cards::{Cards, DECK, each, first, index};
use crate::game::{Game, State, Ties};
use crate::steps::{Step, shiftable};
use crate::table::Key;
use crate::talon::{Stops, Talon};
use crate::walk::Node;

/// Taken off the promise of a step's variations, to put them behind all plain steps.
const LAST_RESORT: i32 = 100_000;

/// A state, and how it was reached.
#[derive(Clone, Copy)]
pub struct Exact {
    pub state: State,
    pub step: Option<Step>,
    /// False when a tie went another way than it really does.
    pub is_real: bool,
}

impl Node for Exact {
    fn key(&self, game: &Game) -> Key {
        let State { layout, talon, order: [a, b, c, d], reserve } = self.state;
        let waste_matters = game.autoplays_waste && {
            let halts = game.halts(&self.state);
            talon.stops(halts) & halts != 0 || !talon.in_rhythm()
        };
        let waste = if waste_matters { u64::from(talon.waste) + 1 } else { 0 };
        let ordered = game.ties == Ties::Ordered && reserve > 0;
        let comparisons = [a < b, a < c, a < d, b < c, b < d, c < d].into_iter();
        let order = if ordered { comparisons.fold(0, |bits, less| bits << 1 | u64::from(less)) } else { 0 };
        let bottoms = if game.relaxed && reserve == 0 { 0 } else { layout.bottoms };
        let crossings = if game.relaxed && !ordered { 0 } else { layout.crossings() };
        [layout.laid | waste << 52, layout.up | bottoms | order << 52, crossings]
    }

    fn talon(&self) -> &Talon {
        &self.state.talon
    }

    fn is_won(&self, _: &Game) -> bool {
        self.state.is_won()
    }

    fn is_deadlocked(&self, game: &Game) -> bool {
        game.can_deadlock() && self.state.layout.is_deadlocked(0)
    }

    fn expand(&self, game: &Game, stops: Stops, mut offer: impl FnMut(Exact, i32)) {
        let state = &self.state;
        let talon = game.talon(&state.layout, state.reserve);
        let halts = game.halts(state);
        let reachable = state.talon.stops(halts);
        let shifts_matter = game.ties == Ties::Ordered && game.relaxed && state.reserve > 0;
        let arrangements = if shifts_matter { 1 << shiftable(&state.layout).count_ones() } else { 1 };
        game.steps(state, stops & reachable, self.cards_to_move(game), |step| {
            for shifts in 0..arrangements {
                let step = Step { shifts, ..step };
                if self.try_step(game, step, &mut offer) && step.card() & talon == 0 {
                    for stop in each(reachable & !halts & !(1 << state.talon.waste)) {
                        self.try_step(game, Step { stop: Some(index(stop)), ..step }, &mut offer);
                    }
                }
            }
        });
    }
}

impl Exact {
    pub fn first(state: State) -> Exact {
        Exact { state, step: None, is_real: true }
    }

    /// Any card, unless auto-play is off and there is one that may as well go up now.
    fn cards_to_move(&self, game: &Game) -> Cards {
        let State { layout, reserve, .. } = &self.state;
        let talon = if game.draws_one { game.talon(layout, *reserve) } else { 0 };
        let never_needed = game.safe(layout) & (layout.laid | game.reserve_top(*reserve) | talon);
        if game.autoplay || never_needed == 0 { DECK } else { first(never_needed) }
    }

    /// Offers each outcome of a step, and tells whether it matters at which stop the step is made.
    fn try_step(&self, game: &Game, step: Step, offer: &mut impl FnMut(Exact, i32)) -> bool {
        let before = &self.state;
        let mut stop_matters = false;
        let mut offer = |state: State, is_real: bool| {
            stop_matters |= game.autoplays_waste
                && state.layout.up != before.layout.up
                && (state.talon.len() < before.talon.len() || game.due_in_talon(&state) != 0);
            let oddities =
                i32::from(step.shifts != 0) + i32::from(step.stop.is_some()) + 3 * i32::from(!is_real);
            let promise = game.promise(before, step, &state) - oddities * LAST_RESORT;
            offer(Exact { state, step: Some(step), is_real }, promise);
        };
        let mut unsettled = *before;
        game.make(&mut unsettled, step, &mut |_| {});
        let mut real = unsettled;
        let tied = game.settle(&mut real);
        offer(real, true);
        if tied && game.ties == Ties::AnyOutcome {
            let differs = |other: &State| (other.layout, other.talon) != (real.layout, real.talon);
            game.outcomes(unsettled).into_iter().filter(differs).for_each(|other| offer(other, false));
        }
        stop_matters
    }
}
