//! Choosing a lesson or a puzzle, and keeping it for later.

use deals::{Level, Puzzle};
use engine::{Mode, Move, format_moves, parse_moves};
use game::{Cards, Day, Line, OnTable, Tip};

use super::{exercise, files};
use crate::lessons::LESSONS;
use crate::state::{Alert, Exercise, NextPuzzle, Outcome, Sheet, Task};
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
    let moves =
        Some(moves_made_in(app, lesson.name)).filter(|moves| lesson.allows(moves)).unwrap_or_default();
    go_on(app, Exercise::new(Task::Lesson(index), lesson.line(), lesson.shows_tracker), &moves);
}

/// Takes the level's puzzle that is in hand, or else the first that is not solved. Once all are, any will do. Asked
/// for on the table and not in the list, it is the next after the one that is there.
pub fn start_puzzle(app: &mut App, level: Level) {
    if app.files.puzzles.is_empty() {
        return await_puzzles(app, NextPuzzle::OfLevel(level));
    }
    let mut puzzles: Vec<&Puzzle> = app.files.puzzles.iter().filter(|puzzle| puzzle.level == level).collect();
    if let Some(Exercise { task: Task::Puzzle(current), .. }) = app.phase.exercise()
        && let Some(index) = puzzles.iter().position(|puzzle| puzzle.name == current.name)
    {
        let is_skipped = app.dialogs.sheet.is_none();
        if is_skipped {
            app.player.change_exercises(|exercises| _ = exercises.begun.remove(&current.name));
        }
        puzzles.rotate_left(index + usize::from(is_skipped));
    }
    let begun = &app.player.exercises().begun;
    let in_hand = puzzles.iter().find(|puzzle| begun.contains_key(&puzzle.name));
    let solved = &app.player.progress().puzzles;
    let unsolved = puzzles.iter().find(|puzzle| !solved.contains(&puzzle.name));
    if let Some(&puzzle) = in_hand.or(unsolved).or(puzzles.first()) {
        open_puzzle(app, puzzle.clone(), None);
    }
}

pub fn start_daily_puzzle(app: &mut App, day: Day) {
    if app.files.puzzles.is_empty() {
        return await_puzzles(app, NextPuzzle::Daily(day));
    }
    match Puzzle::of_day(&app.files.puzzles, day.0) {
        Some(puzzle) => open_puzzle(app, puzzle.clone(), Some(day)),
        None => app.alerts.raise(Alert::PartNotLoaded),
    }
}

fn await_puzzles(app: &mut App, next: NextPuzzle) {
    // Whichever file comes first, the player gets what they asked for last.
    (app.pending_deal, app.files.awaited_puzzle) = (None, Some(next));
    files::fetch(app, DataFile::Puzzles);
}

fn open_puzzle(app: &mut App, puzzle: Puzzle, day: Option<Day>) {
    if let Ok(line) = Line::replay(Cards::Deal(puzzle.deal), Mode::default(), &puzzle.moves) {
        let moves = moves_made_in(app, &puzzle.name);
        go_on(app, Exercise { day, ..Exercise::new(Task::Puzzle(Box::new(puzzle)), line, true) }, &moves);
    }
}

fn moves_made_in(app: &mut App, name: &str) -> Vec<Move> {
    app.player.exercises().begun.get(name).and_then(|moves| parse_moves(moves).ok()).unwrap_or_default()
}

/// Starts after as many of the moves as are legal.
fn go_on(app: &mut App, mut exercise: Exercise, moves: &[Move]) {
    _ = moves.iter().try_for_each(|&mv| exercise.line.play(mv));
    // A link in the address would bring the game back at a reload.
    app.link = None;
    exercise::start(app, exercise);
}

/// Whether [`resume`] has anything to do. This alone is in the app's first part.
pub fn is_to_be_resumed(app: &mut App) -> bool {
    app.player.exercises().on_table.is_some()
}

/// Puts back what was on the table when the page was last closed, unless a link asks for a game.
pub fn resume(app: &mut App) {
    let Some(on_table) = app.player.exercises().on_table.clone() else { return };
    match on_table {
        _ if app.link.is_some() || !app.player.has_game() => put_aside(app),
        OnTable::Lesson(name) => LESSONS
            .iter()
            .position(|lesson| lesson.name == name)
            .into_iter()
            .for_each(|index| start_lesson(app, index)),
        OnTable::Puzzle(line) => resume_puzzle(app, &line, None),
        OnTable::Daily(day, line) => resume_puzzle(app, &line, Some(day)),
    }
}

fn resume_puzzle(app: &mut App, line: &str, day: Option<Day>) {
    Puzzle::read_all(line.as_bytes()).into_iter().for_each(|puzzle| open_puzzle(app, puzzle, day));
}

/// Stores the lesson or puzzle on the table as it stands. One that is done begins afresh next time.
pub fn keep(app: &mut App) {
    let Some(exercise) = app.phase.exercise() else { return };
    let (name, on_table) = match &exercise.task {
        &Task::Lesson(index) => (LESSONS[index].name, OnTable::Lesson(LESSONS[index].name.into())),
        Task::Puzzle(puzzle) if let Some(day) = exercise.day => {
            (puzzle.name.as_str(), OnTable::Daily(day, puzzle.to_string()))
        }
        Task::Puzzle(puzzle) => (puzzle.name.as_str(), OnTable::Puzzle(puzzle.to_string())),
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

pub fn on_puzzles_fetched(app: &mut App, bytes: Option<Vec<u8>>) {
    app.files.puzzles = Puzzle::read_all(&bytes.unwrap_or_default());
    let awaited_puzzle = app.files.awaited_puzzle.take();
    if app.files.puzzles.is_empty() {
        // A player who has gone on to a lesson is not missing them.
        if awaited_puzzle.is_some() || matches!(app.dialogs.sheet, Some(Sheet::Learn)) {
            app.alerts.raise(Alert::PartNotLoaded);
        }
        return;
    }
    app.alerts.withdraw(&Alert::PartNotLoaded);
    match awaited_puzzle {
        Some(NextPuzzle::OfLevel(level)) => start_puzzle(app, level),
        Some(NextPuzzle::Daily(day)) => start_daily_puzzle(app, day),
        None => {}
    }
}
