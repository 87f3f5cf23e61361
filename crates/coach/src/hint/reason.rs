//! Why a move is advised. A reason claims only what follows from the cards that have been seen.

use engine::{Card, Draw, Event, Move, Pile, Position};
use protocol::{Place, Reason, When};

use super::places::{place_of, places_for, plays};
use crate::planner::{setup_as_seen, setup_of};
use crate::progress::progressing_moves;

/// The reason, if it shows in the first moves of the plan, whatever follows them. `position` may be any guess that fits
/// the view.
pub(super) fn plain_reason(position: &Position, first_moves: &[Move]) -> Option<Reason> {
    match first_moves.first() {
        None if position.is_won() => Some(Reason::Won),
        None if position.is_stuck() => Some(Reason::Stuck),
        None => Some(Reason::NothingMoreGoesUp),
        Some(Move::Turn) if plays(position).next().is_some() => None,
        Some(Move::Turn) => for_turn(position, first_moves),
        Some(&mv @ (Move::Up(card) | Move::Build(card, _))) => for_what_it_does(position, mv, card),
    }
}

/// The reason where there is no [`plain_reason`], and no card is held back. It rests on the whole plan.
pub(super) fn deeper_reason(position: &Position, plan: &[Move]) -> Reason {
    match plan[0] {
        Move::Turn => for_turn(position, plan).unwrap_or(Reason::TurnOn),
        mv @ (Move::Up(card) | Move::Build(card, _)) => for_what_it_leads_to(position, mv, card, plan),
    }
}

fn for_turn(position: &Position, plan: &[Move]) -> Option<Reason> {
    match (position.unseen_stock(), position.redeals_left()) {
        (0, _) => {
            let (wanted, play, turns) = turned_to(position, plan)?;
            let turns_left = position.stock().len().div_ceil(position.mode().draw.cards());
            let when = if turns > turns_left { When::NextPass } else { When::InTurns(turns) };
            Some(Reason::TurnTo { wanted, place: place_of(position, play), when })
        }
        (unseen, None) => Some(Reason::Look { unseen }),
        _ if progressing_moves(position).is_empty() => Some(Reason::NothingPlays),
        // The turn covers the top waste card.
        _ if plays(position).any(|mv| mv.card() == position.top(Pile::Waste)) => None,
        _ => Some(Reason::PlaysCanWait),
    }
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

/// For a move that wins, moves a reserve card or makes a space.
fn for_what_it_does(position: &Position, mv: Move, card: Card) -> Option<Reason> {
    let (mut after, mut reserve_moved) = (position.clone(), None);
    _ = after.play_observed(mv, |event| match event {
        Event::Refill(card, _) => _ = reserve_moved.get_or_insert(Reason::FreesColumnFor(card)),
        Event::AutoPlay(card, Pile::Reserve) => _ = reserve_moved.get_or_insert(Reason::SendsReserveUp(card)),
        Event::AutoPlay(..) => {}
    });
    if after.is_won() && position.reserve().len() <= 2 {
        return Some(Reason::Wins);
    }
    if position.pile_of(card) == Pile::Reserve {
        return Some(match after.top(Pile::Reserve) {
            _ if position.reserve().len() == 1 => Reason::LastOfReserve,
            _ if !position.rule_set().open_reserve => Reason::TurnsUpReserveCard,
            Some(next) => Reason::Uncovers(next, None),
            None => Reason::SendsReserveUp(position.reserve()[position.reserve().len() - 2]),
        });
    }
    reserve_moved
        .or((spaces(&after) > spaces(position) && !after.talon().is_empty()).then_some(Reason::OpensSpace))
}

/// For any other move of a card. It turns up no hidden card, so the position after it is no guess.
fn for_what_it_leads_to(position: &Position, mv: Move, card: Card, plan: &[Move]) -> Reason {
    let (from, after) = (position.pile_of(card), position.after(mv).expect("a hint is legal"));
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

/// The plays of seen cards that are legal now, or will be after some turns. Moving part of a column is left out.
fn open_plays(position: &Position) -> Vec<(Card, Place)> {
    let on_table = plays(position).filter_map(|mv| Some((mv.card()?, place_of(position, mv))));
    let on_table = on_table.filter(|&(card, _)| position.pile_of(card) != Pile::Waste);
    let (setup, state) = setup_as_seen(position);
    let turned_to =
        setup.stops(&state).filter_map(|stop| setup.waste_top(stop)).map(|card| setup.unpack(card));
    on_table
        .chain(turned_to.flat_map(|card| places_for(position, card).map(move |place| (card, place))))
        .collect()
}

/// Names a play that the move makes possible: one of the plan's next few, once the stock has been seen.
fn for_what_it_opens(position: &Position, mv: Move, after: &Position, plan: &[Move]) -> Option<Reason> {
    let (before, moved) = (open_plays(position), mv.card()?);
    let is_planned = |card: Card, place: Place| {
        let mut plays = plan.iter().filter(|&&next| next != Move::Turn).take(4);
        position.unseen_stock() > 0
            || plays.any(|&next| next.card() == Some(card) && place_of(after, next) == place)
    };
    let (setup, state) = setup_of(position);
    let was_out_of_reach =
        |card| setup.draw == Draw::Three && !setup.cards_turned_to(state.talon).contains(setup.pack(card));
    let mut opened = open_plays(after).into_iter().filter(|play| !before.contains(play));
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
            _ if after.talon().contains(&card) && was_out_of_reach(card) => Some(Reason::Regroups(card)),
            _ => None,
        }
    })
}
