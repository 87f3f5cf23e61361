//! What the coach finds in a game that has ended, when it has nothing else to do.

use deals::Habit;
use engine::Move;
use serde::{Deserialize, Serialize};

/// Which of a line's moves to go through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scope {
    /// How many moves to leave out at the start.
    pub from: usize,
    /// How many of the moves the accuracy rates: those made before any help.
    pub rated: usize,
    /// A game that was not won counts as left where the moves end.
    pub is_won: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Studied {
    /// None with too few decisions, or if the game was left while it could still be won.
    pub accuracy: Option<u8>,
    /// In the order played.
    pub mistakes: Vec<StudiedMistake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudiedMistake {
    /// Counted from 1.
    pub number: usize,
    pub habit: Option<Habit>,
    /// In thousandths of a win, also where games are judged by their cards.
    pub cost: u16,
    /// Moves that the cards then seen call for, and that the judge of another try accepts. None if it found none.
    pub solution: Option<Vec<Move>>,
}
