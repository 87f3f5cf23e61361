//! The planner for Canfield itself, classic or relaxed. `docs/coach.md` explains it.

mod choice;
mod endgame;
mod evaluator;
mod foresight;
mod lookahead;
mod strength;
#[cfg(feature = "train")]
pub mod training;
mod trials;

use bitboard::{Setup, State};
use engine::{Move, Position, View};
use protocol::Chance;

use self::endgame::{Endgame, Solution};
use self::evaluator::Evaluator;
pub use self::foresight::{Foresight, glance};
use self::lookahead::{Lookahead, Plan};
pub use self::strength::Strength;
use self::trials::Trials;
use super::{Planner, setup_of};
use crate::cache::Cache;
use crate::guess::{guesses, hides_nothing};

/// The evaluator has learned the chances of quick play, and the hints do better at every card that is still
/// hidden in the reserve. Each raises the odds by this share, which was chosen on deals 500000001 to 500000200.
const GAIN: f32 = 0.04;

pub struct CanfieldPlanner {
    strength: Strength,
    lookahead: Lookahead,
    trials: Trials,
    endgame: Endgame,
    plans: Cache<(Setup, State), Plan>,
}

impl Default for CanfieldPlanner {
    fn default() -> CanfieldPlanner {
        CanfieldPlanner::new(Strength::FULL)
    }
}

impl Planner for CanfieldPlanner {
    fn next_move(&mut self, view: &View) -> Option<Move> {
        let position = view.sorted_guess();
        if hides_nothing(position)
            && let Solution::Win(mv) = self.endgame.solve(position)
        {
            mv
        } else if position.unseen_stock() > 0 {
            Some(self.obvious_move(view).unwrap_or(Move::Turn))
        } else {
            self.planned_move(position)
        }
    }

    fn chance(&mut self, view: &View) -> Option<Chance> {
        let position = view.sorted_guess();
        if !hides_nothing(position) {
            return (position.unseen_stock() > 0).then(|| self.over_guessed_stocks(view, None));
        }
        Some(match self.endgame.solve(position) {
            Solution::Win(_) => Chance::WON,
            Solution::Lost => Chance::LOST,
            Solution::Undecided => {
                let (setup, state) = with_stock_known(position);
                Chance::estimated(self.plan(&setup, &setup.at_next_choice(&state)).chance)
            }
        })
    }

    fn chance_after(&mut self, view: &View, mv: Move) -> Option<Chance> {
        let position = view.sorted_guess();
        if position.unseen_stock() > 0 {
            return Some(self.over_guessed_stocks(view, Some(mv)));
        }
        let (setup, state) = with_stock_known(position);
        let after =
            Some(setup.after_move(position, &state, mv)).filter(|after| setup.awaits_reserve_card(after))?;
        let rating = self.trials.with_each_next_card(&mut self.lookahead, &setup, &after).value;
        Some(Chance::estimated(with_gain(rating, &setup, &after)))
    }

    fn is_proved_lost(&mut self, view: &View) -> bool {
        hides_nothing(view.sorted_guess()) && self.endgame.solve(view.sorted_guess()) == Solution::Lost
    }
}

impl CanfieldPlanner {
    pub fn new(strength: Strength) -> CanfieldPlanner {
        CanfieldPlanner {
            strength,
            lookahead: Lookahead::new(Evaluator::default()),
            trials: Trials::new(strength),
            endgame: Endgame::new(strength.endgame),
            plans: Cache::default(),
        }
    }

    /// The best of the plans that the evaluator shortlists, by their trials.
    fn plan(&mut self, setup: &Setup, state: &State) -> Plan {
        let key = (setup.clone(), *state);
        self.plans.get(&key).unwrap_or_else(|| {
            let plans = self.lookahead.shortlist(setup, state, self.strength.root, self.strength.shortlist);
            let plan = self.trials.winner(&mut self.lookahead, setup, plans);
            self.plans.remember(key, plan)
        })
    }

    /// The mean chance, after `first` if there is one. The guesses depend only on the view, so moves compare fairly.
    fn over_guessed_stocks(&mut self, view: &View, first: Option<Move>) -> Chance {
        let Strength { glance, stock_guesses, .. } = self.strength;
        let chances = guesses(view).take(stock_guesses).map(|guess| {
            let (setup, state) = with_stock_known(&guess);
            let state = first.map_or(state, |mv| setup.after_move(&guess, &state, mv));
            with_gain(self.lookahead.chance(&setup, &state, glance), &setup, &state)
        });
        Chance::estimated(chances.sum::<f32>() / stock_guesses as f32)
    }
}

/// For a position whose stock has been seen or guessed, which leaves only the order of the reserve unknown.
fn with_stock_known(position: &Position) -> (Setup, State) {
    let (setup, state) = setup_of(position);
    (showing_reserve_top(&setup, &state), state)
}

/// Hides the reserve under its top card. A single card there is no secret: it is the only one that has not been seen.
fn showing_reserve_top(setup: &Setup, state: &State) -> Setup {
    setup.hiding(if state.reserve > 2 { state.reserve - 1 } else { 0 }, false)
}

fn with_gain(estimate: f32, setup: &Setup, state: &State) -> f32 {
    let raised = estimate * (1.0 + GAIN * setup.hidden_reserve(state).len() as f32);
    raised / (raised + 1.0 - estimate)
}
