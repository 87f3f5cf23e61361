//! What is on the table.

use deals::Puzzle;
use engine::Card;
use game::{Game, Line};
use protocol::{Hint, HintMove, Outlook};

use super::{Comparison, Ending, Exercise, Notice, Playback, Review, Task, Topic, Watch};
use crate::buried::Buried;
use crate::input::Hand;

#[derive(Debug)]
pub enum Phase {
    /// There is no game yet.
    Dealing,
    Playing(Play),
    /// The player has accepted the offer to finish. The win is stored, and its moves are being shown.
    Finishing(Playback),
    Won(Celebration),
    Watching(Watch),
    Reviewing(Review),
    Exercising(Exercise),
}

/// What is selected, said and highlighted in one position. It is dropped when the position changes.
#[derive(Debug, Default)]
pub struct Play {
    pub hand: Hand,
    /// The answer to what the player has just done or asked.
    pub notice: Option<Notice>,
    /// Counts the notices, so that the same one twice is shown and spoken twice.
    pub notice_count: u32,
    /// The card whose move the notice refuses.
    pub refused: Option<Card>,
    /// The cards that the notice names.
    pub named: Vec<Card>,
    /// The card of the tracker that the notice explains.
    pub buried: Option<Buried>,
    /// The first part of a hint, until the whole of it comes.
    pub hint_move: Option<HintMove>,
    pub hint: Option<Hint>,
    /// Hint has been pressed in a puzzle.
    pub wants_hint: bool,
    pub ending: Option<Ending>,
    pub outlook: Option<Outlook>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Celebration {
    /// The last cards are still in the air.
    Landing,
    /// The cards form a turning wheel.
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
        match self {
            Phase::Playing(play) | Phase::Exercising(Exercise { play, .. }) => Some(play),
            _ => None,
        }
    }

    pub fn play_mut(&mut self) -> Option<&mut Play> {
        match self {
            Phase::Playing(play) | Phase::Exercising(Exercise { play, .. }) => Some(play),
            _ => None,
        }
    }

    /// Whether the player can move the cards on the table.
    pub fn takes_moves(&self) -> bool {
        matches!(self, Phase::Playing(_)) || self.exercise().is_some_and(Exercise::is_open)
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Phase::Exercising(exercise) = self { Some(exercise) } else { None }
    }

    pub fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        if let Phase::Exercising(exercise) = self { Some(exercise) } else { None }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Task::Puzzle(puzzle) = &self.exercise()?.task { Some(puzzle) } else { None }
    }

    /// Whether the table shows something that a change to the player's game does not affect.
    pub fn is_lesson_or_puzzle(&self) -> bool {
        self.exercise().is_some() && self.review().is_none()
    }

    /// The review on the table, or the one to return to.
    pub fn review(&self) -> Option<&Review> {
        match self {
            Phase::Reviewing(review) => Some(review),
            Phase::Watching(Watch { topic: Topic::Better(review), .. })
            | Phase::Exercising(Exercise { task: Task::Retry(review), .. }) => Some(review),
            _ => None,
        }
    }

    /// The comparison whose game is on the table, and which of its two that is.
    pub fn compared(&self) -> Option<(&Comparison, usize)> {
        match self {
            Phase::Watching(Watch { topic: Topic::Compared(comparison, side), .. }) => {
                Some((comparison, *side))
            }
            _ => None,
        }
    }

    /// The line on the table, unless that is the game's own.
    pub fn line(&self) -> Option<&Line> {
        self.playback().map(|playback| &playback.line).or(self.exercise().map(|exercise| &exercise.line))
    }

    /// How many times Back would close something on the table.
    pub fn depth(&self) -> usize {
        match self {
            Phase::Reviewing(_) => 1,
            _ if self.compared().is_some() => 2,
            Phase::Watching(_) | Phase::Exercising(_) => 1 + usize::from(self.review().is_some()),
            Phase::Dealing | Phase::Playing(_) | Phase::Finishing(_) | Phase::Won(_) => 0,
        }
    }

    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Phase::Finishing(playback)
            | Phase::Watching(Watch { playback, .. })
            | Phase::Reviewing(Review { playback, .. }) => Some(playback),
            Phase::Dealing | Phase::Playing(_) | Phase::Won(_) | Phase::Exercising(_) => None,
        }
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        match self {
            Phase::Finishing(playback)
            | Phase::Watching(Watch { playback, .. })
            | Phase::Reviewing(Review { playback, .. }) => Some(playback),
            Phase::Dealing | Phase::Playing(_) | Phase::Won(_) | Phase::Exercising(_) => None,
        }
    }

    /// The line that has a timeline.
    pub fn timeline(&self) -> Option<&Playback> {
        self.playback().filter(|_| !matches!(self, Phase::Finishing(_)))
    }
}

impl Play {
    pub fn show_notice(&mut self, notice: impl Into<Notice>) {
        self.clear_notice();
        self.notice = Some(notice.into());
        self.notice_count += 1;
    }

    pub fn clear_notice(&mut self) {
        (self.notice, self.refused, self.buried) = (None, None, None);
        self.named.clear();
    }
}
