//! Learn: what to do next, the course, and the puzzles.

use std::collections::BTreeMap;

use deals::{Habit, Puzzle};
use engine::Deal;
use game::Progress;
use words::{Text, say};

use super::{InsightsView, MistakesView, ShareView, TaskKind, TaskView, mistakes};
use crate::course::Unit;
use crate::lessons::LESSONS;
use crate::state::LearnSheet;
use crate::{Action, App, DataFile, Shared};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LearnView {
    /// The first is the thing to do next.
    pub tasks: Vec<TaskView>,
    pub lessons: Vec<CourseEntry>,
    /// The lessons are what the player is working through.
    pub is_at_lessons: bool,
    pub chapters: Vec<CourseEntry>,
    pub mistakes: MistakesView,
    pub insights: InsightsView,
    pub habits: Vec<HabitView>,
    /// None until there has been a puzzle.
    pub past: Option<PastView>,
    /// To the puzzle on the table.
    pub link: Option<ShareView>,
    /// The puzzles are on their way.
    pub is_loading: bool,
}

/// A lesson or a chapter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CourseEntry {
    pub title: Text,
    pub action: Action,
    pub parts_done: usize,
    pub parts: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HabitView {
    pub habit: Habit,
    pub solved: usize,
    /// 0 until the puzzles have come.
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastView {
    /// Those that the player has asked for, the latest first.
    pub listed: Vec<PastPuzzle>,
    pub has_more: bool,
    /// There are too many to see at a glance.
    pub needs_search: bool,
    pub only_unsolved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastPuzzle {
    pub name: String,
    /// The number that the table shows it under.
    pub deal: Deal,
    /// Its idea, which is named only once it is solved.
    pub solved_by: Option<Habit>,
    /// None while ratings are hidden.
    pub rating: Option<u16>,
}

impl CourseEntry {
    pub fn is_done(&self) -> bool {
        self.parts_done == self.parts
    }
}

pub fn view(app: &App, sheet: &LearnSheet) -> LearnView {
    let progress = app.player.known_progress();
    let next = Unit::first_to_do(&app.player);
    let lessons = (0..LESSONS.len()).map(|index| entry(progress, &[Unit::Lesson(index)]));
    let chapters = Habit::ALL.map(|habit| entry(progress, &Vec::from_iter(Unit::of_chapter(habit))));
    let habit = |habit| {
        let (solved, total) = solved_of(app, Some(habit));
        HabitView { habit, solved, total }
    };
    LearnView {
        tasks: next.map(course_task).into_iter().chain([puzzle_task(app)]).collect(),
        lessons: lessons.collect(),
        is_at_lessons: matches!(next, Some(Unit::Lesson(_))),
        chapters: chapters.into(),
        mistakes: mistakes::mistakes(app),
        insights: mistakes::insights(app),
        habits: Habit::ALL.map(habit).into(),
        past: past(app, sheet),
        link: app.share(Shared::Link).filter(|_| app.phase.puzzle().is_some()),
        is_loading: app.files.is_fetching(DataFile::Puzzles),
    }
}

fn title(unit: Unit) -> Text {
    match unit {
        Unit::Lesson(index) => (LESSONS[index].title)(),
        Unit::Chapter(habit, _) => say::habit_name(habit.id()),
    }
}

/// It goes on at its first part that is not done, or else begins again.
fn entry(progress: &Progress, parts: &[Unit]) -> CourseEntry {
    let next = *parts.iter().find(|part| !part.is_done(progress)).unwrap_or(&parts[0]);
    let parts_done = parts.iter().filter(|part| part.is_done(progress)).count();
    CourseEntry { title: title(next), action: next.action(), parts_done, parts: parts.len() }
}

fn course_task(unit: Unit) -> TaskView {
    let (note, is_begun) = match unit {
        Unit::Lesson(index) => (say::learn_lesson_number(index + 1, LESSONS.len()), false),
        Unit::Chapter(habit, place) => {
            let earlier = Habit::ALL.iter().take_while(|&&other| other != habit).count();
            (say::learn_habit_number(earlier + 1, Habit::ALL.len()), place > 0)
        }
    };
    let label = if is_begun { say::button_resume() } else { say::button_begin() };
    TaskView {
        task: TaskKind::Course,
        title: title(unit),
        note,
        earned: None,
        action: Some(unit.action()),
        label,
    }
}

fn puzzle_task(app: &App) -> TaskView {
    let rating = app.player.known_progress().first_tries.rating();
    let note = match (rating.filter(|_| !app.player.settings().hide_rating), solved_of(app, None)) {
        (Some(rating), _) => say::learn_puzzle_rating(&rating.points().to_string()),
        (None, (0, _)) => say::learn_at_level(),
        (None, (solved, total)) => say::learn_solved(solved, total),
    };
    TaskView {
        task: TaskKind::Puzzle,
        title: say::learn_puzzles(),
        note,
        earned: None,
        action: Some(Action::StartPuzzle(None)),
        label: if app.shelf(None).in_hand().is_some() { say::button_resume() } else { say::button_play() },
    }
}

/// How many are solved, of how many.
fn solved_of(app: &App, habit: Option<Habit>) -> (usize, usize) {
    let solved = &app.player.known_progress().puzzles;
    let puzzles = app.files.puzzles.iter().filter(|puzzle| habit.is_none_or(|habit| habit == puzzle.habit));
    (puzzles.clone().filter(|puzzle| solved.contains(&puzzle.name)).count(), puzzles.count())
}

fn past(app: &App, sheet: &LearnSheet) -> Option<PastView> {
    const AT_A_GLANCE: usize = 6;
    const ON_A_PAGE: usize = 20;
    let all = Vec::from_iter(past_puzzles(app));
    let is_wanted = |puzzle: &&PastPuzzle| {
        puzzle.name.to_ascii_uppercase().starts_with(&sheet.sought)
            && !(sheet.only_unsolved && puzzle.solved_by.is_some())
    };
    let mut wanted = all.iter().filter(is_wanted);
    (!all.is_empty()).then(|| PastView {
        listed: wanted.by_ref().take(ON_A_PAGE * (1 + sheet.more_pages)).cloned().collect(),
        has_more: wanted.next().is_some(),
        needs_search: all.len() > AT_A_GLANCE,
        only_unsolved: sheet.only_unsolved,
    })
}

/// Those that were on the table lately, skipped ones too; then the rest that were tried; then those solved with no rated try.
fn past_puzzles(app: &App) -> impl Iterator<Item = PastPuzzle> {
    let Progress { first_tries, puzzles: solved, .. } = app.player.known_progress();
    let latest = app.player.known_exercises().latest.iter().rev().map(String::as_str);
    let tried = Vec::from_iter(first_tries.list().map(|first| first.name));
    let names = latest.chain(tried.into_iter().rev()).chain(solved.iter().map(String::as_str));
    // A puzzle is taken out as it is listed, so it comes once.
    let mut unlisted =
        BTreeMap::from_iter(app.files.puzzles.iter().map(|puzzle| (puzzle.name.as_str(), puzzle)));
    let puzzles = names.filter_map(move |name| unlisted.remove(name));
    // What a chapter has shown was never the player's to solve.
    let was_set = |puzzle: &&Puzzle| puzzle.place_in_chapter != Some(0) || solved.contains(&puzzle.name);
    puzzles.filter(was_set).map(|puzzle| PastPuzzle {
        name: puzzle.name.clone(),
        deal: puzzle.deal,
        solved_by: solved.contains(&puzzle.name).then_some(puzzle.habit),
        rating: (!app.player.settings().hide_rating).then_some(puzzle.rating),
    })
}
