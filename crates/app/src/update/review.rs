//! A review: starting it, taking the coach's findings, and working through its mistakes.

use game::{Game, GameId, Line};
use protocol::{Appraisal, Question as CoachQuestion};

use super::{exercise, play, playback, waiting};
use crate::state::{
    Asker, Exercise, Findings, Phase, Playback, Question, Review, Stop, Subject, Task, Thought, Topic, Watch,
};
use crate::{App, Seek};

pub fn of_game(app: &mut App) {
    let game = app.player.game();
    begin(app, game.line().clone(), Subject::CurrentGame, game.unaided_moves());
}

pub fn of_record(app: &mut App, id: GameId) {
    if let Some(record) = app.player.record(id)
        && let Some(line) = app.player.kept_line(&record)
    {
        app.player.ask_to_study(id);
        // A record does not say at which move its help began.
        let unaided = if record.used.help { 0 } else { line.moves().len() };
        begin(app, line, Subject::Recorded(record), unaided);
    }
}

fn begin(app: &mut App, line: Line, subject: Subject, unaided: usize) {
    app.dialogs.set_sheet(None);
    show(app, Review::new(Playback::of_past(line), subject, unaided));
}

/// Puts the review on the table, and asks for whatever it still lacks.
fn show(app: &mut App, mut review: Review) {
    review.forget_failure();
    let mut whole_game = review.playback.line.clone();
    whole_game.seek(usize::MAX);
    let lacking = [
        (!matches!(review.findings, Findings::Complete(_))).then_some(CoachQuestion::Review),
        review.appraisal.accuracy.is_none().then_some(CoachQuestion::Appraisal),
    ];
    playback::start(app, Phase::Reviewing(review));
    lacking
        .into_iter()
        .flatten()
        .for_each(|question| waiting::ask(app, question, &whole_game, Asker::Player));
}

/// Takes the review out of the phase. The caller must then enter another phase.
fn take_review(app: &mut App) -> Option<Review> {
    match std::mem::replace(&mut app.phase, Phase::Dealing) {
        Phase::Reviewing(review) => Some(review),
        Phase::Watching(Watch { topic: Topic::Better(review), .. })
        | Phase::Exercising(Exercise { task: Task::Retry(review), .. }) => Some(*review),
        other => {
            app.phase = other;
            None
        }
    }
}

pub fn resume(app: &mut App) {
    if let Some(review) = take_review(app) {
        show(app, review);
    }
}

pub fn on_findings(app: &mut App, findings: Findings) {
    let Phase::Reviewing(review) = &mut app.phase else { return };
    // A player who has begun to look through the game is left where they are.
    let is_waiting = review.before_loss().is_none() && !review.playback.line.can_redo();
    review.findings = findings;
    if is_waiting && review.before_loss().is_some() {
        playback::seek(app, Seek::LosingMove);
    }
}

pub fn on_appraisal(app: &mut App, appraisal: Appraisal) {
    let Phase::Reviewing(review) = &mut app.phase else { return };
    // A repeated request starts again from the first move, and must not shorten the graph.
    if appraisal.chances.len() >= review.appraisal.chances.len() {
        review.appraisal = appraisal;
        review.appraisal.keep_best_finds(review.unaided);
    }
}

pub fn try_again(app: &mut App) {
    let Some(mut review) = take_review(app) else { return };
    review.playback.is_playing = false;
    let mut line = review.playback.line.clone();
    line.drop_undone();
    let shows_tracker = line.position().unseen_stock() == 0;
    exercise::start(app, Exercise::new(Task::Retry(Box::new(review)), line, shows_tracker));
}

pub fn reveal(app: &mut App) {
    if app.phase.exercise().is_some() {
        resume(app);
    }
    tell(app, Thought::BetterMove);
}

pub fn tell(app: &mut App, thought: Thought) {
    if let Phase::Reviewing(review) = &mut app.phase {
        review.thought = thought;
    }
}

/// Whether the better line is a win of the game in progress, which then counts as not won.
fn would_concede(app: &App) -> bool {
    app.player.game().is_lost_by_seeing_win()
        && app.phase.review().is_some_and(|review| {
            review.subject == Subject::CurrentGame && matches!(review.stop(), Some(Stop::Loss(_)))
        })
}

pub fn offer_better_line(app: &mut App) {
    if would_concede(app) {
        playback::pause(app);
        app.dialogs.question = Some(Question::ShowBetterLine);
    } else {
        watch_better_line(app);
    }
}

pub fn watch_better_line(app: &mut App) {
    let better = app.phase.review().and_then(Review::stop).and_then(Stop::better_line);
    let Some(moves) = better.map(<[_]>::to_vec) else { return };
    if would_concede(app) {
        app.player.change_game(Game::concede);
    }
    if let Some(mut review) = take_review(app) {
        review.playback.is_playing = false;
        playback::watch(app, review.playback.line.clone(), &moves, Topic::Better(Box::new(review)));
    }
}

pub fn play_from_here(app: &mut App) {
    let is_before_loss = matches!(app.phase.review().and_then(Review::stop), Some(Stop::Loss(_)));
    play::go_back_to(app, app.shown_line().cursor());
    if is_before_loss {
        app.player.change_game(Game::mark_next_move_as_losing);
    }
}
