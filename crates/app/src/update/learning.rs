//! Choosing a lesson or a puzzle.

use deals::{Level, Puzzle};
use engine::Mode;
use game::{Cards, Line, Tip};

use super::{exercise, files};
use crate::lessons::LESSONS;
use crate::state::{Alert, Exercise, Sheet, Task};
use crate::{App, DataFile};

pub fn start_next_lesson(app: &mut App) {
    let done = &app.player.progress().lessons;
    let next = LESSONS.iter().position(|lesson| !done.contains(lesson.name));
    start_lesson(app, next.unwrap_or(0));
}

pub fn start_lesson(app: &mut App, index: usize) {
    let lesson = &LESSONS[index];
    // The welcome leads back to the lessons, so it stays until the last one begins.
    if index + 1 == LESSONS.len() {
        app.tips.answer_if_shown(Tip::Welcome, &mut app.player);
    }
    exercise::start(app, Exercise::new(Task::Lesson(index), lesson.line(), lesson.shows_tracker));
}

/// Takes the first of the level that is not solved, after any that is on the table. Once all are, any will do.
pub fn start_puzzle(app: &mut App, level: Level) {
    if app.files.puzzles.is_empty() {
        app.files.awaited_level = Some(level);
        return files::fetch(app, DataFile::Puzzles);
    }
    let mut puzzles: Vec<&Puzzle> = app.files.puzzles.iter().filter(|puzzle| puzzle.level == level).collect();
    if let Some(Exercise { task: Task::Puzzle(current), .. }) = app.phase.exercise()
        && let Some(index) = puzzles.iter().position(|puzzle| puzzle.name == current.name)
    {
        puzzles.rotate_left(index + 1);
    }
    let solved = &app.player.progress().puzzles;
    let Some(&puzzle) = puzzles.iter().find(|puzzle| !solved.contains(&puzzle.name)).or(puzzles.first())
    else {
        return;
    };
    if let Ok(line) = Line::replay(Cards::Deal(puzzle.deal), Mode::default(), &puzzle.moves) {
        exercise::start(app, Exercise::new(Task::Puzzle(Box::new(puzzle.clone())), line, true));
    }
}

pub fn on_puzzles_fetched(app: &mut App, bytes: Option<Vec<u8>>) {
    app.files.puzzles = Puzzle::read_all(&bytes.unwrap_or_default());
    let awaited_level = app.files.awaited_level.take();
    if app.files.puzzles.is_empty() {
        // A player who has gone on to a lesson is not missing them.
        if awaited_level.is_some() || matches!(app.dialogs.sheet, Some(Sheet::Learn)) {
            app.alerts.raise(Alert::PartNotLoaded);
        }
        return;
    }
    app.alerts.withdraw(&Alert::PartNotLoaded);
    if let Some(level) = awaited_level {
        start_puzzle(app, level);
    }
}
