//! Play that is no part of the player's game: a lesson, a puzzle, or another try at a mistake.

use deals::{Aim, Habit, Puzzle};
use engine::{Move, Pile};
use game::{Day, Line};
use protocol::{Cost, Why};

use super::{Offer, Play, Review};
use crate::course::Unit;

#[derive(Debug)]
pub struct Exercise {
    pub task: Task,
    /// What a puzzle was handed out as.
    pub series: Series,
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
    /// That try has moved the player's puzzle rating.
    pub is_rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    AtLevel,
    /// The player is practising the puzzle's habit.
    OfHabit,
    Chapter,
    Daily(Day),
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
    /// In My mistakes.
    pub name: String,
    pub habit: Option<Habit>,
    /// Counted from 1, among how many the player is working through today.
    pub place: (usize, usize),
    /// Known once the first try is settled, as is the next.
    pub returns: Option<Return>,
    /// Whether to offer another mistake.
    pub has_next: bool,
}

/// When a mistake comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Return {
    InDays(u16),
    /// It is mastered.
    Never,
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
            series: Series::AtLevel,
            line,
            start,
            play,
            outcome: Outcome::Open,
            next_moves: Vec::new(),
            shows_tracker,
            coach_failed: false,
            first_try: None,
            is_rated: false,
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

    /// What it is of the course.
    pub fn unit(&self) -> Option<Unit> {
        match (&self.task, self.series) {
            (&Task::Lesson(index), _) => Some(Unit::Lesson(index)),
            (Task::Puzzle(puzzle), Series::Chapter) => {
                Some(Unit::Chapter(puzzle.habit, puzzle.place_in_chapter?))
            }
            _ => None,
        }
    }

    /// The moves that the player is led through, if this is the position with which a chapter shows its habit.
    pub fn shown_solution(&self) -> Option<&[Move]> {
        let Task::Puzzle(puzzle) = &self.task else { return None };
        matches!(self.unit(), Some(Unit::Chapter(_, 0))).then_some(&puzzle.solution)
    }

    /// Whether any move but the one that is shown is refused.
    pub fn is_guided(&self) -> bool {
        let is_led = matches!(self.task, Task::Lesson(_)) || self.shown_solution().is_some();
        is_led && !self.next_moves.is_empty()
    }

    /// The move that the arrow shows. A lesson always has one, a chapter's first position once its habit has been
    /// told, and a puzzle after Hint.
    pub fn suggested(&self) -> Option<Move> {
        let is_under_way = self.is_guided() && !self.tried().is_empty();
        let is_shown = matches!(self.task, Task::Lesson(_)) || is_under_way || self.play.wants_hint;
        self.next_moves.first().copied().filter(|_| is_shown)
    }

    pub fn offers(&self) -> Vec<Offer> {
        let is_done = self.outcome == Outcome::Done;
        let undo = (!is_done && !self.is_open()).then_some(Offer::Undo);
        let (onward, back) = match &self.task {
            _ if let Some(unit) = self.unit() => (self.onward_in_course(unit), Offer::LeaveExercise),
            Task::Lesson(_) => (None, Offer::LeaveExercise),
            Task::Puzzle(puzzle) => (self.onward_from(puzzle), Offer::LeaveExercise),
            Task::Decision(decision) => {
                ((is_done && decision.has_next).then_some(Offer::NextOwnMistake), Offer::LeaveExercise)
            }
            Task::Retry(_) => ((!is_done).then_some(Offer::Reveal), Offer::BackToReview),
        };
        let ask_again = self.coach_failed.then_some(Offer::AskAgain);
        [ask_again.or(undo).or(self.turn_to()), onward, Some(back)].into_iter().flatten().collect()
    }

    fn onward_in_course(&self, unit: Unit) -> Option<Offer> {
        if self.outcome != Outcome::Done {
            return (self.is_guided() && self.suggested().is_none()).then_some(Offer::ShowHabit);
        }
        Some(match (unit, unit.next()) {
            (_, Some(Unit::Lesson(index))) => Offer::NextLesson(index),
            (Unit::Lesson(_), Some(_)) => Offer::FirstHabit,
            (_, Some(Unit::Chapter(habit, 0))) => Offer::NextHabit(habit),
            (_, Some(Unit::Chapter(habit, place))) => Offer::TestHabit(habit, place),
            (_, None) => Offer::TryPuzzle,
        })
    }

    fn onward_from(&self, puzzle: &Puzzle) -> Option<Offer> {
        let habit = (self.series == Series::OfHabit).then_some(puzzle.habit);
        match self.series {
            _ if self.outcome == Outcome::Done => Some(Offer::NextPuzzle(habit)),
            Series::Daily(_) => None,
            _ => Some(Offer::SkipPuzzle(habit)),
        }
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
