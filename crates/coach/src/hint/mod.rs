//! Fair hints: a move, its plan, its reason and the chance of winning, from the view of seen cards alone.

mod chance;
mod choice;
mod endgame;
mod progress;
mod reason;
#[cfg(test)]
mod tests;

use engine::{Move, Position, View};
use protocol::{Chance, Hint, Reason};
use solver::Verdict;

use self::endgame::{Endgame, Solution};
pub use self::progress::{start_of_round, towards_progress, turns_up_a_card};
use self::reason::{reason_for, ways_to_take};
use crate::analysis::slices::{finish, pause};
use crate::cache::Cache;
use crate::guess::hides_nothing;
use crate::planner::Planner;
use crate::relatives;

/// Gives hints. What it remembers saves time and never changes an answer.
#[derive(Default)]
pub struct Adviser {
    planner: Planner,
    endgame: Endgame,
    relatives: relatives::Planner,
    moves: Cache<View, Option<Move>>,
    chances: Cache<View, Chance>,
}

impl Adviser {
    /// The hint for a view, which is the same on every platform and whatever was asked before.
    pub fn hint(&mut self, view: &View) -> Hint {
        let plan = finish(self.plan(view));
        let mv = plan.first().copied();
        Hint { mv, reason: self.reason(view, &plan), plan, chance: self.chance(view) }
    }

    /// The hint's move alone, which is quicker to find.
    pub fn next_move(&mut self, view: &View) -> Option<Move> {
        self.moves.get(view).unwrap_or_else(|| {
            let mv = self.choose(view);
            self.moves.remember(view.clone(), mv)
        })
    }

    /// Follows hints until there is none, and gives the moves made.
    pub fn play_out(&mut self, position: &mut Position) -> Vec<Move> {
        std::iter::from_fn(|| {
            let mv = self.next_move(&position.view())?;
            position.play(mv).ok().map(|()| mv)
        })
        .collect()
    }

    /// The hints from here on, until one turns up an unseen card or shortens an open reserve. So the next hint's plan is the rest of this.
    pub(crate) async fn plan(&mut self, view: &View) -> Vec<Move> {
        let (mut view, mut plan) = (view.clone(), Vec::new());
        while let Some(mv) = self.next_move_in_slice(&view).await
            && let Ok(after) = view.sorted_guess().after(mv)
        {
            plan.push(mv);
            let before = view.sorted_guess();
            if turns_up_a_card(before, &after)
                || before.rule_set().open_reserve && before.reserve() != after.reserve()
            {
                break;
            }
            view = after.view();
        }
        plan
    }

    /// Ends the slice if it had to think.
    async fn next_move_in_slice(&mut self, view: &View) -> Option<Move> {
        if let Some(mv) = self.moves.get(view) {
            return mv;
        }
        let mv = self.next_move(view);
        pause().await;
        mv
    }

    fn reason(&mut self, view: &View, plan: &[Move]) -> Reason {
        let position = view.sorted_guess();
        if !plan.is_empty() && position.rule_set().stakes.is_none() && self.is_proved_lost(position) {
            return Reason::CannotBeWon;
        }
        // An unknown cost is the least, so a figure holds for every way of taking the card.
        let least_cost = || ways_to_take(position).map(|mv| finish(self.cost(view, mv))).min().flatten();
        reason_for(position, plan, least_cost)
    }

    fn is_proved_lost(&mut self, position: &Position) -> bool {
        if relatives::can_plan(position) {
            self.relatives.verdict(&start_of_round(position)) == Some(Verdict::Unwinnable)
        } else {
            hides_nothing(position) && self.endgame.solve(position) == Solution::Lost
        }
    }
}
