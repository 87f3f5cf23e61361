//! Asking the coach, passing its answers on, and counting them as help.

use engine::Move;
use game::Game;
use protocol::{Answer, Outlook, Question as CoachQuestion, Reply, Rewound};
use words::say;

use super::play::{self, show_notice};
use super::{challenges, exercise, hints, playback, review, studying, waiting};
use crate::state::{Asker, Ending, Findings, Notice, Phase, Question, Timer, Topic, aim};
use crate::{App, Effect};

/// Finds whether the game is stuck or as good as won, and asks for its outlook or par. This is slow enough
/// to wait until the move is on screen.
pub fn examine_position(app: &mut App) {
    let game = app.player.game();
    let question = match &mut app.phase {
        Phase::Playing(play) => {
            // No move gets a game out of a loss, even one that only the hint could prove.
            play.ending = Ending::of(game.position()).or(play.ending.filter(|ending| ending.is_loss()));
            let is_known = play.outlook.is_some() || app.coach.awaits(CoachQuestion::Outlook);
            (app.player.keeps_outlook() && !is_known).then_some(CoachQuestion::Outlook)
        }
        Phase::Won(_) => app.par.is_none_or(|(id, _)| id != game.id()).then_some(CoachQuestion::Par),
        _ => return,
    };
    match question {
        Some(question) => waiting::ask(app, question, &game.line().clone(), Asker::App),
        None if game.line().cursor() == 1 => app.emit(Effect::StartCoach),
        None => {}
    }
}

/// Asks about the game in progress.
pub fn ask(app: &mut App, question: CoachQuestion) {
    playback::return_to_game(app);
    play::put_back(app);
    waiting::ask(app, question, &app.shown_line().clone(), Asker::Player);
}

pub fn grade(app: &mut App) {
    app.dialogs.set_sheet(None);
    ask(app, CoachQuestion::Grade);
}

pub fn offer_to_show_win(app: &mut App) {
    if app.player.game().is_lost_by_seeing_win() {
        super::dialogs::ask(app, Question::ShowWin);
    } else {
        ask(app, CoachQuestion::ShortWin);
    }
}

/// Plays the solver's line, which makes the game count as not won.
fn show_win(app: &mut App, short_line: Option<Vec<Move>>) {
    let Some(Outlook::Yes(long_line)) = app.phase.play().and_then(|play| play.outlook.clone()) else {
        return;
    };
    app.player.change_game(Game::concede);
    playback::watch(app, app.player.game().line().clone(), &short_line.unwrap_or(long_line), Topic::Win);
}

pub fn on_coach_reply(app: &mut App, reply: Reply) {
    if let Answer::Study(studied) = reply.answer {
        return studying::on_studied(app, reply.id, studied);
    }
    let Some(asker) = app.coach.accept(&reply, app.now()) else { return };
    if asker == Asker::Player && reply.is_final {
        app.timers.cancel(Timer::CoachIsSlow);
    }
    if asker == Asker::Player && reply.answer != Answer::Outlook(Outlook::Unknown) {
        app.player.mark_help(&app.shown_line().clone());
    }
    match reply.answer {
        Answer::HintMove(first) => hints::on_hint_move(app, first),
        Answer::Hint(hint) => hints::on_hint(app, hint),
        Answer::Outlook(outlook) => on_outlook(app, outlook, asker),
        Answer::Rewind(Some(rewound)) => rewind(app, rewound),
        Answer::Rewind(None) => show_notice(app, say::rewind_ran_out()),
        Answer::ShortWin(line) => show_win(app, line),
        Answer::Par(moves) => app.par = Some((app.player.game().id(), moves)),
        Answer::Grade(grade) => show_notice(app, say::notice_graded(say::grade_name(grade.id()))),
        Answer::Review(proved) if reply.is_final => review::on_findings(app, Findings::Complete(proved)),
        Answer::Review(proved) => review::on_findings(app, Findings::Partial(proved)),
        Answer::Appraisal(appraisal) if asker == Asker::App => {
            challenges::on_appraisal(app, appraisal, reply.is_final)
        }
        Answer::Appraisal(appraisal) => review::on_appraisal(app, appraisal),
        Answer::Prospect(prospect) => exercise::on_prospect(app, prospect),
        Answer::Retry(attempt) => exercise::on_attempt(app, attempt),
        Answer::Study(_) => {}
    }
}

fn on_outlook(app: &mut App, outlook: Outlook, asker: Asker) {
    if let Phase::Playing(play) = &mut app.phase {
        if asker == Asker::Player {
            (play.hint_move, play.hint) = (None, None);
            play.show_notice(Notice::of_outlook(&outlook, app.player.game().position()));
            app.timers.cancel(Timer::RefusalEnds);
        }
        play.outlook = Some(outlook);
    }
}

fn rewind(app: &mut App, Rewound { cursor, next_move_loses }: Rewound) {
    play::go_back_to(app, cursor);
    if next_move_loses {
        app.player.change_game(Game::mark_next_move_as_losing);
    }
    let losing_move = app.player.game().losing_move();
    let back = say::rewound(aim(app.player.game().position()), cursor);
    show_notice(
        app,
        losing_move
            .map_or(back.clone(), |mv| say::sentence_pair(say::rewound_avoid(say::step_play(mv)), back)),
    );
}
