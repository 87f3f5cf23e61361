//! The message for each reason that a hint can give. The page and the command line both show these.

use engine::Card;
use protocol::{Loss, Reason};

use crate::{Text, say};

pub fn reason(reason: Reason) -> Text {
    match reason {
        Reason::Won => say::reason_won(),
        Reason::Stuck => say::reason_stuck(),
        Reason::NothingMoreGoesUp => say::reason_nothing_more_goes_up(),
        Reason::CannotBeWon => say::reason_cannot_be_won(),
        Reason::Look { leaving: None, unseen } => say::reason_look(unseen),
        Reason::Look { leaving: Some(card), unseen } => say::reason_leave(card, unseen),
        Reason::LookBeforeTaking { card, cost } => say::reason_look_before_taking(card, cost.percent()),
        Reason::Skip { skipped, wanted, loss } => match loss {
            Loss::WantedCard => say::reason_skip_loses_card(skipped, wanted),
            Loss::Little => say::reason_skip_costs_little(skipped, wanted),
            _ => leaving(skipped, loss),
        },
        Reason::Leave { card, loss } => leaving(card, loss),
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

fn leaving(card: Card, loss: Loss) -> Text {
    match loss {
        Loss::Game => say::reason_skip_loses_game(card),
        Loss::Chance(cost) => say::reason_skip_costs(card, cost.percent()),
        Loss::Cards(cost) => say::reason_skip_costs_cards(card, cost.tenths_of_cards()),
        Loss::WantedCard | Loss::Little => say::reason_skip_keeps_room(card),
    }
}
