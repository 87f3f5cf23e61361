//! What each message does to the state.
//!
//! The page loads its code in two parts. All that play on the table needs is reached from [`at_table`], and
//! the rest only from [`handle`].

mod advice;
mod daily;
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

use engine::Draw;
use game::Month;
use protocol::Question;

use crate::state::{self, NextDeal, Timer, Waiting};
use crate::{Action, App, DataFile, Effect, Message, Setting, Switch};
pub use dealing::arrive;

pub fn handle(app: &mut App, message: Message) {
    match at_table(app, message) {
        Some(Message::Gesture(gesture)) => exercise::gesture(app, gesture),
        Some(Message::Act(action)) if is_for_exercise(app, &action) => exercise::act(app, action),
        Some(Message::Act(action)) => act_away_from_table(app, action),
        Some(Message::Fetched(_, bytes)) => learning::receive_puzzles(app, bytes),
        Some(Message::Reply(reply)) => advice::hear(app, reply),
        Some(Message::FileRead(archive)) => transfer::import(app, archive),
        Some(Message::LanguageFailed(shown)) => settings::keep_language(app, shown),
        Some(Message::Copied(worked)) => dialogs::copied(app, worked),
        Some(Message::Downloaded(worked)) => transfer::downloaded(app, worked),
        _ => {}
    }
}

/// The actions that act on an exercise's own line, while there is one.
fn is_for_exercise(app: &App, action: &Action) -> bool {
    use Action::{Hint, Pick, Pile, Redo, Restart, TurnTo, Undo};
    app.phase.exercise().is_some()
        && matches!(action, Pile(_) | Pick(_) | TurnTo(_) | Undo | Redo | Restart | Hint)
}

/// Gives back a message that is for the coach's answers, an exercise or a sheet.
pub fn at_table(app: &mut App, message: Message) -> Option<Message> {
    match message {
        Message::Act(action) if app.is_available(&action) => return act(app, action).map(Message::Act),
        Message::Gesture(_) if app.dialogs.depth() == 0 && app.phase.exercise().is_some() => {
            return Some(message);
        }
        Message::Gesture(gesture) if app.dialogs.depth() == 0 => play::gesture(app, gesture),
        Message::Act(_) | Message::Gesture(_) | Message::Input => {}
        Message::Visible(is_visible) => {
            app.visit.is_visible = is_visible;
            // An installed game may stay open for weeks, and coming back to it is a visit.
            (app.daily.checked_for, app.daily.is_good_moment_to_offer) = (None, true);
        }
        Message::Wake => {
            while let Some(timer) = app.timers.take_due(app.now()) {
                ring(app, timer);
            }
        }
        Message::ReducedMotion(is_reduced) => app.visit.reduced_motion = is_reduced,
        Message::UpdateIsReady => app.alerts.offers_update = true,
        Message::CodeFailed(was_awaited) => {
            dialogs::fail_to_open(app, was_awaited);
            advice::give_up(app);
        }
        Message::CoachFailed => advice::fail(app),
        Message::Fetched(DataFile::Puzzles, _) => return Some(message),
        Message::Fetched(file, bytes) => dealing::receive(app, file, bytes),
        Message::Reply(_)
        | Message::FileRead(_)
        | Message::Copied(_)
        | Message::Downloaded(_)
        | Message::LanguageFailed(_) => {
            return Some(message);
        }
    }
    None
}

/// Gives back an action that is for [`act_away_from_table`].
fn act(app: &mut App, action: Action) -> Option<Action> {
    let own_mode = app.player.settings().mode();
    match action {
        _ if is_for_exercise(app, &action) => return Some(action),
        _ if action.ends_play_for_stakes() && app.player.game().stakes().is_some() => {
            dialogs::ask(app, state::Question::CashIn(Some(action)));
        }
        Action::NewGame => dealing::request(app, NextDeal::Fresh(own_mode)),
        Action::GiveUp => dealing::open(app, NextDeal::Fresh(own_mode)),
        Action::PlayToday => {
            dealing::request(app, NextDeal::Daily(app.player.today(), app.player.settings().daily_mode()))
        }
        Action::Restart => play::restart(app),
        Action::Undo => play::undo(app),
        Action::Redo => play::redo(app),
        Action::Finish => playback::finish(app),
        Action::TurnTo(card) => play::turn_to(app, card),

        Action::TryDrawOne => settings::accept(app, Setting::Draw(Draw::One)),
        Action::ShowTracker => settings::accept(app, Setting::Toggle(Switch::StockTracker)),
        Action::Decline => app.tips.answer(&mut app.player),

        Action::Pile(pile) => play::use_hand(app, |hand, position| hand.key(position, pile)),
        Action::Pick(pick) => play::use_hand(app, |hand, position| hand.pick(position, pick)),
        Action::PutBack => play::put_back(app),
        Action::Focus(piles) => app.emit(Effect::MoveFocus(piles)),

        Action::Hint if app.is_available(&Action::ShowPlan) => return Some(Action::ShowPlan),
        Action::Hint => advice::ask(app, Question::Hint),
        Action::Outlook => advice::ask(app, Question::Outlook),
        Action::Rewind => advice::ask(app, Question::Rewind),

        Action::Open(sheet) => dialogs::open(app, sheet),
        Action::Close => dialogs::close(app),
        // Leaving a game must not wait for the code that is loaded later.
        Action::Confirm => {
            match app.dialogs.question.take_if(|asked| matches!(asked, state::Question::Leave(_))) {
                Some(state::Question::Leave(next)) => dealing::open(app, next),
                _ => return Some(action),
            }
        }

        Action::Dismiss => app.alerts.shown.clear(),
        Action::Update => app.emit(Effect::TakeUpdate),
        Action::DeferUpdate => app.alerts.offers_update = false,
        _ => return Some(action),
    }
    None
}

fn act_away_from_table(app: &mut App, action: Action) {
    match action {
        Action::CashIn => stakes::offer_to_cash_in(app),
        Action::ShowWin => advice::offer_to_show_win(app),
        Action::ShowPlan => hints::show_plan(app),
        Action::Grade => advice::grade(app),

        Action::Review => review::of_game(app),
        Action::TryAgain => review::try_again(app),
        Action::Reveal => review::reveal(app),
        Action::WatchBetter => review::offer_better_line(app),

        Action::Learn => learning::go_on_learning(app),
        Action::StartLesson(index) => learning::start_lesson(app, index),
        Action::StartPuzzle(level) => learning::start_puzzle(app, level),

        Action::Seek(seek) => playback::seek(app, seek),
        Action::PlayOrPause => playback::play_or_pause(app),
        Action::PlayFromHere => review::play_from_here(app),
        Action::StopViewing if app.phase.depth() > 1 => review::resume(app),
        Action::StopViewing => playback::return_to_game(app),

        Action::Confirm => dialogs::confirm(app),
        Action::Change(setting) => settings::change(app, setting),
        Action::PlayDay(day) => {
            dealing::request(app, NextDeal::Daily(day, app.player.settings().daily_mode()))
        }
        Action::SelectDay(day) => dialogs::select_day(app, day),
        Action::EarlierMonth => dialogs::turn_calendar(app, Month::previous),
        Action::LaterMonth => dialogs::turn_calendar(app, Month::next),
        Action::PlayTyped(text) => dealing::request_typed(app, &text),
        Action::PlayDeck(text) => dealing::request_deck(app, &text),
        Action::Copy(shared) => dialogs::copy(app, shared),
        Action::ShowStatistics(rules, draw) => dialogs::show_statistics(app, rules, draw),
        Action::ShowAllGames => dialogs::show_all_games(app),
        Action::ReviewRecord(id) => review::of_record(app, id),
        Action::ReplayRecord(id) => dealing::replay(app, id),
        Action::Export => transfer::export(app),
        Action::Import(bytes) => transfer::begin_import(app, bytes),
        Action::Reset => app.dialogs.question = Some(state::Question::Reset),
        _ => debug_assert!(false, "nothing carries out {action:?}"),
    }
}

fn ring(app: &mut App, timer: Timer) {
    match timer {
        Timer::LookAhead => {
            advice::look_ahead(app);
            files::prefetch(app);
        }
        Timer::ReadLog => daily::read_log(app),
        Timer::RefusalEnds => play::clear_reply(app),
        Timer::CoachIsSlow => advice::say_thinking(app),
        Timer::CoachIsLost if app.coach.keeps_player_waiting() => advice::fail(app),
        Timer::CoachIsLost => {}
        Timer::FileIsSlow => {
            if let Some(waiting) = &mut app.waiting {
                waiting.is_slow = true;
            }
        }
        Timer::FileIsLost => {
            if let Some(Waiting { file, .. }) = app.waiting {
                dealing::receive(app, file, None);
            }
        }
        Timer::Beat => playback::advance(app),
        Timer::Celebrate => play::celebrate(app),
        Timer::ShowResult => play::show_result(app),
    }
}
