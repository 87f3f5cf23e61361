//! Naming a line by its first step.

use engine::{Move, Pile, Position};

use crate::{Text, say};

/// The line's first move. Turns are named by the card that they are for, if the line goes on to play one.
pub fn first_step(position: &Position, line: &[Move]) -> Text {
    let turns = line.iter().take_while(|&&mv| mv == Move::Turn).count();
    let mut turned = position.clone();
    let wanted = turned.play_all(&line[..turns]).ok().and(line.get(turns)).and_then(|_| {
        let taken_by_autoplay = position.talon().iter().copied().find(|&card| turned.is_up(card));
        taken_by_autoplay.or(turned.top(Pile::Waste))
    });
    match wanted {
        Some(card) if turns > 0 => say::step_turn_to(card),
        _ => say::step_play(line.first().copied().unwrap_or(Move::Turn)),
    }
}
