//! Waiting for the coach. Each request has a deadline of its own, and its failure is told where it was asked.

use game::Line;
use protocol::Question;
use words::say;

use super::challenges;
use super::play::{clear_notice, show_notice};
use crate::state::{Asker, Findings, Phase, Timer};
use crate::{App, Effect};

/// Every question but a study is asked here.
pub fn ask(app: &mut App, question: Question, line: &Line, asker: Asker) {
    /// An answer that comes sooner than this needs no "Thinking".
    const SLOW_AFTER_MS: u32 = 250;
    if asker == Asker::Player && app.is_thinking() {
        clear_notice(app);
    } else if asker == Asker::Player {
        app.set_timer(Timer::CoachIsSlow, SLOW_AFTER_MS);
    }
    let reviewed = app.reviewed_record().copied();
    let request = app.coach.ask(question, line, app.player.game(), reviewed.as_ref(), asker, app.now());
    app.emit(request);
    watch_deadlines(app);
}

/// What the table said before the question gives way to "Thinking".
pub fn on_slow(app: &mut App) {
    if app.coach.keeps_player_waiting() {
        clear_notice(app);
    }
}

/// A worker that misses a deadline may have hung, so the questions that still have time go to a new one.
pub fn on_deadline(app: &mut App) {
    let overdue = app.coach.give_up(app.now());
    if !overdue.is_empty() {
        app.emit(Effect::StopCoach);
        app.studies.give_up();
        app.coach.ask_all_again(app.now()).into_iter().for_each(|request| app.emit(request));
    }
    overdue.into_iter().for_each(|question| tell_failure(app, question));
    watch_deadlines(app);
}

/// The worker has died, or never loaded. The next question starts a new one.
pub fn on_coach_failed(app: &mut App) {
    app.emit(Effect::StopCoach);
    app.studies.give_up();
    app.coach.give_up(u64::MAX).into_iter().for_each(|question| tell_failure(app, question));
}

/// Gives every open request its whole time again.
pub fn renew_deadlines(app: &mut App) {
    app.coach.renew_all(app.now());
    watch_deadlines(app);
}

fn watch_deadlines(app: &mut App) {
    if let Some(due_ms) = app.coach.next_deadline_ms() {
        app.timers.set(Timer::CoachTimesOut, due_ms);
    }
}

/// A request ends with the phase that made it, so the phase tells where the player is looking.
fn tell_failure(app: &mut App, question: Question) {
    if question == Question::Appraisal && !matches!(app.phase, Phase::Reviewing(_)) {
        return challenges::comparison_mut(app).into_iter().for_each(|shown| shown.coach_failed = true);
    }
    match &mut app.phase {
        _ if question == Question::Par => app.par = Some((app.player.game().id(), None)),
        Phase::Reviewing(review) => {
            review.coach_failed = true;
            if question == Question::Review && review.proved().is_none() {
                review.findings = Findings::Failed;
            }
        }
        Phase::Exercising(exercise) => exercise.coach_failed = true,
        Phase::Playing(_) => {
            app.timers.cancel(Timer::CoachIsSlow);
            show_notice(app, say::notice_coach_failed());
        }
        // These ask nothing else.
        Phase::Dealing | Phase::Finishing(_) | Phase::Won(_) | Phase::Watching(_) => {}
    }
}
