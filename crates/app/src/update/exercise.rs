//! Moves in a lesson, a puzzle or a retried mistake, and judging them.

use deals::Aim;
use engine::Move;
use game::Progress;
use protocol::{Attempt, Prospect, Question as CoachQuestion, Retry};
use table::Motion;
use words::say;

use super::{learning, mistakes, play, playback, puzzles, waiting};
use crate::course::Unit;
use crate::lessons::LESSONS;
use crate::state::{Asker, Exercise, Outcome, Phase, Play, Stop, Task, Thought};
use crate::{App, Cue, speech};

pub fn start(app: &mut App, exercise: Exercise) {
    app.dialogs.set_sheet(None);
    let spoken = speech::changed_tops(None, exercise.line.position());
    playback::start(app, Phase::Exercising(exercise));
    app.announce(spoken);
    judge(app);
}

pub fn restart(app: &mut App) {
    if let Some(exercise) = app.phase.exercise() {
        go_back_to(app, exercise.start);
    }
}

pub fn undo(app: &mut App) {
    go_back_to(app, app.shown_line().before_gesture());
}

pub fn redo(app: &mut App) {
    let line = app.shown_line();
    let gesture = line.moves()[line.cursor()..line.after_gesture()].to_vec();
    try_moves(app, &gesture);
}

pub fn show_hint(app: &mut App) {
    let Some(exercise) = app.phase.exercise() else { return };
    match exercise.task.decision() {
        // Only one good line is known, so the hint goes back to where the player left it.
        Some((_, better)) if !better.starts_with(exercise.tried()) => {
            let shared = exercise.tried().iter().zip(better).take_while(|(made, good)| made == good).count();
            go_back_to(app, exercise.start + shared);
        }
        _ if exercise.coach_failed => judge(app),
        _ => {}
    }
    if let Some(play) = app.phase.play_mut() {
        play.wants_hint = true;
    }
    play::clear_notice(app);
    count_hint(app);
}

/// A hint counts once it is shown, and not if the coach never gives it.
fn count_hint(app: &mut App) {
    if app.phase.exercise().is_some_and(|exercise| exercise.suggested().is_some()) {
        settle_first_try(app, false);
    }
}

/// Only the first call for an exercise counts.
fn settle_first_try(app: &mut App, is_success: bool) {
    let Phase::Exercising(exercise @ Exercise { first_try: None, .. }) = &mut app.phase else { return };
    exercise.first_try = Some(is_success);
    puzzles::count_first_try(app, is_success);
    mistakes::on_first_try(app, is_success);
}

pub fn ask_again(app: &mut App) {
    if app.phase.play().is_some_and(|play| play.wants_hint) { show_hint(app) } else { judge(app) }
}

pub fn try_moves(app: &mut App, moves: &[Move]) {
    let (Phase::Exercising(exercise), Some(first)) = (&mut app.phase, moves.first()) else { return };
    if exercise.is_guided() && !exercise.next_moves.starts_with(moves) {
        // A chapter shows no arrow while it tells its habit.
        exercise.play.wants_hint = true;
        // A turn has no arrow.
        let wants_turn = exercise.next_moves[0] == Move::Turn;
        let why = if wants_turn { say::lesson_turn_first() } else { say::lesson_follow_arrow() };
        return play::refuse(app, first.card(), why);
    }
    // One hint lasts through all the turns that it asks for.
    let keeps_hint = exercise.play.wants_hint
        && exercise.task.decision().is_some()
        && exercise.next_moves.starts_with(moves)
        && moves.iter().all(|&mv| mv == Move::Turn);
    for &mv in moves {
        // Making the move that was taken back keeps those after it for Redo.
        if exercise.line.next_move() == Some(mv) {
            exercise.line.seek(exercise.line.cursor() + 1);
        } else if exercise.line.play(mv).is_err() {
            break;
        }
    }
    exercise.line.join_last(moves.len());
    let Some(played) = exercise.line.last_played() else { return };
    let spoken = speech::played(&played, exercise.line.position());
    app.leave_position(play::cascade(&played));
    app.announce(spoken);
    play::sound_move(app, &played);
    judge(app);
    if let Some(play) = app.phase.play_mut() {
        play.wants_hint = keeps_hint;
    }
}

fn go_back_to(app: &mut App, cursor: usize) {
    let Phase::Exercising(exercise) = &mut app.phase else { return };
    let before = exercise.line.position().clone();
    exercise.line.seek(cursor);
    let spoken = speech::changed_tops(Some(&before), exercise.line.position());
    app.leave_position(Motion::Together);
    app.announce(spoken);
    judge(app);
}

/// Called whenever the position has changed.
fn judge(app: &mut App) {
    decide_or_ask(app);
    learning::keep(app);
}

/// Decides whether the position ends the exercise, or asks the coach to.
fn decide_or_ask(app: &mut App) {
    let Phase::Exercising(exercise) = &mut app.phase else { return };
    (exercise.play, exercise.outcome, exercise.next_moves) = (Play::default(), Outcome::Open, Vec::new());
    exercise.coach_failed = false;
    let (position, tried) = (exercise.line.position(), exercise.tried());
    let question = match &exercise.task {
        &Task::Lesson(index) => {
            match LESSONS[index].instruction(tried.len()).filter(|_| !position.is_won()) {
                Some(instruction) => return exercise.next_moves = instruction.moves,
                None => return set_outcome(app, Outcome::Done),
            }
        }
        Task::Puzzle(_) if let Some(solution) = exercise.shown_solution() => {
            match solution.get(tried.len()..) {
                Some(rest @ [_, ..]) => return exercise.next_moves = rest.to_vec(),
                _ => return set_outcome(app, Outcome::Done),
            }
        }
        Task::Puzzle(puzzle) => match puzzle.aim {
            Aim::Goal(goal) if goal.is_met(position) => return set_outcome(app, Outcome::Done),
            Aim::Goal(goal) => CoachQuestion::Prospect(goal),
            Aim::BetterPlay => return ask_about_decision(app),
        },
        Task::Decision(_) => return ask_about_decision(app),
        Task::Retry(review) => {
            let (Some(&last), Some(blamed)) = (tried.last(), review.playback.line.next_move()) else {
                return;
            };
            // The player may turn on without waiting for the answer.
            if last != Move::Turn {
                exercise.outcome = Outcome::Awaited;
            }
            let is_loss = matches!(review.stop(), Some(Stop::Loss(_)));
            CoachQuestion::Retry(Retry { from: exercise.start, blamed, is_loss })
        }
    };
    let line = exercise.line.clone();
    waiting::ask(app, question, &line, Asker::App);
}

fn ask_about_decision(app: &mut App) {
    let Phase::Exercising(exercise) = &mut app.phase else { return };
    let Some((blamed, better)) = exercise.task.decision() else { return };
    exercise.next_moves = better.strip_prefix(exercise.tried()).unwrap_or_default().to_vec();
    match exercise.tried().last() {
        None => return,
        // Whoever follows the hints to their end has solved it, with or without a coach.
        Some(_) if exercise.tried() == better => return set_outcome(app, Outcome::Done),
        // The player may turn on without waiting for the answer.
        Some(Move::Turn) => {}
        Some(_) => exercise.outcome = Outcome::Awaited,
    }
    let (retry, line) = (Retry { from: exercise.start, blamed, is_loss: false }, exercise.line.clone());
    // The verdict on that is known, so taking it back before the coach answers does not save the try.
    if exercise.tried() == [blamed] {
        settle_first_try(app, false);
    }
    waiting::ask(app, CoachQuestion::Retry(retry), &line, Asker::App);
}

pub fn on_prospect(app: &mut App, prospect: Prospect) {
    let Phase::Exercising(exercise) = &mut app.phase else { return };
    match prospect {
        Prospect::Unreachable(why) => set_outcome(app, Outcome::Missed(why)),
        Prospect::Reachable(next_moves) => exercise.next_moves = next_moves,
        Prospect::Unknown => {}
    }
    count_hint(app);
}

pub fn on_attempt(app: &mut App, attempt: Attempt) {
    let Phase::Exercising(exercise) = &mut app.phase else { return };
    match attempt {
        Attempt::Open => exercise.outcome = Outcome::Open,
        Attempt::Good => set_outcome(app, Outcome::Done),
        Attempt::Loses(why) => set_outcome(app, Outcome::Missed(why)),
        Attempt::Costs(cost) => set_outcome(app, Outcome::Costly(cost)),
        Attempt::Unknown => set_outcome(app, Outcome::Unknown),
    }
}

pub fn set_outcome(app: &mut App, outcome: Outcome) {
    let Phase::Exercising(exercise) = &mut app.phase else { return };
    let (is_done, is_judged) = (outcome == Outcome::Done, outcome != Outcome::Unknown);
    (exercise.play, exercise.outcome) = (Play::default(), outcome);
    if let (true, Task::Retry(review)) = (is_done, &mut exercise.task) {
        review.thought = Thought::BetterMove;
    }
    let lessons = exercise.unit().filter(|_| is_done).map(Unit::name).into_iter().collect();
    app.player.add_progress(Progress { lessons, ..Progress::default() });
    // This comes first, since a puzzle that is stored as solved is no longer rated.
    if is_judged {
        settle_first_try(app, is_done);
    }
    if is_done {
        puzzles::count_solved(app);
    }
    learning::keep(app);
    app.sound(if is_done { Cue::Win } else { Cue::Refuse }, 200);
}
