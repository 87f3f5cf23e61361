//! Putting a puzzle on the table, once their file has come, and counting what the player makes of it.

use deals::{Habit, Puzzle};
use engine::{Excerpt, Mode};
use game::{Cards, Line, LinkError, Progress};

use super::{files, learning};
use crate::serving::{Shelf, named};
use crate::state::{Alert, Exercise, LearnSheet, NextPuzzle, Series, Sheet, Task};
use crate::{App, DataFile};

pub fn start(app: &mut App, next: NextPuzzle) {
    if app.files.puzzles.is_empty() {
        // Whichever file comes first, the player gets what they asked for last.
        (app.pending_deal, app.files.awaited_puzzle) = (None, Some(next));
        return files::fetch(app, DataFile::Puzzles);
    }
    let all = &app.files.puzzles;
    let (puzzle, series) = match &next {
        &NextPuzzle::AtLevel(habit) => {
            (at_level(app, habit), if habit.is_some() { Series::OfHabit } else { Series::AtLevel })
        }
        &NextPuzzle::Chapter(habit, place) => {
            (Puzzle::chapter(all, habit).map(|chapter| chapter[place].clone()), Series::Chapter)
        }
        &NextPuzzle::Daily(day) => (Puzzle::of_day(all, day.0).cloned(), Series::Daily(day)),
        NextPuzzle::Named(name) => (named(all, name).cloned(), Series::AtLevel),
    };
    match (puzzle, next) {
        (Some(puzzle), _) => open(app, puzzle, series),
        (None, NextPuzzle::Named(name)) => {
            app.alerts.raise(Alert::BadLink(LinkError::NoSuchPuzzle(Excerpt::of(&name))))
        }
        (None, _) => app.alerts.raise(Alert::PartNotLoaded),
    }
}

/// From a sheet, the puzzle in hand goes on. On the table, the player is asking for another.
fn at_level(app: &mut App, habit: Option<Habit>) -> Option<Puzzle> {
    // Another tab may have opened one since, but the next must differ from the one that is here.
    if let Some(here) = app.phase.puzzle() {
        app.player.change_exercises(|exercises| exercises.note_opened(&here.name));
    }
    app.player.refresh_learning();
    let shelf = app.shelf(habit);
    let (in_hand, next) = (shelf.in_hand().cloned(), shelf.next().cloned());
    match in_hand {
        Some(_) if app.dialogs.sheet.is_some() => return in_hand,
        Some(skipped) => app.player.change_exercises(|exercises| _ = exercises.begun.remove(&skipped.name)),
        None => {}
    }
    next
}

impl App {
    pub(crate) fn shelf(&self, habit: Option<Habit>) -> Shelf<'_> {
        let (progress, exercises) = (self.player.known_progress(), self.player.known_exercises());
        Shelf { puzzles: &self.files.puzzles, habit, progress, exercises }
    }
}

/// Opens the puzzle that the address names. It needs a game behind it, which a first visit may still be waiting for.
pub fn follow_link(app: &mut App) {
    let has_game = app.player.has_game();
    if let Some(name) =
        app.link.take_if(|link| link.puzzle.is_some() && has_game).and_then(|link| link.puzzle)
    {
        learning::put_aside(app);
        start(app, NextPuzzle::Named(name));
    }
}

/// From its line of the file.
pub fn resume(app: &mut App, line: &str, series: Series) {
    Puzzle::read_all(line.as_bytes()).into_iter().for_each(|puzzle| open(app, puzzle, series));
}

fn open(app: &mut App, puzzle: Puzzle, series: Series) {
    let Ok(line) = Line::replay(Cards::Deal(puzzle.deal), Mode::default(), &puzzle.moves) else { return };
    app.alerts.withdraw_deal_failures();
    app.player.change_exercises(|exercises| exercises.note_opened(&puzzle.name));
    let moves = learning::moves_made_in(app, &puzzle.name);
    let exercise = Exercise { series, ..Exercise::new(Task::Puzzle(Box::new(puzzle)), line, true) };
    let is_allowed = exercise.shown_solution().is_none_or(|solution| solution.starts_with(&moves));
    learning::go_on(app, exercise, if is_allowed { &moves } else { &[] });
}

/// A chapter has named the habit, so its puzzles are not rated.
pub fn count_first_try(app: &mut App, is_success: bool) {
    let Some(exercise) = app.phase.exercise_mut() else { return };
    if let Task::Puzzle(puzzle) = &exercise.task
        && exercise.series != Series::Chapter
    {
        exercise.is_rated = app.player.add_first_try(&puzzle.name, puzzle.rating, is_success);
    }
}

/// Stores that the puzzle on the table is solved.
pub fn count_solved(app: &mut App) {
    let Some(exercise @ Exercise { task: Task::Puzzle(puzzle), .. }) = app.phase.exercise() else { return };
    if exercise.shown_solution().is_some() {
        return;
    }
    // Learn or a link may have handed out today's.
    let today = app.player.today();
    let day = match exercise.series {
        Series::Daily(day) => Some(day),
        _ => (Puzzle::of_day(&app.files.puzzles, today.0) == Some(puzzle)).then_some(today),
    };
    let mut progress = Progress::default();
    progress.puzzles.insert(puzzle.name.clone());
    progress.daily_puzzles.extend(day);
    app.player.add_progress(progress);
}

pub fn on_fetched(app: &mut App, bytes: Option<Vec<u8>>) {
    app.files.puzzles = Puzzle::read_all(&bytes.unwrap_or_default());
    let awaited_puzzle = app.files.awaited_puzzle.take();
    if app.files.puzzles.is_empty() {
        // A player who has gone on to a lesson is not missing them.
        if awaited_puzzle.is_some() || matches!(app.dialogs.sheet, Some(Sheet::Learn(_))) {
            app.alerts.raise(Alert::PartNotLoaded);
        }
        return;
    }
    app.alerts.withdraw(&Alert::PartNotLoaded);
    if let Some(next) = awaited_puzzle {
        start(app, next);
    }
}

/// The table shows a puzzle as `#711`.
pub fn find(app: &mut App, text: &str) {
    change_list(app, |list| list.sought = text.trim().trim_start_matches('#').to_ascii_uppercase());
}

pub fn change_list(app: &mut App, change: impl FnOnce(&mut LearnSheet)) {
    if let Some(Sheet::Learn(sheet)) = &mut app.dialogs.sheet {
        change(sheet);
    }
}
