//! One-line tips, at the moment when each applies.

use engine::{Event, Move, Pile, Position, Rank, Suit};
use game::{Step, Tip};

use crate::glowing_card;

/// The tips that apply after a step, or with None straight after the deal. The most pressing is first.
pub fn tips_for(position: &Position, step: Option<&Step>) -> Vec<(Tip, String)> {
    let Some(step) = step else {
        let base = position.base().name();
        return vec![(
            Tip::BaseRank,
            format!("In this deal, foundations start from the {base} and go up by suit."),
        )];
    };
    let refilled = step.events.iter().any(|event| matches!(event, Event::Refill(..)));
    let king_fits = position.legal_moves().into_iter().any(|mv| {
        matches!(mv, Move::Build(card, to) if card.rank() == Rank::KING && !position.column(to).is_empty())
    });
    let king_is_up = Suit::ALL.into_iter().any(|suit| {
        position.foundation(suit) < 13
            && position.top(Pile::Foundation(suit)).is_some_and(|top| top.rank() == Rank::KING)
    });
    let tips = [
        (refilled, Tip::Refill, "An empty column fills itself from the reserve."),
        (
            glowing_card(position).is_some(),
            Tip::Glow,
            "A glowing card is safe to play up, but taking it regroups the threes.",
        ),
        (king_fits, Tip::WrapInColumn, "Ranks wrap round: a King goes on an Ace."),
        (king_is_up, Tip::WrapOnFoundation, "Ranks wrap round: after the King, a foundation takes the Ace."),
        (
            position.stock().is_empty() && !position.waste().is_empty(),
            Tip::TurnOver,
            "The empty stock turns the waste over, as often as you like.",
        ),
    ];
    tips.into_iter().filter(|tip| tip.0).map(|(_, tip, text)| (tip, text.into())).collect()
}
