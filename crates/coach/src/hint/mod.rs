//! Fair hints: a move, its plan, its reason and the chance of winning, from the view of seen cards alone.

mod chance;
mod detour;
mod harm;
mod holding;
mod intention;
mod places;
mod reason;
mod regrouping;
#[cfg(test)]
mod tests;

use engine::{Move, Position, View};
use protocol::{Chance, Hint, HintMove, Reason};

pub use self::detour::LosingMoves;
use self::reason::{deeper_reason, plain_reason};
use crate::analysis::slices::{finish, pause};
use crate::cache::Cache;
use crate::planner::Planners;
use crate::progress::{is_in_round, turns_up_a_card};

/// Gives hints in any [`Mode`](engine::Mode). What it remembers saves time and never changes an answer.
#[derive(Default)]
pub struct Adviser {
    planners: Planners,
    moves: Cache<View, Option<Move>>,
    chances: Cache<View, Chance>,
    /// With every card known, so only for a [detour](Adviser::detour). By the start of a round.
    proved_lost: Cache<Position, bool>,
}

impl Adviser {
    /// The hint for a view, which is the same on every platform and whatever was asked before.
    pub fn hint(&mut self, view: &View) -> Hint {
        finish(self.hint_in_slices(view))
    }

    pub(crate) async fn hint_in_slices(&mut self, view: &View) -> Hint {
        let (plan, chance) = (self.plan(view).await, self.chance_in_slices(view).await);
        let mut reason = self.plain_reason(view, &plan);
        if reason.is_none() && plan[0] == Move::Turn {
            reason = self.reason_to_hold(view, &plan).await;
        }
        let reason = reason.unwrap_or_else(|| deeper_reason(view.sorted_guess(), &plan));
        Hint { mv: plan.first().copied(), reason, plan, chance }
    }

    /// As much of the hint as one search gives.
    pub fn hint_move(&mut self, view: &View) -> HintMove {
        let mut moves = Vec::from_iter(self.next_move(view));
        // One search answers for a whole round, so it takes no other to find the card that the turns are for.
        let mut turned = view.sorted_guess().clone();
        while moves.last() == Some(&Move::Turn) && is_in_round(&turned) && turned.play(Move::Turn).is_ok() {
            let Some(mv) = self.next_move(&turned.view()) else { break };
            moves.push(mv);
        }
        HintMove { mv: moves.first().copied(), reason: self.plain_reason(view, &moves) }
    }

    /// The hint's move alone.
    pub fn next_move(&mut self, view: &View) -> Option<Move> {
        self.moves.get(view).unwrap_or_else(|| {
            let mv = self.planners.for_view(view).next_move(view);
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

    /// The hints from here on, until one turns up an unseen card or shortens an open reserve. So the next hint's plan is
    /// the rest of this.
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
    pub(crate) async fn next_move_in_slice(&mut self, view: &View) -> Option<Move> {
        if let Some(mv) = self.moves.get(view) {
            return mv;
        }
        let mv = self.next_move(view);
        pause().await;
        mv
    }

    fn plain_reason(&mut self, view: &View, first_moves: &[Move]) -> Option<Reason> {
        let position = view.sorted_guess();
        let is_played_to_win = position.rule_set().stakes.is_none();
        if !first_moves.is_empty() && is_played_to_win && self.planners.for_view(view).is_proved_lost(view) {
            return Some(Reason::CannotBeWon);
        }
        plain_reason(position, first_moves)
    }
}
