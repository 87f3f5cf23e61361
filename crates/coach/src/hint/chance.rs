//! The fair chance of winning by following the hints, and how much of it a move gives up.

use engine::{Move, Position, View};
use protocol::{Chance, Cost};

use super::Adviser;
use crate::analysis::slices::{finish, pause};
use crate::guess::hides_nothing;
use crate::progress::{is_turn_free, start_of_round};

impl Adviser {
    /// The hint's chance alone.
    pub fn chance(&mut self, view: &View) -> Chance {
        finish(self.chance_in_slices(view))
    }

    pub(crate) async fn chance_in_slices(&mut self, view: &View) -> Chance {
        if let Some(chance) = self.chances.get(view) {
            return chance;
        }
        let chance = match self.planners.for_view(view).chance(view) {
            Some(chance) => chance,
            None => self.at_end_of_plan(start_of_round(view.sorted_guess())).await.unwrap_or(Chance::LOST),
        };
        self.chances.remember(view.clone(), chance);
        pause().await;
        chance
    }

    /// What a legal move gives up against the hint, before any card that it turns up is seen. None if that cannot be told.
    pub(crate) async fn cost(&mut self, view: &View, mv: Move) -> Option<Cost> {
        let position = view.sorted_guess();
        if mv == Move::Turn && is_turn_free(position) {
            return Some(Cost::default());
        }
        let Some(hint) = self.next_move_in_slice(view).await.filter(|&hint| hint != mv) else {
            return Some(Cost::default());
        };
        let drop = |best: Chance, kept: Chance| Chance(best.0.saturating_sub(kept.0));
        // With nothing hidden, a game is either won or lost, and only the solver's proofs count.
        if hides_nothing(position) && position.rule_set().stakes.is_none() {
            let after = position.after(mv).ok()?.view();
            let (best, kept) = (self.chance_in_slices(view).await, self.chance_in_slices(&after).await);
            let is_proved =
                matches!((best, kept), (Chance::WON, Chance::LOST) | (Chance::LOST, _) | (_, Chance::WON));
            return is_proved.then(|| Cost { chance: drop(best, kept), cards: None });
        }
        let planner = self.planners.for_view(view);
        if let [Some(best), Some(kept)] = [hint, mv].map(|mv| planner.chance_and_cards_after(view, mv)) {
            pause().await;
            return Some(Cost { chance: drop(best[0], kept[0]), cards: Some(drop(best[1], kept[1])) });
        }
        let (best, kept) = (self.chance_after(view, hint).await?, self.chance_after(view, mv).await?);
        Some(Cost { chance: drop(best, kept), cards: None })
    }

    /// The chance, and the share of the deck that the hints are expected to put up. None where only the chance counts.
    pub(crate) async fn chance_and_cards(&mut self, view: &View) -> Option<[Chance; 2]> {
        let hint = self.next_move(view)?;
        pause().await;
        self.planners.for_view(view).chance_and_cards_after(view, hint)
    }

    async fn chance_after(&mut self, view: &View, mv: Move) -> Option<Chance> {
        match self.planners.for_view(view).chance_after(view, mv) {
            Some(chance) => Some(chance),
            None => Some(self.chance_in_slices(&view.sorted_guess().after(mv).ok()?.view()).await),
        }
    }

    /// None if the plan turns up no card, and so cannot win.
    async fn at_end_of_plan(&mut self, mut position: Position) -> Option<Chance> {
        let plan = self.plan(&position.view()).await;
        let (&last, before) = plan.split_last()?;
        position.play_all(before).ok()?;
        let view = position.view();
        self.planners.for_view(&view).chance_after(&view, last)
    }
}
