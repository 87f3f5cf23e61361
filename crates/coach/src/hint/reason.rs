//! Why a move is advised. A reason claims only what follows from the cards that have been seen.

use engine::{Card, Event, Move, Pile, Position};
use protocol::{Chance, Loss, Place, Reason, When};

use super::progress::progressing_moves;
use crate::appraisal::weighed;
use crate::guess::hides_nothing;
use crate::packed::cards::{decode, encode, has};
use crate::packed::{PackedPosition, Source};

/// `position` may be any guess that fits the view. `cost_of_taking` is that of playing the top waste card.
pub(super) fn reason_for(
    position: &Position,
    plan: &[Move],
    cost_of_taking: impl FnOnce() -> Option<Chance>,
) -> Reason {
    match plan.first() {
        None if position.is_won() => Reason::Won,
        None if position.is_stuck() => Reason::Stuck,
        None => Reason::NothingMoreGoesUp,
        Some(Move::Turn) => for_turn(position, plan, cost_of_taking()),
        Some(&mv @ (Move::Up(card) | Move::Build(card, _))) => for_play(position, mv, card, plan),
    }
}

/// The legal moves of the top waste card.
pub(super) fn ways_to_take(position: &Position) -> impl Iterator<Item = Move> {
    let top = position.top(Pile::Waste);
    position.legal_moves().into_iter().filter(move |mv| top.is_some() && mv.card() == top)
}

fn place_of(position: &Position, mv: Move) -> Place {
    match mv {
        Move::Build(_, column) => position.top(Pile::Column(column)).map_or(Place::Space, Place::On),
        _ => Place::Foundation,
    }
}

fn for_turn(position: &Position, plan: &[Move], cost: Option<Chance>) -> Reason {
    let skipped = ways_to_take(position).next().and_then(Move::card);
    if position.unseen_stock() > 0 && position.redeals_left().is_some() {
        return match skipped {
            Some(card) => Reason::Leave { card, loss: estimated_loss(position, cost.unwrap_or_default()) },
            None if progressing_moves(position).is_empty() => Reason::NothingPlays,
            None => Reason::PlaysCanWait,
        };
    }
    if position.unseen_stock() > 0 {
        return match (skipped, cost) {
            (Some(card), Some(cost)) if cost >= Chance::NOTICEABLE => Reason::LookBeforeTaking { card, cost },
            _ => Reason::Look { leaving: skipped, unseen: position.unseen_stock() },
        };
    }
    let Some((wanted, play, turns)) = turned_to(position, plan) else { return Reason::TurnOn };
    if let (Some(skipped), Some(cost)) = (skipped, cost) {
        return Reason::Skip { skipped, wanted, loss: loss_by_taking(position, wanted, cost) };
    }
    let turns_left = position.stock().len().div_ceil(position.mode().draw.cards());
    let when = if turns > turns_left { When::NextPass } else { When::InTurns(turns) };
    Reason::TurnTo { wanted, place: place_of(position, play), when }
}

/// The talon card that the plan's first turns are for, its play, and the number of turns. None if they are for
/// another play, or go past that card once.
fn turned_to(position: &Position, plan: &[Move]) -> Option<(Card, Move, usize)> {
    let (mut reached, mut passed) = (position.clone(), Vec::new());
    for (turns, &mv) in plan.iter().enumerate() {
        if let Some(card) = mv.card() {
            let is_turned_to = reached.top(Pile::Waste) == Some(card) && !passed.contains(&card);
            return is_turned_to.then_some((card, mv, turns));
        }
        passed.extend(reached.top(Pile::Waste));
        let mut first_event = None;
        reached.play_observed(mv, |event| _ = first_event.get_or_insert(event)).ok()?;
        if let Some(Event::AutoPlay(card, _)) = first_event {
            return Some((card, Move::Up(card), turns + 1));
        }
    }
    None
}

fn loss_by_taking(position: &Position, wanted: Card, cost: Chance) -> Loss {
    let code = encode(wanted, position.base());
    let loses_wanted = |mv| {
        let after = PackedPosition::of(position).map(|packed| packed.after_move(position, mv));
        after.is_some_and(|after| !after.awaits_reveal() && has(after.in_talon & !after.reachable(), code))
    };
    match estimated_loss(position, cost) {
        Loss::Little if ways_to_take(position).all(loses_wanted) => Loss::WantedCard,
        loss => loss,
    }
}

fn estimated_loss(position: &Position, cost: Chance) -> Loss {
    match position.rule_set().stakes {
        _ if weighed(cost, position) < Chance::NOTICEABLE => Loss::Little,
        Some(_) => Loss::Cards(cost),
        None if cost == Chance::WON && hides_nothing(position) => Loss::Game,
        None => Loss::Chance(cost),
    }
}

fn for_play(position: &Position, mv: Move, card: Card, plan: &[Move]) -> Reason {
    let from = position.pile_of(card);
    let (mut after, mut reserve_moved) = (position.clone(), None);
    _ = after.play_observed(mv, |event| match event {
        Event::Refill(card, _) => _ = reserve_moved.get_or_insert(Reason::FreesColumnFor(card)),
        Event::AutoPlay(card, Pile::Reserve) => _ = reserve_moved.get_or_insert(Reason::SendsReserveUp(card)),
        Event::AutoPlay(..) => {}
    });
    if after.is_won() && position.reserve().len() <= 2 {
        return Reason::Wins;
    }
    if from == Pile::Reserve {
        return match after.top(Pile::Reserve) {
            _ if position.reserve().len() == 1 => Reason::LastOfReserve,
            _ if !position.rule_set().open_reserve => Reason::TurnsUpReserveCard,
            Some(next) => Reason::Uncovers(next, None),
            None => Reason::SendsReserveUp(position.reserve()[position.reserve().len() - 2]),
        };
    }
    if let Some(reason) = reserve_moved {
        return reason;
    }
    // No hidden card has turned up, so from here on `after` is no guess.
    if spaces(&after) > spaces(position) && !after.talon().is_empty() {
        return Reason::OpensSpace;
    }
    if let Some(reason) = for_what_it_opens(position, mv, &after, plan) {
        return reason;
    }
    let uncovered = after.top(from).filter(|_| matches!(from, Pile::Column(_)));
    let not_needed =
        Card::all().into_iter().all(|other| !position.fits_on(other, card) || position.is_up(other));
    match (mv, plays_to_move_reserve(position, plan), uncovered) {
        (Move::Up(_), ..) if position.step(card) == 0 => Reason::StartsFoundation,
        (Move::Up(_), ..) if not_needed => Reason::NotNeeded(card),
        (_, Some((card, plays @ 2..)), _) => Reason::LeadsToReserve { card, plays },
        (.., Some(uncovered)) => Reason::Uncovers(uncovered, None),
        (Move::Up(_), ..) => Reason::Scores(card),
        _ if from == Pile::Waste => Reason::ThinsTalon(card),
        _ => Reason::Rearranges,
    }
}

/// The reserve's top card, and how many of the plan's moves other than turns it takes to move it.
fn plays_to_move_reserve(position: &Position, plan: &[Move]) -> Option<(Card, usize)> {
    let (card, mut reached) = (position.top(Pile::Reserve)?, position.clone());
    let last = plan.iter().position(|&mv| reached.play(mv).is_ok() && !reached.reserve().contains(&card))?;
    Some((card, plan[..=last].iter().filter(|&&mv| mv != Move::Turn).count()))
}

fn spaces(position: &Position) -> usize {
    position.columns().filter(|&column| position.column(column).is_empty()).count()
}

/// The plays of seen cards that are legal now, or will be after some turns.
fn open_plays(position: &Position, packed: &PackedPosition) -> Vec<(Card, Place)> {
    let plays = packed.plays().into_iter().filter(|play| {
        let in_sight = position.check(play.engine_move(position)).is_ok();
        in_sight || matches!(play.from, Source::Talon(_)) && position.unseen_stock() == 0
    });
    plays
        .map(|play| (decode(play.card, position.base()), place_of(position, play.engine_move(position))))
        .collect()
}

/// Names a play that the move makes possible: one of the plan's next few, once the stock has been seen.
fn for_what_it_opens(position: &Position, mv: Move, after: &Position, plan: &[Move]) -> Option<Reason> {
    let Some((packed, packed_after)) = PackedPosition::of(position).zip(PackedPosition::of(after)) else {
        return for_next_play(position, mv, after, plan);
    };
    let (before, moved) = (open_plays(position, &packed), mv.card()?);
    let is_planned = |card: Card, place: Place| {
        let mut plays = plan.iter().filter(|&&next| next != Move::Turn).take(4);
        position.unseen_stock() > 0
            || plays.any(|&next| next.card() == Some(card) && place_of(after, next) == place)
    };
    let could_turn_to = |card| has(packed.reachable(), encode(card, position.base()));
    let mut opened = open_plays(after, &packed_after).into_iter().filter(|play| !before.contains(play));
    opened.find_map(|(card, place)| {
        let pile = after.pile_of(card);
        match (mv, place) {
            _ if card == moved || !is_planned(card, place) => None,
            (Move::Build(..), Place::On(top)) if top == moved => Some(Reason::MakesPlaceFor(card, pile)),
            (Move::Up(_), Place::Foundation) if card.suit() == moved.suit() => {
                Some(Reason::LetsFollow(card, pile))
            }
            _ if after.top(position.pile_of(moved)) == Some(card) => {
                Some(Reason::Uncovers(card, Some(place)))
            }
            _ if after.talon().contains(&card) && !could_turn_to(card) => Some(Reason::Regroups(card)),
            _ => None,
        }
    })
}

/// The same for a relative, where only the plan's next play is looked at.
fn for_next_play(position: &Position, mv: Move, after: &Position, plan: &[Move]) -> Option<Reason> {
    let next = *plan[1..].iter().find(|&&next| next != Move::Turn)?;
    let (moved, card, place) = (mv.card()?, next.card()?, place_of(after, next));
    // Auto-play may take the place away while the stock is turned.
    let mut turned = after.clone();
    plan[1..]
        .iter()
        .take_while(|&&mv| mv == Move::Turn)
        .try_for_each(|&turn| turned.play(turn).ok().map(drop))?;
    if place_of(&turned, next) != place {
        return None;
    }
    match (mv, place) {
        _ if card == moved => None,
        (Move::Build(..), Place::On(top)) if top == moved => {
            Some(Reason::MakesPlaceFor(card, after.pile_of(card)))
        }
        (Move::Up(_), Place::Foundation)
            if after.fits_foundation(card) && !position.fits_foundation(card) =>
        {
            Some(Reason::LetsFollow(card, after.pile_of(card)))
        }
        _ if after.top(position.pile_of(moved)) == Some(card) && after.check(next).is_ok() => {
            Some(Reason::Uncovers(card, Some(place)))
        }
        _ => None,
    }
}
