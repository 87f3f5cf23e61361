//! Play that is no part of the player's game: a lesson, a puzzle, or another try at a mistake.

use deals::{Aim, Level, Puzzle};
use engine::{Move, Pile};
use game::{Day, Line};
use protocol::{Cost, Why};

use super::{Offer, Play, Review};
use crate::lessons::LESSON_COUNT;

#[derive(Debug)]
pub struct Exercise {
    pub task: Task,
    /// The day, if the task is a daily puzzle.
    pub day: Option<Day>,
    pub line: Line,
    /// How many of the line's moves came before the player's.
    pub start: usize,
    pub play: Play,
    pub outcome: Outcome,
    /// The moves that lead to the goal from here, as far as the lesson or the solver has given them.
    pub next_moves: Vec<Move>,
    pub shows_tracker: bool,
    /// The coach will not judge this position.
    pub coach_failed: bool,
    /// Whether the first try was a success, once that is settled. A hint or a wrong move makes it none.
    pub first_try: Option<bool>,
}

#[derive(Debug)]
pub enum Task {
    Lesson(usize),
    Puzzle(Box<Puzzle>),
    /// One of the player's own mistakes, come back.
    Decision(Box<Decision>),
    /// Another try at a mistake. Holds the review to return to.
    Retry(Box<Review>),
}

/// A moment at which a tempting move is a mistake. Any play that is none solves it, judged from the cards seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub tempting: Move,
    /// One good line from the position, for Hint.
    pub better: Vec<Move>,
}

impl Task {
    /// The tempting move and a better line, if the task is to find a better play.
    pub fn decision(&self) -> Option<(Move, &[Move])> {
        match self {
            Task::Decision(decision) => Some((decision.tempting, &decision.better)),
            Task::Puzzle(puzzle) if puzzle.aim == Aim::BetterPlay => {
                Some((puzzle.tempting, &puzzle.solution))
            }
            Task::Lesson(_) | Task::Puzzle(_) | Task::Retry(_) => None,
        }
    }
}

/// How the moves made so far stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Open,
    /// The coach is judging the retried move.
    Awaited,
    Done,
    /// The goal is proved out of reach.
    Missed(Option<Why>),
    /// The retried move gives up this much.
    Costly(Cost),
    Unknown,
}

impl Exercise {
    pub fn new(task: Task, line: Line, shows_tracker: bool) -> Exercise {
        let (start, play) = (line.cursor(), Play::default());
        Exercise {
            task,
            day: None,
            line,
            start,
            play,
            outcome: Outcome::Open,
            next_moves: Vec::new(),
            shows_tracker,
            coach_failed: false,
            first_try: None,
        }
    }

    pub fn tried(&self) -> &[Move] {
        &self.line.played()[self.start..]
    }

    /// Whether the table takes moves.
    pub fn is_open(&self) -> bool {
        self.outcome == Outcome::Open
    }

    pub fn gives_hints(&self) -> bool {
        matches!(self.task, Task::Puzzle(_) | Task::Decision(_))
    }

    /// The move that the arrow shows. A lesson always has one, and a puzzle after Hint.
    pub fn suggested(&self) -> Option<Move> {
        let is_shown = matches!(self.task, Task::Lesson(_)) || self.play.wants_hint;
        self.next_moves.first().copied().filter(|_| is_shown)
    }

    pub fn offers(&self) -> Vec<Offer> {
        let is_done = self.outcome == Outcome::Done;
        let undo = (!is_done && !self.is_open()).then_some(Offer::Undo);
        let (onward, back) = match &self.task {
            Task::Lesson(_) if !is_done => (None, Offer::LeaveExercise),
            &Task::Lesson(index) if index + 1 < LESSON_COUNT => {
                (Some(Offer::NextLesson(index + 1)), Offer::LeaveExercise)
            }
            Task::Lesson(_) => (Some(Offer::TryPuzzle(Level::Easy)), Offer::LeaveExercise),
            Task::Puzzle(puzzle) if is_done => (Some(Offer::NextPuzzle(puzzle.level)), Offer::LeaveExercise),
            Task::Puzzle(_) if self.day.is_some() => (None, Offer::LeaveExercise),
            Task::Puzzle(puzzle) => (Some(Offer::SkipPuzzle(puzzle.level)), Offer::LeaveExercise),
            Task::Decision(_) => (None, Offer::LeaveExercise),
            Task::Retry(_) => ((!is_done).then_some(Offer::Reveal), Offer::BackToReview),
        };
        let ask_again = self.coach_failed.then_some(Offer::AskAgain);
        [ask_again.or(undo).or(self.turn_to()), onward, Some(back)].into_iter().flatten().collect()
    }

    /// Offers "Turn to it" in place of several taps on the stock, if the card has been seen.
    fn turn_to(&self) -> Option<Offer> {
        let mut position = self.line.position().clone();
        let turns = self.next_moves.iter().take_while(|&&mv| mv == Move::Turn).count();
        let is_long = self.suggested().is_some() && turns > 1 && position.unseen_stock() == 0;
        position.play_all(&self.next_moves[..turns]).ok().filter(|()| is_long)?;
        position.top(Pile::Waste).map(Offer::TurnTo)
    }
}
