//! What is said of a puzzle on the table, in a chapter or not.

use deals::{Aim, Puzzle};
use engine::Goal;
use protocol::{Lapse, Question};
use words::{Text, say};

use super::coaching::of_decision;
use crate::App;
use crate::state::{Exercise, Outcome, Series};

pub fn text(app: &App, puzzle: &Puzzle, exercise: &Exercise) -> Text {
    if exercise.shown_solution().is_some() {
        return shown(puzzle, exercise);
    }
    let is_test = exercise.series == Series::Chapter;
    match (&exercise.outcome, puzzle.aim) {
        (Outcome::Done, _) if is_test => passed(puzzle),
        (Outcome::Done, _) => solved(app, puzzle, exercise),
        (Outcome::Missed(Some(why)), _) => say::puzzle_failed(words::why(why)),
        (Outcome::Missed(None), _) => say::puzzle_failed_unexplained(),
        (Outcome::Costly(_), _) if exercise.tried() == [puzzle.tempting] => {
            let lapse = Lapse::of_puzzle(puzzle).map(|lapse| words::lapse(&lapse));
            say::puzzle_breaks_habit(lapse.unwrap_or_else(|| say::habit_rule(puzzle.habit.id())))
        }
        _ if exercise.suggested().is_some() => next_step(exercise),
        (_, Aim::Goal(goal)) if exercise.play.wants_hint && !exercise.coach_failed => {
            let is_awaited = app.coach.awaits(Question::Prospect(goal));
            if is_awaited { say::notice_thinking() } else { say::outlook_unknown() }
        }
        (_, aim) => {
            let task = match aim {
                Aim::Goal(goal) => task_of(goal),
                Aim::BetterPlay => of_decision(puzzle.tempting, exercise),
            };
            match aim {
                // After the play that matters, whatever fits may well do.
                _ if !exercise.tried().is_empty() => task,
                _ if is_test => {
                    say::sentence_pair(task, say::chapter_test(say::habit_name(puzzle.habit.id())))
                }
                Aim::Goal(_) => say::sentence_pair(say::puzzle_has_trap(), task),
                Aim::BetterPlay => task,
            }
        }
    }
}

/// One thought at a time: the habit, then each move of it, and then why it works.
fn shown(puzzle: &Puzzle, exercise: &Exercise) -> Text {
    let habit = puzzle.habit.id();
    if exercise.outcome == Outcome::Done {
        return say::habit_why(habit);
    }
    if exercise.suggested().is_none() {
        return say::sentence_pair(say::habit_rule(habit), say::chapter_title(say::habit_name(habit)));
    }
    let trap = exercise.tried().is_empty().then(|| say::chapter_trap(say::step_play(puzzle.tempting)));
    let goal = if let Aim::Goal(goal) = puzzle.aim { Some(task_of(goal)) } else { None };
    [trap, goal].into_iter().flatten().fold(next_step(exercise), say::sentence_pair)
}

fn passed(puzzle: &Puzzle) -> Text {
    let rule = say::habit_rule(puzzle.habit.id());
    say::sentence_pair(rule, say::puzzle_solved())
}

fn solved(app: &App, puzzle: &Puzzle, exercise: &Exercise) -> Text {
    let habit = puzzle.habit.id();
    let mut idea = say::sentence_pair(say::puzzle_idea(say::habit_name(habit)), say::puzzle_solved());
    // Whoever found it unaided needs only its name.
    if exercise.first_try == Some(false) {
        idea = say::sentence_pair(say::habit_rule(habit), idea);
    }
    let first_try = app.player.known_progress().first_tries.list().find(|first| first.name == puzzle.name);
    match first_try.filter(|_| exercise.is_rated && !app.player.settings().hide_rating) {
        Some(first) => {
            let (before, after) = (first.before.points(), first.after.points());
            let sign = if after < before { '−' } else { '+' };
            let rating = say::puzzle_rating(&format!("{after}\u{a0}({sign}{})", after.abs_diff(before)));
            say::sentence_pair(rating, idea)
        }
        None => idea,
    }
}

/// Turns are named by the card that they are for only once the whole stock has been seen.
pub(super) fn next_step(exercise: &Exercise) -> Text {
    let position = exercise.line.position();
    let known = if position.unseen_stock() > 0 { 1 } else { usize::MAX };
    let moves = Vec::from_iter(exercise.next_moves.iter().copied().take(known));
    say::puzzle_hint(words::first_step(position, &moves))
}

fn task_of(goal: Goal) -> Text {
    match goal {
        Goal::Win => say::puzzle_win(),
        Goal::LeaveReserve(card) => say::puzzle_leave_reserve(card),
        Goal::CardsUp(count) => say::puzzle_cards_up(count.into()),
        Goal::GoUp(card) => say::puzzle_go_up(card),
    }
}
