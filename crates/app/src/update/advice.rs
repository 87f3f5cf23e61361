//! Asking the coach, showing its answers, and counting them as help.

use engine::{Pile, Position};
use game::{Game, GameId, Line, Standing};
use protocol::{Answer, Hint, Outlook, Question, Reason, Reply};
use words::say;

use super::play::{self, reply};
use super::playback;
use crate::state::{self, Asker, Ending, Findings, Notice, Offer, Phase, Playback, Review, Subject, Timer};
use crate::{App, Effect, Seek, tracker};

/// What is worth knowing about a new position, found once the move to it is on screen.
pub fn look_ahead(app: &mut App) {
    let Phase::Playing(play) = &mut app.phase else { return };
    let line = app.player.game().line();
    // No move gets a game out of a loss, even one that only the hint could prove.
    play.ending = Ending::of(line.position()).or(play.ending.filter(|ending| ending.is_loss()));
    if app.player.settings().keep_outlook && play.outlook.is_none() && !app.coach.awaits(Question::Outlook) {
        let request = app.coach.ask(Question::Outlook, line, Asker::Setting);
        app.emit(request);
    } else if line.cursor() == 1 {
        app.emit(Effect::StartCoach);
    }
}

/// Asks about the game in progress.
pub fn ask(app: &mut App, question: Question) {
    playback::return_to_game(app);
    play::put_back(app);
    ask_about_table(app, question);
}

fn ask_about_table(app: &mut App, question: Question) {
    /// An answer that comes sooner than this needs no word of waiting.
    const PATIENCE_MS: u32 = 250;
    // Far beyond what any budget allows on a slow phone: the worker has hung, or never loaded.
    let lost_after_ms = if question == Question::Hint { 20_000 } else { 180_000 };
    let request = app.coach.ask(question, &app.shown_line().clone(), Asker::Player);
    app.emit(request);
    app.set_timer(Timer::CoachIsSlow, PATIENCE_MS);
    app.set_timer(Timer::CoachIsLost, lost_after_ms);
}

pub fn say_thinking(app: &mut App) {
    if app.coach.keeps_player_waiting() {
        reply(app, say::notice_thinking());
    }
}

pub fn review_game(app: &mut App) {
    review(app, app.player.game().line().clone(), Subject::CurrentGame);
}

pub fn review_record(app: &mut App, id: GameId) {
    let record = app.player.records().iter().rfind(|record| record.id == id).copied();
    if let Some((line, record)) = record.and_then(|record| Some((app.player.kept_line(&record)?, record))) {
        review(app, line, Subject::Recorded(record));
    }
}

fn review(app: &mut App, line: Line, subject: Subject) {
    app.dialogs.set_sheet(None);
    let review = Review { playback: Playback::of_past(line), subject, findings: Findings::Awaited };
    playback::start(app, Phase::Reviewing(review));
    ask_about_table(app, Question::Review);
}

pub fn offer_to_show_win(app: &mut App) {
    if app.player.game().standing() == Standing::Open {
        super::dialogs::ask(app, state::Question::ShowWin);
    } else {
        show_win(app);
    }
}

pub fn show_win(app: &mut App) {
    let Some(Outlook::Yes(moves)) = app.phase.play().and_then(|play| play.outlook.as_ref()) else { return };
    let mut line = app.player.game().line().clone();
    let cursor = line.cursor();
    if moves.iter().try_for_each(|&mv| line.play(mv)).is_ok() {
        line.seek(cursor);
        app.player.take_help(&line);
        app.player.change_game(Game::concede);
        playback::start(app, Phase::Watching(Playback::playing(line)));
    }
}

pub fn hear(app: &mut App, Reply { id, answer }: Reply) {
    let Some(asker) = app.coach.accept(id) else { return };
    if asker == Asker::Player && answer != Answer::Outlook(Outlook::Unknown) {
        app.player.take_help(&app.shown_line().clone());
    }
    match (answer, &mut app.phase) {
        (Answer::Hint(hint), Phase::Playing(play)) => {
            play.hint = hint.mv;
            if hint.reason == Reason::NothingMoreGoesUp {
                play.ending = play.ending.or(Some(Ending::FinalScore));
            }
            app.announce(hint.mv.map(say::said_hint));
            reply(app, hint_notice(&hint, app.player.game().position()));
        }
        (Answer::Outlook(outlook), Phase::Playing(play)) => {
            play.outlook = Some(outlook.clone());
            if asker == Asker::Player {
                play.hint = None;
                reply(app, &outlook);
            }
        }
        (Answer::Rewind(Some(cursor)), _) => {
            play::go_back_to(app, cursor);
            reply(app, say::rewound(cursor));
        }
        (Answer::Rewind(None), _) => reply(app, say::rewind_ran_out()),
        (Answer::Review(findings), Phase::Reviewing(review)) => {
            review.findings = Findings::Proved(findings);
            if review.loss().is_some() {
                playback::seek(app, Seek::LosingMove);
            }
        }
        _ => {}
    }
}

fn hint_notice(hint: &Hint, position: &Position) -> Notice {
    let offers = match hint.reason {
        Reason::TurnTo { wanted, .. } | Reason::Skip { wanted, .. }
            if tracker::can_turn_to(position, wanted) =>
        {
            vec![Offer::TurnTo(wanted)]
        }
        _ => Vec::new(),
    };
    let about = hint.mv.map(|mv| mv.card().map_or(Pile::Stock, |card| position.pile_of(card)));
    Notice { text: words::reason(hint.reason), offers, about }
}

/// The next question starts a new worker.
pub fn fail(app: &mut App) {
    let was_asked = !app.coach.cancel_all().is_empty();
    app.emit(Effect::StopCoach);
    match &mut app.phase {
        Phase::Reviewing(review) if was_asked => review.findings = Findings::Failed,
        _ if was_asked => reply(app, say::notice_coach_failed()),
        _ => {}
    }
}
