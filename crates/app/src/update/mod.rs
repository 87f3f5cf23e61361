//! What each message does to the state.

mod advice;
mod arriving;
mod backup;
mod dealing;
mod dialogs;
mod exercise;
mod files;
mod hints;
mod learning;
mod play;
mod playback;
mod review;
mod settings;
mod stakes;
mod transfer;
mod waiting;

use game::Month;
use protocol::Question as CoachQuestion;

use crate::state::{NextDeal, PendingDeal, Question, Thought, Timer};
use crate::{Action, App, Effect, Message, Setting, Switch};
pub use learning::put_aside as put_exercise_aside;

pub fn on_start(app: &mut App) {
    dealing::on_start(app);
    learning::resume(app);
}

pub fn on_message(app: &mut App, message: Message) {
    match message {
        Message::Act(action) => on_action(app, action),
        Message::Gesture(gesture) => play::on_gesture(app, gesture),
        Message::Input => {}
        Message::Visible(is_visible) => {
            app.visit.is_visible = is_visible;
            // An installed game may stay open for weeks, and coming back to it is a visit.
            app.must_read_log = true;
        }

        Message::Wake => {
            while let Some(timer) = app.timers.take_due(app.now()) {
                on_timer(app, timer);
            }
        }
        Message::ReducedMotion(is_reduced) => app.visit.reduced_motion = is_reduced,
        Message::Installed => backup::ask_browser_quietly(app),
        Message::UpdateIsReady => app.alerts.offers_update = true,
        Message::DialogFailed => dialogs::on_dialog_failed(app),
        Message::LanguageFailed(shown) => settings::on_language_failed(app, shown),

        Message::Reply(reply) => advice::on_coach_reply(app, reply),
        Message::CoachFailed => waiting::on_coach_failed(app),
        Message::Fetched(file, bytes) => files::on_fetched(app, file, bytes),
        Message::FileRead(archive) => transfer::on_file_read(app, archive),
        Message::Copied(worked) => dialogs::on_copied(app, worked),
        Message::Downloaded(worked) => transfer::on_downloaded(app, worked),
    }
}

fn on_action(app: &mut App, action: Action) {
    if !app.is_available(&action) {
        return;
    }
    let is_exercising = app.phase.exercise().is_some();
    if action.ends_play_for_stakes() && app.player.game().stakes().is_some() && !is_exercising {
        return dialogs::ask(app, Question::CashIn(Some(action)));
    }
    let (next_mode, daily_mode) = (app.player.next_mode(), app.player.daily_mode());
    match action {
        // An exercise has a line of its own, which these act on in place of the game.
        Action::Restart if is_exercising => exercise::restart(app),
        Action::Undo if is_exercising => exercise::undo(app),
        Action::Redo if is_exercising => exercise::redo(app),
        Action::Hint if is_exercising => exercise::show_hint(app),
        Action::AskAgain if is_exercising => exercise::ask_again(app),

        Action::NewGame => dealing::request(app, NextDeal::Fresh(next_mode)),
        Action::GiveUp => dealing::open(app, NextDeal::Fresh(next_mode)),
        Action::Restart => play::restart(app),
        Action::Undo => play::undo(app),
        Action::Redo => play::redo(app),
        Action::Finish => playback::finish(app),
        Action::CashIn => stakes::offer_to_cash_in(app),
        Action::TurnTo(card) => play::turn_to(app, card),

        Action::ShowTracker => settings::accept(app, Setting::Toggle(Switch::StockTracker)),
        Action::Decline => app.tips.answer(&mut app.player),

        Action::Pile(pile) => play::use_hand(app, |hand, position| hand.key(position, pile)),
        Action::Pick(pick) => play::use_hand(app, |hand, position| hand.pick(position, pick)),
        Action::PutBack => play::put_back(app),
        Action::Focus(piles) => app.emit(Effect::MoveFocus(piles)),

        Action::Hint if app.is_available(&Action::ShowPlan) => hints::show_plan(app),
        Action::Hint => advice::ask(app, CoachQuestion::Hint),
        Action::Outlook => advice::ask(app, CoachQuestion::Outlook),
        Action::Rewind => advice::ask(app, CoachQuestion::Rewind),
        Action::ShowWin => advice::offer_to_show_win(app),
        Action::Review => review::of_game(app),
        Action::ShowPlan => hints::show_plan(app),
        Action::Grade => advice::grade(app),
        Action::AskAgain => review::resume(app),

        Action::TryAgain => review::try_again(app),
        Action::Explain => review::tell(app, Thought::Reason),
        Action::Reveal => review::reveal(app),
        Action::WatchBetter => review::offer_better_line(app),

        Action::StartLesson(index) => learning::start_lesson(app, index),
        Action::Learn => learning::start_next_lesson(app),
        Action::StartDailyPuzzle => learning::start_daily_puzzle(app, app.player.today()),
        Action::StartPuzzle(level) => learning::start_puzzle(app, level),

        Action::Seek(seek) => playback::seek(app, seek),
        Action::PlayOrPause => playback::play_or_pause(app),
        Action::PlayFromHere => review::play_from_here(app),
        Action::StopViewing if app.phase.depth() > 1 => review::resume(app),
        Action::StopViewing => playback::return_to_game(app),

        Action::Open(sheet) => dialogs::open(app, sheet),
        Action::Close => dialogs::close(app),
        Action::Confirm => dialogs::confirm(app),
        Action::Change(setting) => settings::change(app, setting),
        Action::PlayToday => dealing::request(app, NextDeal::Daily(app.player.today(), daily_mode)),
        Action::PlayDay(day) => dealing::request(app, NextDeal::Daily(day, daily_mode)),
        Action::SelectDay(day) => dialogs::select_day(app, day),
        Action::EarlierMonth => dialogs::turn_calendar(app, Month::previous),
        Action::LaterMonth => dialogs::turn_calendar(app, Month::next),
        Action::Type(field, text) => app.player.keep_draft(field, &text),
        Action::PlayTyped(text) => dealing::request_typed(app, &text),
        Action::PlayDeck(text) => dealing::request_deck(app, &text),
        Action::Copy(shared) => dialogs::hand_over(app, shared, Effect::Copy),
        Action::Share(shared) => dialogs::hand_over(app, shared, Effect::Share),
        Action::ShowStatistics(rules, draw) => dialogs::show_statistics(app, rules, draw),
        Action::ShowAllGames => dialogs::show_all_games(app),
        Action::ReviewRecord(id) => review::of_record(app, id),
        Action::ReplayRecord(id) => dealing::replay(app, id),
        Action::Export => transfer::export(app),
        Action::Import(bytes) => transfer::begin_import(app, bytes),
        Action::Reset => app.dialogs.question = Some(Question::Reset),

        Action::Dismiss => app.alerts.shown.clear(),
        Action::Update => app.emit(Effect::TakeUpdate),
        Action::DeferUpdate => app.alerts.offers_update = false,
    }
}

fn on_timer(app: &mut App, timer: Timer) {
    match timer {
        Timer::ExaminePosition => {
            advice::examine_position(app);
            files::prefetch(app);
        }
        Timer::ReadLog => arriving::read_log(app),
        Timer::RefusalEnds => play::clear_notice(app),
        Timer::CoachIsSlow => waiting::on_slow(app),
        Timer::CoachTimesOut => waiting::on_deadline(app),
        Timer::FileIsSlow => {
            if let Some(pending) = &mut app.pending_deal {
                pending.is_slow = true;
            }
        }
        Timer::FileTimesOut => {
            if let Some(PendingDeal { file, .. }) = app.pending_deal {
                files::on_fetched(app, file, None);
            }
        }
        Timer::NextMove => playback::advance(app),
        Timer::Celebrate => play::celebrate(app),
        Timer::ShowResult => play::show_result(app),
    }
}
