//! One-line tips, at the moment when each applies.

use engine::{Event, Move, Pile, Position, Rank, Suit};
use game::{Played, Player, Tip};
use words::{Text, say};

const MOVES_A_TIP_STAYS: u8 = 3;

#[derive(Debug)]
pub struct ShownTip {
    pub text: Text,
    moves_left: u8,
}

/// The tip to show after a move, or with None straight after the deal.
pub fn next_tip(player: &mut Player, shown: Option<ShownTip>, played: Option<&Played>) -> Option<ShownTip> {
    let staying = shown
        .filter(|tip| tip.moves_left > 1 && played.is_some())
        .map(|tip| ShownTip { moves_left: tip.moves_left - 1, ..tip });
    // A tip that has only just appeared is not pushed out by the next.
    if staying.as_ref().is_some_and(|tip| tip.moves_left == MOVES_A_TIP_STAYS - 1) {
        return staying;
    }
    let mut tips = applicable(player.game().position(), played).into_iter();
    let Some((tip, text)) = tips.find(|&(tip, _)| !player.has_had_tip(tip)) else { return staying };
    player.spend_tip(tip);
    Some(ShownTip { text, moves_left: MOVES_A_TIP_STAYS })
}

/// The most pressing is first.
fn applicable(position: &Position, played: Option<&Played>) -> Vec<(Tip, Text)> {
    let Some(played) = played else { return vec![(Tip::BaseRank, say::tip_base_rank(position.base()))] };
    let refilled = played.events.iter().any(|event| matches!(event, Event::Refill(..)));
    let king_fits = position.legal_moves().into_iter().any(|mv| {
        matches!(mv, Move::Build(card, to) if card.rank() == Rank::KING && !position.column(to).is_empty())
    });
    let king_is_up = Suit::ALL.into_iter().any(|suit| {
        position.foundation(suit) < 13
            && position.top(Pile::Foundation(suit)).is_some_and(|top| top.rank() == Rank::KING)
    });
    let can_turn_over = position.stock().is_empty() && position.check(Move::Turn).is_ok();
    let tips = [
        (refilled, Tip::Refill, say::tip_refill()),
        (position.waste_card_waits().is_some(), Tip::Glow, say::tip_glow()),
        (king_fits, Tip::WrapInColumn, say::tip_wrap_in_column()),
        (king_is_up, Tip::WrapOnFoundation, say::tip_wrap_on_foundation()),
        (can_turn_over, Tip::TurnOver, say::tip_turn_over()),
    ];
    tips.into_iter().filter(|(applies, ..)| *applies).map(|(_, tip, text)| (tip, text)).collect()
}
