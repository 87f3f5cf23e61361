//! Which move a player means by a card, or by a card and a pile.

use engine::{Card, Column, IllegalMove, Move, Pile, Position};
use table::{FULL_COLUMN, Grip};
use words::{Text, say};

/// What an input asks of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Nothing, though what is held may have changed.
    None,
    Play(Move),
    /// The engine refuses it.
    Illegal {
        card: Option<Card>,
        why: IllegalMove,
    },
    /// It stands for no move.
    Refuse {
        card: Option<Card>,
        why: Text,
    },
}

/// Plays the move, or says why not.
pub fn attempt(position: &Position, mv: Move) -> Intent {
    match position.check(mv) {
        Ok(_) => Intent::Play(mv),
        Err(why) => Intent::Illegal { card: mv.card(), why },
    }
}

/// The card with those on it.
pub fn run_from(position: &Position, card: Card) -> Vec<Card> {
    position.cards(position.pile_of(card)).into_iter().skip_while(|&other| other != card).collect()
}

/// Whether the card can be taken hold of at all.
pub fn is_in_reach(position: &Position, card: Card) -> bool {
    match position.pile_of(card) {
        Pile::Column(_) => true,
        Pile::Foundation(_) => false,
        pile => position.top(pile) == Some(card),
    }
}

/// Every card that can be dragged, with the piles that would take it.
pub fn grips(position: &Position) -> Vec<Grip> {
    let cards = Position::sources().flat_map(|pile| position.cards(pile));
    let grip = |card| Grip { card, targets: targets(position, card, dropped_on) };
    cards.filter(|&card| is_in_reach(position, card)).map(grip).collect()
}

/// Where a tap sends the card: to its foundation, else onto a column, else to an empty column.
pub fn best_spot(position: &Position, card: Card) -> Intent {
    if !is_in_reach(position, card) {
        return attempt(position, Move::Up(card));
    }
    let head = position.run_head(card);
    let columns = |empty: bool| position.columns().filter(move |&to| position.column(to).is_empty() == empty);
    let builds = columns(false).chain(columns(true)).map(|to| Move::Build(head, to));
    if let Some(mv) = [Move::Up(card)].into_iter().chain(builds).find(|&mv| position.check(mv).is_ok()) {
        return Intent::Play(mv);
    }
    let illegal = |why| Intent::Illegal { card: Some(head), why };
    if head != card && position.columns().any(|to| fits_alone(position, card, to)) {
        illegal(IllegalMove::PartOfColumn)
    } else if columns(true).next().is_some() {
        illegal(IllegalMove::SpaceNeedsWasteCard)
    } else {
        let why = if head == card { say::refuse_no_place(card) } else { say::refuse_no_place_for_column() };
        Intent::Refuse { card: Some(head), why }
    }
}

fn fits_alone(position: &Position, card: Card, to: Column) -> bool {
    let target = Pile::Column(to);
    position.pile_of(card) != target && position.top(target).is_some_and(|top| position.fits_on(card, top))
}

pub fn drop_on(position: &Position, card: Card, pile: Pile) -> Intent {
    match dropped_on(position, card, pile) {
        Some(mv) => attempt(position, mv),
        None => Intent::Refuse { card: Some(card), why: say::refuse_takes_no_cards(pile) },
    }
}

/// The move that a card dragged to a pile stands for, legal or not. Some piles take no cards.
fn dropped_on(position: &Position, card: Card, pile: Pile) -> Option<Move> {
    match pile {
        Pile::Foundation(_) => Some(Move::Up(card)),
        Pile::Column(to) => {
            Some(Move::Build(nearest_in_squeezed_column(position, card, to).unwrap_or(card), to))
        }
        Pile::Stock | Pile::Waste | Pile::Reserve => None,
    }
}

/// As [`dropped_on`], for a card that was tapped, and so may stand for its whole column.
pub fn placed_on(position: &Position, card: Card, pile: Pile) -> Option<Move> {
    match pile {
        Pile::Column(to) => {
            let whole = dropped_on(position, position.run_head(card), pile)?;
            // The refusal should be about the card that the player had in mind.
            let meant_alone = position.check(whole).is_err() && fits_alone(position, card, to);
            Some(if meant_alone { Move::Build(card, to) } else { whole })
        }
        _ => dropped_on(position, card, pile),
    }
}

/// A very long column is drawn too tightly for a finger to pick one card. This finds the card nearest to the
/// one held that may move to the target.
fn nearest_in_squeezed_column(position: &Position, card: Card, to: Column) -> Option<Card> {
    let Pile::Column(from) = position.pile_of(card) else { return None };
    let cards = Some(position.column(from)).filter(|cards| cards.len() > FULL_COLUMN)?;
    let held = cards.iter().position(|&other| other == card)?;
    let movable =
        cards.iter().enumerate().filter(|&(_, &other)| position.check(Move::Build(other, to)).is_ok());
    movable.min_by_key(|(index, _)| index.abs_diff(held)).map(|(_, &nearest)| nearest)
}

/// The piles that would take the card, where `meaning` gives the move for each.
pub fn targets(
    position: &Position,
    card: Card,
    meaning: fn(&Position, Card, Pile) -> Option<Move>,
) -> Vec<Pile> {
    let takes = |&pile: &Pile| meaning(position, card, pile).is_some_and(|mv| position.check(mv).is_ok());
    position.columns().map(Pile::Column).chain([Pile::Foundation(card.suit())]).filter(takes).collect()
}
