//! Which cards are at hand, and where they can go.

use engine::{Card, Move, Pile, Position};
use protocol::Place;

/// Two passes in Draw 3, or one in Draw 1 and the turn that puts the waste back.
const MOST_TURNS: usize = 35;

/// The position, and all that turning the stock leads to.
pub(super) fn turning(from: &Position) -> impl Iterator<Item = Position> + use<> {
    std::iter::successors(Some(from.clone()), |turned| turned.after(Move::Turn).ok()).take(MOST_TURNS + 1)
}

pub(super) fn is_seen(position: &Position, card: Card) -> bool {
    let (reserve, talon) = (position.reserve(), position.talon());
    !reserve[..reserve.len() - position.face_up(Pile::Reserve)].contains(&card)
        && !talon[talon.len() - position.unseen_stock()..].contains(&card)
}

pub(super) fn place_of(position: &Position, mv: Move) -> Place {
    match mv {
        Move::Build(_, column) => position.top(Pile::Column(column)).map_or(Place::Space, Place::On),
        _ => Place::Foundation,
    }
}

/// Where a card could go if it were on top of the waste.
pub(super) fn places_for(position: &Position, card: Card) -> impl Iterator<Item = Place> {
    let goes_up_unasked = position.mode().autoplays_waste() && position.is_safe_up(card);
    let in_columns = position.columns().filter_map(move |column| match position.column(column).last() {
        _ if goes_up_unasked => None,
        Some(&top) => position.fits_on(card, top).then_some(Place::On(top)),
        None => Some(Place::Space),
    });
    position.fits_foundation(card).then_some(Place::Foundation).into_iter().chain(in_columns)
}

/// The legal moves of cards, but for those that move part of a column, or a column to a space.
pub(super) fn plays(position: &Position) -> impl Iterator<Item = Move> {
    position.legal_moves().into_iter().filter(|&mv| {
        mv.card().is_some_and(|card| match (position.pile_of(card), place_of(position, mv)) {
            (Pile::Column(column), Place::On(_)) => position.column(column)[0] == card,
            (Pile::Column(_), Place::Space) => false,
            _ => true,
        })
    })
}
