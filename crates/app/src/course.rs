//! The course: the lessons, and then a chapter for each habit.

use deals::{Habit, Puzzle};
use game::{Player, Progress};

use crate::Action;
use crate::lessons::LESSONS;

/// Something of the course that is played on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Lesson(usize),
    /// The position at this place in the habit's chapter. The first is shown, and the others test.
    Chapter(Habit, usize),
}

impl Unit {
    fn all() -> impl Iterator<Item = Unit> {
        (0..LESSONS.len()).map(Unit::Lesson).chain(Habit::ALL.into_iter().flat_map(Unit::of_chapter))
    }

    pub fn of_chapter(habit: Habit) -> impl Iterator<Item = Unit> {
        (0..Puzzle::IN_A_CHAPTER).map(move |place| Unit::Chapter(habit, place))
    }

    /// The first that is not done. A player who is used to the game, or has gone on to the habits or the puzzles, needs
    /// no more lessons.
    pub fn first_to_do(player: &Player) -> Option<Unit> {
        const DEALS_TO_KNOW_RULES: usize = 5;
        let progress = player.known_progress();
        let is_lesson = |unit: &Unit| matches!(unit, Unit::Lesson(_));
        let knows_rules = player.has_played(DEALS_TO_KNOW_RULES)
            || !progress.puzzles.is_empty()
            || Unit::all().any(|unit| !is_lesson(&unit) && unit.is_done(progress));
        Unit::all().find(|unit| !(unit.is_done(progress) || knows_rules && is_lesson(unit)))
    }

    pub fn next(self) -> Option<Unit> {
        Unit::all().skip_while(|&unit| unit != self).nth(1)
    }

    /// Progress is stored under it.
    pub fn name(self) -> String {
        match self {
            Unit::Lesson(index) => LESSONS[index].name.into(),
            Unit::Chapter(habit, place) => format!("habit-{}-{place}", habit.id()),
        }
    }

    pub fn is_done(self, progress: &Progress) -> bool {
        progress.lessons.contains(&self.name())
    }

    pub fn action(self) -> Action {
        match self {
            Unit::Lesson(index) => Action::StartLesson(index),
            Unit::Chapter(habit, place) => Action::StartChapter(habit, place),
        }
    }
}
