//! What the page asks the coach, and what the coach answers. Messages cross to the Web Worker as JSON text.
//!
//! The page and the worker are always of one version, so this format is free to change.

mod appraisal;
mod hint;
mod lapse;
mod reason;
mod retry;
mod review;
mod study;
mod why;

use deals::Grade;
use engine::{Deck, Goal, Mode, Move};
use serde::{Deserialize, Serialize};

pub use appraisal::{Appraisal, Chance, Cost, Find, Mistake, Swing};
pub use deals::Habit;
pub use hint::{Hint, HintMove};
pub use lapse::Lapse;
pub use reason::{Harm, Loss, Moment, Place, Reason, When};
pub use retry::{Attempt, Retry};
pub use review::{Blame, Cause, Prospect, Review};
pub use study::{Scope, Studied, StudiedMistake};
pub use why::{Doom, Fate, Obstacle, Snag, Why};

/// What the page sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToCoach {
    Ask(Request),
    /// Nobody awaits the request with this id any more. Its reply may already be on the way.
    Cancel(u32),
}

/// A question about the position that `moves` reach. It replaces any unanswered question of its kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back with the answer, so that the page can drop one that it no longer waits for.
    pub id: u32,
    pub question: Question,
    pub deck: Deck,
    pub mode: Mode,
    pub moves: Vec<Move>,
    /// For a hint: lines from the deal whose last move is proved to lose.
    #[serde(default)]
    pub losing_lines: Vec<Vec<Move>>,
    /// For a review: the game was taken back with help, so its player may have gone round a move that is proved to lose.
    #[serde(default)]
    pub was_rewound: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// It is answered twice: with an [`Answer::HintMove`] at once, and then with the whole hint.
    Hint,
    /// "Can I still win?"
    Outlook,
    /// Where can the game still be won? For a deal that never could be, the answer is [`Outlook::Never`].
    Rewind,
    /// The solver's part of a review. It is answered in stages, as is the next.
    Review,
    /// The fair part of a review.
    Appraisal,
    /// The accuracy and the mistakes of a game that has ended, for when the coach has nothing else to do.
    Study(Scope),
    ShortWin,
    /// The plays in a short win from the deal, turns aside; or where there are stakes, the most cards that it lets go up.
    Par,
    /// Of the deal. For one that is not proved winnable, the answer is an [`Outlook`].
    Grade,
    Prospect(Goal),
    /// Ask it after each move of another try at a mistake.
    Retry(Retry),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub id: u32,
    pub answer: Answer,
    /// False while a fuller answer is still to come.
    pub is_final: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    HintMove(HintMove),
    Hint(Hint),
    Outlook(Outlook),
    /// None if no position of the line is proved winnable.
    Rewind(Option<Rewound>),
    Review(Review),
    Appraisal(Appraisal),
    Study(Studied),
    /// None unless a win is proved, as for the next.
    ShortWin(Option<Vec<Move>>),
    Par(Option<usize>),
    Grade(Grade),
    Prospect(Prospect),
    Retry(Attempt),
}

/// The last position of a line that is proved winnable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rewound {
    /// How many moves lead to it.
    pub cursor: usize,
    /// Whether the line's next position is proved lost.
    pub next_move_loses: bool,
}

/// Whether the game can be won by someone who knows every card. Where there are stakes, to win is to break even.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// This line wins from here.
    Yes(Vec<Move>),
    /// The position is proved lost, and the deal is not.
    NotAnyMore,
    /// The deal is proved lost.
    Never,
    Unknown,
}
