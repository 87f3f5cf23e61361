//! The key to the marks that a review or an exercise puts on the cards.

use engine::{Card, Move, Pile, Position};

use super::coaching::Coaching;
use crate::App;
use crate::state::{Phase, Review, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardMark {
    Played(Move),
    Better(Move),
    /// The player's own, which is praised.
    Found(Move),
    /// On a card that the coach names.
    Named,
    /// On the pile that hides one.
    NamedInPile,
}

impl App {
    /// Elsewhere an arrow shows the one move that the text speaks of, and needs no key.
    pub(super) fn key(&self, coaching: &Coaching) -> Vec<CardMark> {
        let position = self.shown_line().position();
        let is_praised = matches!(self.phase.review().and_then(Review::stop), Some(Stop::Find(_)));
        let good = if is_praised { CardMark::Found } else { CardMark::Better };
        let moves = [coaching.losing.map(CardMark::Played), coaching.suggested.map(good)];
        let moves = moves.into_iter().flatten().filter(|_| matches!(self.phase, Phase::Reviewing(_)));
        let mark_of =
            |&card: &Card| if is_in_sight(position, card) { CardMark::Named } else { CardMark::NamedInPile };
        let is_used = |mark: &CardMark| coaching.blamed.iter().any(|card| mark_of(card) == *mark);
        moves.chain([CardMark::Named, CardMark::NamedInPile].into_iter().filter(is_used)).collect()
    }
}

fn is_in_sight(position: &Position, card: Card) -> bool {
    match position.pile_of(card) {
        Pile::Column(_) => true,
        Pile::Stock => false,
        Pile::Reserve if position.rule_set().open_reserve => true,
        pile => position.top(pile) == Some(card),
    }
}
