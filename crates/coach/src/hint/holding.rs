//! A hint to turn while a card could be played: whether that matters, and what it protects.

use engine::{Card, Draw, Move, Pile, Position, View};
use protocol::{Chance, Cost, Loss, Reason};

use super::Adviser;
use super::harm::{harm_of, is_only_postponed, place_kept_for_unseen};
use super::intention::Intention;
use super::places::plays;
use crate::analysis::slices::finish;
use crate::guess::hides_nothing;
use crate::judge::scale::is_worth_a_warning;
use crate::progress::is_looking;

impl Adviser {
    /// Whether the hint is to turn, while a card could be played that the plan does more than postpone, and every play of it
    /// costs enough for a warning.
    pub fn holds_back_a_card(&mut self, view: &View) -> bool {
        let (position, plan) = (view.sorted_guess(), finish(self.plan(view)));
        let cards = held_cards(position, &Intention::new(position, &plan));
        plan.first() == Some(&Move::Turn)
            && cards.iter().any(|(_, ways)| finish(self.cost_worth_telling(view, ways)).is_some())
    }

    /// None if no choice that the turn makes is worth a word. Of a card on the table, a price alone is not.
    pub(super) async fn reason_to_hold(&mut self, view: &View, plan: &[Move]) -> Option<Reason> {
        let position = view.sorted_guess();
        let intention = Intention::new(position, plan);
        let cards = held_cards(position, &intention);
        for &(card, ref ways) in &cards {
            if let Some(harm) = harm_of(&intention, ways)
                && self.cost_worth_telling(view, ways).await.is_some()
            {
                return Some(Reason::Holds { card, harm });
            }
        }
        for &(card, ref ways) in &cards {
            let reason = without_harm(position, &intention, card, ways);
            if (reason.is_some() || position.pile_of(card) == Pile::Waste)
                && let Some(cost) = self.cost_worth_telling(view, ways).await
            {
                return Some(reason.unwrap_or_else(|| price_of_taking(position, card, cost)));
            }
        }
        None
    }

    /// That of the cheapest way, so that the figure holds for them all. None if one hardly matters, or cannot be told.
    async fn cost_worth_telling(&mut self, view: &View, ways: &[Move]) -> Option<Cost> {
        let mut costs = Vec::new();
        for &mv in ways {
            costs.push(self.cost(view, mv).await.filter(|&cost| is_worth_a_warning(cost))?);
        }
        costs.into_iter().min_by_key(|cost| cost.told())
    }
}

/// Each with its plays. The waste's comes first, since the turn covers it.
fn held_cards(position: &Position, intention: &Intention) -> Vec<(Card, Vec<Move>)> {
    let mut cards: Vec<(Card, Vec<Move>)> = Vec::new();
    for (card, mv) in plays(position).filter_map(|mv| Some((mv.card()?, mv))) {
        match cards.iter_mut().find(|(other, _)| *other == card) {
            Some((_, ways)) => ways.push(mv),
            None if position.pile_of(card) == Pile::Waste => cards.insert(0, (card, vec![mv])),
            None => cards.push((card, vec![mv])),
        }
    }
    cards.retain(|(_, ways)| !is_only_postponed(intention, ways));
    cards
}

/// What waiting is for, where playing the card harms no other that has been seen.
fn without_harm(position: &Position, intention: &Intention, card: Card, ways: &[Move]) -> Option<Reason> {
    let has_unseen_packet = position.mode().draw == Draw::Three && position.unseen_stock() >= 3;
    if position.pile_of(card) == Pile::Waste && has_unseen_packet {
        return Some(Reason::WouldRegroupUnseen(card));
    }
    let saves_space = intention.spares_space_for(ways).map(|reserve| Reason::SavesSpace { card, reserve });
    saves_space.or(place_kept_for_unseen(position, ways).map(|place| Reason::KeepsForUnseen { card, place }))
}

fn price_of_taking(position: &Position, card: Card, cost: Cost) -> Reason {
    let loss = match cost.cards {
        Some(cards) => Loss::Cards(cards),
        None if cost.chance == Chance::WON && hides_nothing(position) => Loss::Game,
        None => Loss::Chance(cost.chance),
    };
    if is_looking(position) {
        Reason::LookBeforeTaking { card, cost: cost.chance }
    } else {
        Reason::Skip { card, loss }
    }
}
