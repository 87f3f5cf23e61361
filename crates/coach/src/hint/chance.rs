//! The fair chance of winning by following the hints, and how much of it a move gives up.

use engine::{Move, Position, View};
use protocol::Chance;

use super::Adviser;
use super::choice::unplanned;
use super::endgame::Solution;
use super::progress::start_of_round;
use crate::analysis::slices::{finish, pause};
use crate::guess::{guesses, hides_nothing};
use crate::packed::PackedPosition;
use crate::relatives;

/// The evaluator has learned the chances of quick play, and the hints do better at every card that is still
/// hidden in the reserve. Each raises the odds by this share, which was chosen on deals 500000001 to 500000200.
const GAIN: f32 = 0.04;

impl Adviser {
    /// The hint's chance alone.
    pub fn chance(&mut self, view: &View) -> Chance {
        finish(self.chance_in_slices(view))
    }

    pub(crate) async fn chance_in_slices(&mut self, view: &View) -> Chance {
        if let Some(chance) = self.chances.get(view) {
            return chance;
        }
        let position = view.sorted_guess();
        let chance = match PackedPosition::of(position) {
            None if relatives::can_plan(position) => self.relatives.chance(view).unwrap_or_default(),
            None => self.share_won_unplanned(view),
            Some(packed) if hides_nothing(position) => match self.endgame.solve(position) {
                Solution::Win(_) => Chance::WON,
                Solution::Lost => Chance::LOST,
                Solution::Undecided => Chance::estimated(self.planner.plan(&packed.at_next_choice()).chance),
            },
            Some(_) if position.unseen_stock() > 0 => self.over_guessed_stocks(view, None),
            Some(_) => self.at_end_of_plan(start_of_round(position)).await.unwrap_or(Chance::LOST),
        };
        pause().await;
        self.chances.remember(view.clone(), chance)
    }

    /// How much chance a legal move gives up against the hint, before any card that it turns up is seen.
    /// None if that cannot be told.
    pub(crate) async fn cost(&mut self, view: &View, mv: Move) -> Option<Chance> {
        let position = view.sorted_guess();
        if relatives::can_plan(position) {
            return self.cost_in_relative(view, mv).await;
        }
        let (packed, after) = (PackedPosition::of(position)?, position.after(mv).ok()?);
        let packed_after = packed.after_move(position, mv);
        let is_idle = mv == Move::Turn && packed_after.at_next_choice() == packed.at_next_choice();
        let is_looking = mv == Move::Turn && position.unseen_stock() > 0 && !hides_nothing(position);
        if is_idle || is_looking {
            return Some(Chance(0));
        }
        if hides_nothing(position) {
            return match (self.endgame.solve(position), self.endgame.solve(&after)) {
                (Solution::Win(_), Solution::Lost) => Some(Chance::WON),
                (Solution::Lost, _) | (_, Solution::Win(_)) => Some(Chance(0)),
                _ => None,
            };
        }
        let Some(hint) = self.next_move_in_slice(view).await.filter(|&hint| hint != mv) else {
            return Some(Chance(0));
        };
        let (best, kept) = if position.unseen_stock() > 0 {
            (self.over_guessed_stocks(view, Some(hint)), self.over_guessed_stocks(view, Some(mv)))
        } else if packed_after.awaits_reveal() {
            (self.chance_in_slices(view).await, self.before_reveal(&packed_after))
        } else {
            (self.chance_in_slices(view).await, self.chance_in_slices(&after.view()).await)
        };
        Some(Chance(best.0.saturating_sub(kept.0)))
    }

    async fn cost_in_relative(&mut self, view: &View, mv: Move) -> Option<Chance> {
        if self.next_move_in_slice(view).await == Some(mv) {
            return Some(Chance(0));
        }
        let (best, kept) = (self.chance_in_slices(view).await, self.relatives.chance_after(view, mv)?);
        let is_undecided = |chance| chance != Chance::WON && chance != Chance::LOST;
        let is_by_proof =
            hides_nothing(view.sorted_guess()) && view.sorted_guess().rule_set().stakes.is_none();
        (!is_by_proof || !is_undecided(best) && !is_undecided(kept))
            .then(|| Chance(best.0.saturating_sub(kept.0)))
    }

    /// None if the plan turns up no card, and so cannot win.
    async fn at_end_of_plan(&mut self, mut position: Position) -> Option<Chance> {
        let plan = self.plan(&position.view()).await;
        let (&last, before) = plan.split_last()?;
        position.play_all(before).ok()?;
        let end = PackedPosition::of(&position)?.after_move(&position, last);
        end.awaits_reveal().then(|| self.before_reveal(&end))
    }

    fn before_reveal(&mut self, waiting: &PackedPosition) -> Chance {
        Chance::estimated(with_gain(self.planner.rating(waiting), waiting))
    }

    /// The mean chance, after `first` if there is one. The guesses depend only on the view, so moves compare fairly.
    fn over_guessed_stocks(&mut self, view: &View, first: Option<Move>) -> Chance {
        let count = self.planner.strength.stock_guesses;
        let chances = guesses(view).take(count).filter_map(|guess| {
            let packed = PackedPosition::of(&guess)?;
            let packed = first.map_or(packed, |mv| packed.after_move(&guess, mv));
            Some(with_gain(self.planner.glance(&packed), &packed))
        });
        Chance::estimated(chances.sum::<f32>() / count as f32)
    }

    /// Where neither planner knows the rules, guesses are played to their ends.
    fn share_won_unplanned(&self, view: &View) -> Chance {
        let count = self.planner.strength.stock_guesses;
        let wins = guesses(view).take(count).filter(|guess| {
            let mut position = guess.clone();
            while unplanned(&position).is_some_and(|mv| position.play(mv).is_ok()) {}
            position.is_won()
        });
        Chance((1000 * wins.count() / count) as u16)
    }
}

fn with_gain(estimate: f32, packed: &PackedPosition) -> f32 {
    let raised = estimate * (1.0 + GAIN * packed.hidden.count_ones() as f32);
    raised / (raised + 1.0 - estimate)
}
