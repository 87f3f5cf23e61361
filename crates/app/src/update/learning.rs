//! Starting a lesson, and keeping a lesson or a puzzle for later.

use engine::{Move, format_moves, parse_moves};
use game::{Link, OnTable, Tip};

use super::{exercise, puzzles};
use crate::App;
use crate::lessons::LESSONS;
use crate::state::{Exercise, Outcome, Series, Task};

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
    let moves =
        Some(moves_made_in(app, lesson.name)).filter(|moves| lesson.allows(moves)).unwrap_or_default();
    go_on(app, Exercise::new(Task::Lesson(index), lesson.line(), lesson.shows_tracker), &moves);
}

pub fn moves_made_in(app: &mut App, name: &str) -> Vec<Move> {
    app.player.exercises().begun.get(name).and_then(|moves| parse_moves(moves).ok()).unwrap_or_default()
}

/// Starts after as many of the moves as are legal.
pub fn go_on(app: &mut App, mut exercise: Exercise, moves: &[Move]) {
    _ = moves.iter().try_for_each(|&mv| exercise.line.play(mv));
    // A link in the address would bring the game back at a reload.
    app.link = None;
    exercise::start(app, exercise);
}

/// Whether the visit may begin with a lesson, a puzzle, a challenge or an unread deck. This alone is in the app's first part.
pub fn is_to_be_resumed(app: &App) -> bool {
    app.player.has_exercise_on_table() || app.link.as_ref().is_some_and(Link::is_opened_later)
}

/// Puts back what was on the table when the page was last closed, unless a link asks for something else.
pub fn resume(app: &mut App) {
    let Some(on_table) = app.player.exercises().on_table.clone() else { return };
    match on_table {
        _ if app.link.is_some() || !app.player.has_game() => put_aside(app),
        OnTable::Lesson(name) => LESSONS
            .iter()
            .position(|lesson| lesson.name == name)
            .into_iter()
            .for_each(|index| start_lesson(app, index)),
        OnTable::Puzzle(line) => puzzles::resume(app, &line, Series::AtLevel),
        OnTable::Habit(line) => puzzles::resume(app, &line, Series::OfHabit),
        OnTable::Chapter(line) => puzzles::resume(app, &line, Series::Chapter),
        OnTable::Daily(day, line) => puzzles::resume(app, &line, Series::Daily(day)),
    }
}

/// Stores the lesson or puzzle on the table as it stands. One that is done begins afresh next time.
pub fn keep(app: &mut App) {
    let Some(exercise) = app.phase.exercise() else { return };
    let (name, on_table) = match &exercise.task {
        &Task::Lesson(index) => (LESSONS[index].name, OnTable::Lesson(LESSONS[index].name.into())),
        Task::Puzzle(puzzle) => {
            let line = puzzle.to_string();
            let on_table = match exercise.series {
                Series::AtLevel => OnTable::Puzzle(line),
                Series::OfHabit => OnTable::Habit(line),
                Series::Chapter => OnTable::Chapter(line),
                Series::Daily(day) => OnTable::Daily(day, line),
            };
            (puzzle.name.as_str(), on_table)
        }
        Task::Decision(_) | Task::Retry(_) => return,
    };
    let is_done = exercise.outcome == Outcome::Done;
    app.player.change_exercises(|exercises| {
        exercises.on_table = (!is_done).then_some(on_table);
        if is_done || exercise.tried().is_empty() {
            exercises.begun.remove(name);
        } else {
            exercises.begun.insert(name.into(), format_moves(exercise.tried()));
        }
    });
}

/// The player has turned to something else. Their moves are kept.
pub fn put_aside(app: &mut App) {
    app.player.change_exercises(|exercises| exercises.on_table = None);
}
