//! What a play that the hint passes up would do to another card that has been seen.
//!
//! Each harm is a fact. Where there are several, the one that is told is that which the plan would feel first.

use engine::{Card, Move, Pile, Position};
use protocol::{Harm, Place};

use super::intention::Intention;
use super::places::{is_seen, place_of, places_for, turning};
use super::regrouping::Regrouping;

/// A card that has no place soon is still worth naming if at most this many must go up before it.
const FARTHEST: u8 = 4;

/// A play that a seen card could no longer make, and why.
struct LostPlace {
    play: (Card, Place),
    harm: Harm,
}

/// `ways` are the plays of one card. A harm that names no place is true of them all.
pub(super) fn harm_of(intention: &Intention, ways: &[Move]) -> Option<Harm> {
    let (end, regrouping) = (&intention.end, Regrouping::new(intention, ways));
    let lost: Vec<LostPlace> = ways.iter().flat_map(|&way| spared_places(intention, way)).collect();
    let lost_by = |counts: &dyn Fn(Card, Place) -> bool| {
        lost.iter().find(|lost| counts(lost.play.0, lost.play.1)).map(|lost| lost.harm)
    };
    let hidden = |is_useful: &dyn Fn(&Position, Card) -> bool| {
        regrouping.as_ref()?.missed_later(|card| is_useful(end, card))
    };
    (regrouping.as_ref().and_then(Regrouping::missed_by_plan))
        .or_else(|| {
            intention.plays.iter().find_map(|&planned| lost_by(&|card, place| (card, place) == planned))
        })
        .or_else(|| hidden(&|end, card| places_for(end, card).next().is_some()))
        .or_else(|| lost_by(&|card, place| place != Place::Foundation && is_at_hand(end, card)))
        .or_else(|| hidden(&is_one_play_from_a_place))
        .or_else(|| lost_by(&|card, place| may_yet_want(end, card, place)))
        .or_else(|| (2..=FARTHEST).find_map(|short| hidden(&|end, card| cards_before(end, card) == short)))
}

/// Whether the plan makes one of these plays, and would lose nothing if that came first.
pub(super) fn is_only_postponed(intention: &Intention, ways: &[Move]) -> bool {
    let start = intention.start;
    ways.iter().filter(|&&way| intention.index_of(way).is_some()).any(|&way| match start.after(way) {
        Ok(after) if after.talon() != start.talon() => intention.replay(&after).end() == Some(&intention.end),
        _ => spared_places(intention, way).is_empty(),
    })
}

/// The places that are lost by the play, and not by the plan.
fn spared_places(intention: &Intention, way: Move) -> Vec<LostPlace> {
    let order = |play| intention.plays.iter().position(|&planned| planned == play).unwrap_or(usize::MAX);
    let mut lost = lost_places(intention, way);
    lost.retain(|lost| {
        let is_used_first = intention.index_of(way).is_none_or(|index| order(lost.play) < index);
        // A card that goes up before the one beneath it is in nobody's way.
        let leaves_in_time = lost.play.1 == Place::Foundation
            && way.card().is_some_and(|card| order((card, Place::Foundation)) < order(lost.play));
        is_used_first && !leaves_in_time
    });
    lost
}

fn lost_places(intention: &Intention, play: Move) -> Vec<LostPlace> {
    let (before, is_planned) = (intention.start, |card, place| intention.plays.contains(&(card, place)));
    let (Some(played), Ok(after)) = (play.card(), before.after(play)) else { return Vec::new() };
    let tops = after.columns().filter_map(|column| after.top(Pile::Column(column)));
    let has_other_parent = |card| tops.clone().any(|top| is_seen(before, top) && after.fits_on(card, top));
    let others = Card::all().into_iter().filter(|&card| {
        let needs_a_place = can_be_built(before, card) && !before.is_safe_up(card) && !after.is_up(card);
        card != played && is_seen(before, card) && needs_a_place && !has_other_parent(card)
    });
    match place_of(before, play) {
        // Auto-play has taken it straight up again.
        Place::On(_) | Place::Space if after.is_up(played) => Vec::new(),
        Place::Foundation => others
            .filter(|&card| before.fits_on(card, played))
            .map(|card| LostPlace { play: (card, Place::On(played)), harm: Harm::RemovesParent(card) })
            .collect(),
        Place::Space => others
            // Any card could use a space, so only the plan can say whose it is.
            .filter(|&card| is_planned(card, Place::Space))
            .filter(|&card| places_for(&after, card).all(|open| open != Place::Space))
            .map(|card| LostPlace { play: (card, Place::Space), harm: Harm::TakesSpace(card) })
            .collect(),
        Place::On(top) => others
            .filter(|&card| before.fits_on(card, top))
            .map(|card| LostPlace {
                play: (card, Place::On(top)),
                harm: Harm::TakesPlace { of: card, on: top, is_planned: is_planned(card, Place::On(top)) },
            })
            .chain([LostPlace { play: (top, Place::Foundation), harm: Harm::Covers(top) }])
            .collect(),
    }
}

/// The place of one of the ways, if an unseen card might have wanted what it uses up.
pub(super) fn place_kept_for_unseen(position: &Position, ways: &[Move]) -> Option<Place> {
    let unseen = || Card::all().into_iter().filter(|&card| !is_seen(position, card));
    let is_wanted = |parent| unseen().any(|card| position.fits_on(card, parent));
    let kept = |&play: &Move| match place_of(position, play) {
        Place::On(top) => is_wanted(top).then_some(Place::On(top)),
        Place::Foundation => is_wanted(play.card()?).then_some(Place::Foundation),
        Place::Space => unseen().next().map(|_| Place::Space),
    };
    ways.iter().find_map(kept)
}

/// To want to go up, it must be next or the one after.
fn may_yet_want(position: &Position, card: Card, place: Place) -> bool {
    match place {
        Place::Foundation => cards_before(position, card) <= 1,
        Place::On(_) => can_be_built(position, card),
        Place::Space => false,
    }
}

/// How many of its suit have yet to go up before it.
fn cards_before(position: &Position, card: Card) -> u8 {
    position.step(card).saturating_sub(position.foundation(card.suit()))
}

/// Whether it has yet to be built on another card.
fn can_be_built(position: &Position, card: Card) -> bool {
    match position.pile_of(card) {
        Pile::Column(column) => position.column(column)[0] == card,
        pile => !matches!(pile, Pile::Foundation(_)),
    }
}

/// Whether it could be built after nothing but turns.
fn is_at_hand(position: &Position, card: Card) -> bool {
    match position.pile_of(card) {
        Pile::Reserve => position.top(Pile::Reserve) == Some(card),
        Pile::Waste | Pile::Stock => turning(position).any(|turned| turned.top(Pile::Waste) == Some(card)),
        Pile::Column(_) | Pile::Foundation(_) => can_be_built(position, card),
    }
}

/// Whether a card that it could follow, up or in a column, has a place.
fn is_one_play_from_a_place(position: &Position, card: Card) -> bool {
    let could_be_parent = |parent: Card| {
        position.fits_on(card, parent)
            && can_be_built(position, parent)
            && places_for(position, parent).any(|place| place != Place::Foundation)
    };
    cards_before(position, card) == 1 || Card::all().into_iter().any(could_be_parent)
}
