//! The engine's reasons for refusing a move, in a player's words.

use engine::{Card, IllegalMove, RuleSet};
use words::{Text, say};

/// `obeys_settings` is whether the player could choose other rules for these cards.
pub fn explain(why: IllegalMove, rule_set: &RuleSet, obeys_settings: bool) -> Text {
    let takes = |top: Card, suits| say::refuse_does_not_build(suits, top.rank().above(12), top);
    match why {
        IllegalMove::NothingToTurn => say::refuse_nothing_to_turn(),
        IllegalMove::NoPassesLeft => say::refuse_no_passes_left(),
        IllegalMove::FaceDown => say::refuse_face_down(),
        IllegalMove::CoveredInWaste => say::refuse_covered_in_waste(),
        IllegalMove::CoveredInReserve => say::refuse_covered_in_reserve(),
        IllegalMove::NoSuchColumn => say::refuse_no_such_column(),
        IllegalMove::CoveredInColumn => say::refuse_covered_in_column(),
        IllegalMove::AlreadyUp => say::refuse_already_up(),
        IllegalMove::NotBaseRank(rank) => say::refuse_not_base_rank(rank),
        IllegalMove::NotNextUp(card) => say::refuse_not_next_up(card, card.suit()),
        IllegalMove::SameColumn => say::refuse_same_column(),
        IllegalMove::PartOfColumn => {
            let can_relax = obeys_settings && rule_set.fixed_draw.is_none();
            say::refuse_part_of_column(if can_relax { "can-relax" } else { "fixed" })
        }
        IllegalMove::SpaceNeedsWasteCard => say::refuse_space_needs_waste_card(),
        IllegalMove::DoesNotBuildOn(top) => takes(top, if top.suit().is_red() { "black" } else { "red" }),
        IllegalMove::DoesNotBuildInSuit(top) => takes(top, "same"),
        IllegalMove::DoesNotBuildDown(top) => takes(top, "any"),
    }
}
