//! Which move a player means by a card, or by a card and a pile. The engine judges it.

use engine::{Card, Column, IllegalMove, Move, Pile, Position, Rules};

use crate::layout::FULL_COLUMN;
use crate::{Intent, PILES};

/// Plays the move, or says why not.
pub fn attempt(position: &Position, mv: Move) -> Intent {
    match position.check(mv) {
        Ok(_) => Intent::Play(mv),
        Err(why) => Intent::Refuse { card: mv.card(), why: why.to_string() },
    }
}

/// The card with those on it.
pub fn run_from(position: &Position, card: Card) -> Vec<Card> {
    position.cards(position.pile_of(card)).into_iter().skip_while(|&other| other != card).collect()
}

/// Why the card cannot be taken hold of at all.
pub fn out_of_reach(position: &Position, card: Card) -> Option<IllegalMove> {
    let why = position.check(Move::Up(card)).err();
    why.filter(|why| {
        matches!(why, IllegalMove::AlreadyUp | IllegalMove::CoveredInWaste | IllegalMove::FaceDown)
    })
}

/// The card that a tap on this one would move to another column: under `classic`, the first of its column.
pub fn head_for_tap(position: &Position, card: Card) -> Card {
    match (position.pile_of(card), position.mode().rules) {
        (Pile::Column(column), Rules::Classic) => position.column(column)[0],
        _ => card,
    }
}

/// A foundation, else a build, else an empty column.
pub fn best_spot(position: &Position, card: Card) -> Intent {
    let head = head_for_tap(position, card);
    let columns =
        |empty: bool| Column::ALL.into_iter().filter(move |&to| position.column(to).is_empty() == empty);
    let builds = columns(false).chain(columns(true)).map(|to| Move::Build(head, to));
    if let Some(mv) = [Move::Up(card)].into_iter().chain(builds).find(|&mv| position.check(mv).is_ok()) {
        return Intent::Play(mv);
    }
    let fits_alone = Column::ALL.into_iter().any(|to| fits_on(position, card, to));
    let why = match out_of_reach(position, card) {
        Some(why) => why.to_string(),
        None if fits_alone && head != card => IllegalMove::PartOfColumn.to_string(),
        None if columns(true).next().is_some() => IllegalMove::SpaceNeedsWasteCard.to_string(),
        None if head != card => "No place for that column yet".into(),
        None => format!("No place for the {} yet", card.label()),
    };
    Intent::Refuse { card: Some(head), why }
}

fn fits_on(position: &Position, card: Card, to: Column) -> bool {
    let target = Pile::Column(to);
    position.pile_of(card) != target && position.top(target).is_some_and(|top| card.builds_on(top))
}

/// The move that a card dragged to a pile stands for, legal or not. Some piles take no cards.
pub fn dropped_on(position: &Position, card: Card, pile: Pile) -> Option<Move> {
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
            let whole = dropped_on(position, head_for_tap(position, card), pile)?;
            // The refusal should be about the card that the player had in mind.
            let meant_alone = position.check(whole).is_err() && fits_on(position, card, to);
            Some(if meant_alone { Move::Build(card, to) } else { whole })
        }
        _ => dropped_on(position, card, pile),
    }
}

/// No finger can pick one card out of a squeezed column, so the target decides.
fn nearest_in_squeezed_column(position: &Position, card: Card, to: Column) -> Option<Card> {
    let Pile::Column(from) = position.pile_of(card) else { return None };
    let cards = Some(position.column(from)).filter(|cards| cards.len() > FULL_COLUMN)?;
    let held = cards.iter().position(|&other| other == card)?;
    let movable =
        cards.iter().enumerate().filter(|&(_, &other)| position.check(Move::Build(other, to)).is_ok());
    movable.min_by_key(|(index, _)| index.abs_diff(held)).map(|(_, &nearest)| nearest)
}

/// The piles that would take the card, where `meaning` gives the move for each. Of the foundations, only its own.
pub fn targets(
    position: &Position,
    card: Card,
    meaning: fn(&Position, Card, Pile) -> Option<Move>,
) -> Vec<Pile> {
    let is_foreign = |pile: Pile| matches!(pile, Pile::Foundation(suit) if suit != card.suit());
    let takes = |&pile: &Pile| meaning(position, card, pile).is_some_and(|mv| position.check(mv).is_ok());
    PILES.into_iter().filter(|&pile| !is_foreign(pile)).filter(takes).collect()
}
