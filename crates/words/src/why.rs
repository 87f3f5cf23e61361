//! The words for why a position is lost: one sentence for the doomed card, and one for what is in its way.

use engine::Card;
use protocol::{Doom, Obstacle, Snag, Why};

use crate::{Text, say};

pub fn why(&Why { card, kind, obstacle, is_hidden }: &Why) -> Text {
    let later = obstacle.snags().any(|snag| snag.later);
    match (kind, obstacle) {
        (_, Obstacle::Missed(snag)) if is_hidden => say::why_hidden_missed(snag),
        (Doom::Reserve, _) if is_hidden => say::why_hidden_reserve(),
        (Doom::Foundation, _) if is_hidden => say::why_hidden_foundation(),
        (_, Obstacle::Parents(snag, twin)) => {
            let (cause, rank) = (parents(snag, twin), snag.card.rank());
            let colour = if snag.card.suit().is_red() { "red" } else { "black" };
            if later {
                say::why_no_parent_later(card, cause, colour, rank)
            } else {
                say::why_no_parent(card, cause, colour, rank)
            }
        }
        (_, Obstacle::Column { head, snag }) if snag.card.suit() == head.suit() => {
            say::why_no_space_by_going_up(card, snag, head)
        }
        (_, Obstacle::Column { head, snag }) => say::why_no_space_by_moving(card, snag, head),
        (_, Obstacle::Missed(snag)) => say::why_missed(card, snag),
        (Doom::Reserve, Obstacle::Lower(snag)) if later => say::why_reserve_waits_later(card, snag),
        (Doom::Reserve, Obstacle::Lower(snag)) => say::why_reserve_waits(card, snag),
        (Doom::Reserve, Obstacle::Itself(_) | Obstacle::Unnamed) => say::why_reserve(card),
        (Doom::Foundation, Obstacle::Lower(snag) | Obstacle::Itself(snag)) if later => {
            say::why_too_late(card, snag, Card::new(snag.card.rank().above(12), snag.card.suit()))
        }
        (Doom::Foundation, Obstacle::Lower(snag)) => say::why_waits(card, snag),
        (Doom::Foundation, Obstacle::Itself(snag)) => say::why_out_of_reach(card, snag),
        (Doom::Foundation, Obstacle::Unnamed) => say::why_foundation(card),
    }
}

fn parents(snag: Snag, twin: Option<Snag>) -> Text {
    match twin {
        None => say::why_one_parent(snag),
        Some(twin) if twin.fate == snag.fate => say::why_parents_alike(snag),
        Some(twin) => say::why_parents(snag, twin),
    }
}
