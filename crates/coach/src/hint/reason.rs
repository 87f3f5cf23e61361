//! Why a move is advised. A reason claims only what follows from the cards that have been seen.

use engine::{Card, Event, Move, Pile, Position};
use protocol::{Place, Reason, When};

use super::Advice;
use crate::packed::cards::{decode, encode, has};
use crate::packed::{PackedPosition, Source};

/// `position` may be any guess that fits the view.
pub(super) fn reason_for(position: &Position, advice: &Advice) -> Reason {
    match advice.moves.first() {
        None if position.is_won() => Reason::Won,
        None if position.is_stuck() => Reason::Stuck,
        None => Reason::NothingMoreGoesUp,
        Some(Move::Turn) => for_turn(position, &advice.moves),
        Some(&mv @ (Move::Up(card) | Move::Build(card, _))) => for_play(position, mv, card, advice),
    }
}

fn place_of(position: &Position, mv: Move) -> Place {
    match mv {
        Move::Build(_, column) => position.top(Pile::Column(column)).map_or(Place::Space, Place::On),
        _ => Place::Foundation,
    }
}

fn for_turn(position: &Position, moves: &[Move]) -> Reason {
    let is_playable = |card: &Card| position.legal_moves().iter().any(|mv| mv.card() == Some(*card));
    let skipped = position.top(Pile::Waste).filter(is_playable);
    if position.unseen_stock() > 0 {
        return Reason::Look { leaving: skipped, unseen: position.unseen_stock() };
    }
    let turns = moves.iter().take_while(|&&mv| mv == Move::Turn).count();
    let turns_left = position.stock().len().div_ceil(position.mode().draw.cards());
    let when = if turns > turns_left { When::NextPass } else { When::InTurns(turns) };
    let (mut reached, mut taken) = (position.clone(), None);
    for _ in 0..turns {
        _ = reached.play_observed(Move::Turn, |event| _ = taken.get_or_insert(event));
    }
    let play = match taken {
        Some(Event::AutoPlay(card, _)) => Move::Up(card),
        _ => moves[moves.len() - 1],
    };
    let Some(wanted) = play.card().filter(|card| position.talon().contains(card)) else {
        return Reason::TurnOn;
    };
    match skipped {
        Some(skipped) => Reason::Skip { skipped, wanted, when },
        None => Reason::TurnTo { wanted, place: place_of(position, play), when },
    }
}

fn for_play(position: &Position, mv: Move, card: Card, advice: &Advice) -> Reason {
    let (from, reserve_top) = (position.pile_of(card), position.top(Pile::Reserve));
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
        return if position.reserve().len() == 1 {
            Reason::LastOfReserve
        } else {
            Reason::TurnsUpReserveCard
        };
    }
    if let Some(reason) = reserve_moved {
        return reason;
    }
    // No hidden card has turned up, so from here on `after` is no guess.
    if spaces(&after) > spaces(position) && !after.talon().is_empty() {
        return Reason::OpensSpace;
    }
    if let Some(reason) = for_what_it_opens(position, mv, &after, advice) {
        return reason;
    }
    let uncovered = after.top(from).filter(|_| matches!(from, Pile::Column(_)));
    let not_needed =
        Card::all().into_iter().all(|other| !position.fits_on(other, card) || position.is_up(other));
    match (mv, &advice.plan, reserve_top, uncovered) {
        (Move::Up(_), ..) if position.step(card) == 0 => Reason::StartsFoundation,
        (Move::Up(_), ..) if not_needed => Reason::NotNeeded(card),
        (_, Some(plan), Some(card), _) if plan.end.awaits_reveal() => {
            Reason::LeadsToReserve { card, plays: plan.line.len() }
        }
        (_, Some(plan), ..) if plan.end.is_won() => Reason::LeadsToWin,
        (Move::Up(_), ..) => Reason::Scores(card),
        (.., Some(uncovered)) => Reason::Uncovers(uncovered, None),
        _ if from == Pile::Waste => Reason::ThinsTalon(card),
        _ => Reason::Rearranges,
    }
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

/// Names a play that the move makes possible: one of the plan's next few, if there is a plan.
fn for_what_it_opens(position: &Position, mv: Move, after: &Position, advice: &Advice) -> Option<Reason> {
    let (packed, packed_after) = (PackedPosition::of(position)?, PackedPosition::of(after)?);
    let (before, moved) = (open_plays(position, &packed), mv.card()?);
    let is_planned = |card: Card, place: Place| {
        advice.plan.as_ref().is_none_or(|plan| {
            let mut moves = plan.line.iter().take(4).map(|play| play.engine_move(after));
            moves.any(|next| next.card() == Some(card) && place_of(after, next) == place)
        })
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
