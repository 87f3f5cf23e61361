//! What is on the table.

use engine::{Card, Move};
use game::Game;
use protocol::Outlook;

use super::{Ending, Notice, Playback, Review};
use crate::input::Hand;

#[derive(Debug)]
pub enum Phase {
    /// There is no game yet.
    Dealing,
    Playing(Play),
    /// The cards are catching up with a game that was won by accepting the offer to finish.
    Finishing(Playback),
    Won(Celebration),
    /// The solver's line.
    Watching(Playback),
    Reviewing(Review),
}

/// What is held, said and shown in one position. It all goes when the position does.
#[derive(Debug, Default)]
pub struct Play {
    pub hand: Hand,
    /// The answer to what the player has just done or asked.
    pub reply: Option<Notice>,
    /// Counts the replies, so that the same one twice is shown and heard twice.
    pub replies: u32,
    /// The card whose move the reply refuses.
    pub refused: Option<Card>,
    pub hint: Option<Move>,
    pub ending: Option<Ending>,
    pub outlook: Option<Outlook>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Celebration {
    /// The last cards are still in the air.
    Landing,
    Wheel,
    Over,
}

impl Phase {
    pub fn of(game: &Game) -> Phase {
        if game.position().is_won() {
            Phase::Won(Celebration::Over)
        } else {
            Phase::Playing(Play { ending: Ending::of(game.position()), ..Play::default() })
        }
    }

    pub fn play(&self) -> Option<&Play> {
        if let Phase::Playing(play) = self { Some(play) } else { None }
    }

    pub fn play_mut(&mut self) -> Option<&mut Play> {
        if let Phase::Playing(play) = self { Some(play) } else { None }
    }

    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Phase::Finishing(playback)
            | Phase::Watching(playback)
            | Phase::Reviewing(Review { playback, .. }) => Some(playback),
            Phase::Dealing | Phase::Playing(_) | Phase::Won(_) => None,
        }
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        match self {
            Phase::Finishing(playback)
            | Phase::Watching(playback)
            | Phase::Reviewing(Review { playback, .. }) => Some(playback),
            Phase::Dealing | Phase::Playing(_) | Phase::Won(_) => None,
        }
    }

    /// The line that has a timeline.
    pub fn timeline(&self) -> Option<&Playback> {
        self.playback().filter(|_| !matches!(self, Phase::Finishing(_)))
    }
}

impl Play {
    pub fn reply_with(&mut self, notice: impl Into<Notice>) {
        (self.reply, self.refused) = (Some(notice.into()), None);
        self.replies += 1;
    }
}
