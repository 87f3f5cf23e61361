//! A line that is shown on the table without changing the game.

use engine::Move;
use game::Line;

use super::{Comparison, Review};

/// A line for the player to watch.
#[derive(Debug)]
pub struct Watch {
    pub playback: Playback,
    pub topic: Topic,
}

#[derive(Debug)]
pub enum Topic {
    Win,
    /// A hint's plan. Its last move is only pointed at if it would turn up an unseen card.
    Plan {
        unplayed: Option<Move>,
    },
    /// The better line in place of a mistake. Holds the review to return to.
    Better(Box<Review>),
    /// One side of a challenge. Holds the comparison to return to.
    Compared(Box<Comparison>, usize),
}

#[derive(Clone, Debug)]
pub struct Playback {
    pub line: Line,
    /// The first move on the timeline.
    pub start: usize,
    pub is_playing: bool,
}

impl Playback {
    /// Plays from the line's cursor.
    pub fn playing(line: Line) -> Playback {
        Playback { start: line.cursor(), is_playing: line.can_redo(), line }
    }

    /// The moves played, paused after the last.
    pub fn of_past(mut line: Line) -> Playback {
        line.drop_undone();
        Playback { line, start: 0, is_playing: false }
    }

    pub fn seek(&mut self, cursor: usize) {
        self.line.seek(cursor.max(self.start));
        self.is_playing &= self.line.can_redo();
    }
}
