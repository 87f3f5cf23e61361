//! Fair hints: a move, its plan, its reason and the chance of winning, from the view of seen cards alone.

mod chance;
mod detour;
mod reason;
#[cfg(test)]
mod tests;

use engine::{Move, Position, View};
use protocol::{Chance, Cost, Hint, HintMove, Reason};

pub use self::detour::LosingMoves;
use self::reason::{deeper_reason, plain_reason, ways_to_take};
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
    costs_in_cards: Cache<(View, Move), Cost>,
    /// With every card known, so only for a [detour](Adviser::detour). By the start of a round.
    proved_lost: Cache<Position, bool>,
}

impl Adviser {
    /// The hint for a view, which is the same on every platform and whatever was asked before.
    pub fn hint(&mut self, view: &View) -> Hint {
        finish(self.hint_in_slices(view))
    }

    /// Each slice ends with something more remembered, so one that is dropped and begun again gets further.
    pub(crate) async fn hint_in_slices(&mut self, view: &View) -> Hint {
        let (plan, chance) = (self.plan(view).await, self.chance_in_slices(view).await);
        let reason = match self.plain_reason(view, &plan) {
            Some(reason) => reason,
            None if plan[0] == Move::Turn => {
                deeper_reason(view.sorted_guess(), &plan, self.cost_of_taking(view).await)
            }
            None => deeper_reason(view.sorted_guess(), &plan, None),
        };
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

    /// The least that playing the top waste card costs, so that the figure holds for every way of playing it. None if it
    /// has no play, or if the cost of one cannot be told.
    async fn cost_of_taking(&mut self, view: &View) -> Option<Cost> {
        let mut costs = Vec::new();
        for mv in ways_to_take(view.sorted_guess()) {
            costs.push(self.cost(view, mv).await?);
        }
        costs.into_iter().min_by_key(|cost| cost.told())
    }
}
