//! Naming a line by its first step.

use engine::{Card, Move, Pile, Position};

use crate::{Text, say};

/// The line's first move. Turns are named by the card that they are for, if the line goes on to play one.
pub fn first_step(position: &Position, line: &[Move]) -> Text {
    match card_turned_to(position, line) {
        Some(card) => say::step_turn_to(card),
        None => say::step_play(line.first().copied().unwrap_or(Move::Turn)),
    }
}

/// The card that the turns at the start of a line are for, if the line goes on after them.
pub fn card_turned_to(position: &Position, line: &[Move]) -> Option<Card> {
    let turns = line.iter().position(|&mv| mv != Move::Turn).filter(|&turns| turns > 0)?;
    let mut turned = position.clone();
    turned.play_all(&line[..turns]).ok()?;
    let taken_by_autoplay = position.talon().iter().copied().find(|&card| turned.is_up(card));
    taken_by_autoplay.or(turned.top(Pile::Waste))
}
