//! The message for each reason that a hint can give. The page and the command line both show these.

use engine::Card;
use protocol::{Harm, Loss, Moment, Reason};

use crate::{Text, say};

pub fn reason(reason: Reason) -> Text {
    match reason {
        Reason::Won => say::reason_won(),
        Reason::Stuck => say::reason_stuck(),
        Reason::NothingMoreGoesUp => say::reason_nothing_more_goes_up(),
        Reason::CannotBeWon => say::reason_cannot_be_won(),
        Reason::Look { unseen } => say::reason_look(unseen),
        Reason::Holds { card, harm } => holding(card, harm),
        Reason::SavesSpace { card, reserve } => say::reason_saves_space(card, reserve),
        Reason::KeepsForUnseen { card, place } => say::reason_keeps_for_unseen(card, place),
        Reason::WouldRegroupUnseen(card) => say::reason_would_regroup_unseen(card),
        Reason::LookBeforeTaking { card, cost } => say::reason_look_before_taking(card, cost.percent()),
        Reason::Skip { card, loss: Loss::Game } => say::reason_skip_loses_game(card),
        Reason::Skip { card, loss: Loss::Chance(cost) } => say::reason_skip_costs(card, cost.percent()),
        Reason::Skip { card, loss: Loss::Cards(cost) } => {
            say::reason_skip_costs_cards(card, cost.tenths_of_cards())
        }
        Reason::NothingPlays => say::reason_nothing_plays(),
        Reason::PlaysCanWait => say::reason_plays_can_wait(),
        Reason::TurnTo { wanted, place, when } => say::reason_turn_to(place, wanted, when),
        Reason::TurnOn => say::reason_turn_on(),
        Reason::Wins => say::reason_wins(),
        Reason::LastOfReserve => say::reason_last_of_reserve(),
        Reason::TurnsUpReserveCard => say::reason_turns_up_reserve_card(),
        Reason::FreesColumnFor(card) => say::reason_frees_column(card),
        Reason::SendsReserveUp(card) => say::reason_sends_reserve_up(card),
        Reason::OpensSpace => say::reason_opens_space(),
        Reason::MakesPlaceFor(card, pile) => say::reason_makes_place(card, pile),
        Reason::LetsFollow(card, pile) => say::reason_lets_follow(card, pile),
        Reason::Uncovers(card, Some(place)) => say::reason_uncovers_playable(card, place),
        Reason::Uncovers(card, None) => say::reason_uncovers(card),
        Reason::Regroups(card) => say::reason_regroups(card),
        Reason::LeadsToReserve { card, plays } => say::reason_leads_to_reserve(card, plays),
        Reason::StartsFoundation => say::reason_starts_foundation(),
        Reason::NotNeeded(card) => say::reason_not_needed(card),
        Reason::Scores(card) => say::reason_scores(card),
        Reason::ThinsTalon(card) => say::reason_thins_waste(card),
        Reason::Rearranges => say::reason_rearranges(),
        Reason::Avoids(mv) => say::hint_loses(say::step_play(mv)),
    }
}

fn holding(card: Card, harm: Harm) -> Text {
    match harm {
        Harm::Hides(wanted, Moment::NextPass) => say::reason_hides_next_pass(card, wanted),
        Harm::Hides(wanted, Moment::InPlan) => say::reason_hides_in_plan(card, wanted),
        Harm::Hides(wanted, Moment::AfterPlan) => say::reason_hides_after_plan(card, wanted),
        Harm::TakesPlace { of, on, is_planned: false } => say::reason_may_take_place(card, on, of),
        Harm::TakesPlace { of, on, is_planned: true } => say::reason_takes_place(card, on, of),
        Harm::TakesSpace(wanted) => say::reason_takes_space(card, wanted),
        Harm::RemovesParent(wanted) => say::reason_removes_parent(card, wanted),
        Harm::Covers(wanted) => say::reason_covers(card, wanted),
    }
}
