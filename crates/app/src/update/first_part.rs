//! What dealing and playing a game need. Any other message goes on to the second part, or waits for it.

use table::Motion;

use super::{advice, arriving, backup, dealing, dialogs, files, learning, play, playback, waiting};
use crate::state::{Alert, NextDeal, PendingDeal, Question, Timer};
use crate::tracker::is_buried;
use crate::{Action, App, DataFile, Effect, Message, SheetKind};

pub fn on_start(app: &mut App) {
    dealing::on_start(app);
    if learning::is_to_be_resumed(app) {
        pass_on(app, Message::Resume);
    }
}

pub fn on_message(app: &mut App, message: Message) {
    match message {
        Message::Act(action) => on_action(app, action),
        Message::Gesture(gesture) => play::on_gesture(app, gesture),
        Message::Input => {}
        Message::Visible(is_visible) => {
            if is_visible && !app.visit.is_visible {
                waiting::renew_deadlines(app);
                dealing::renew_deadline(app);
            }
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
        Message::SecondPartFailed => on_second_part_failed(app),

        Message::CoachFailed => waiting::on_coach_failed(app),
        Message::Fetched(file @ (DataFile::Table(_) | DataFile::Dailies(_)), bytes) => {
            files::on_fetched(app, file, bytes)
        }
        other => pass_on(app, other),
    }
}

pub fn on_action(app: &mut App, action: Action) {
    if !app.is_available(&action) {
        return;
    }
    // The player gets what they asked for last.
    app.held.drop_action();
    let is_exercising = app.phase.exercise().is_some();
    if action.ends_play_for_stakes() && app.player.game().stakes().is_some() && !is_exercising {
        return dialogs::ask(app, Question::CashIn(Some(action)));
    }
    let next_mode = app.player.next_mode();
    match action {
        Action::NewGame => dealing::request(app, NextDeal::Fresh(next_mode)),
        Action::GiveUp => dealing::open(app, NextDeal::Fresh(next_mode)),
        Action::Restart if !is_exercising => play::restart(app),
        Action::Undo if !is_exercising => play::undo(app),
        Action::Redo if !is_exercising => play::redo(app),
        Action::Finish => playback::finish(app),
        Action::TurnTo(card) if !is_buried(app.shown_line().position(), card) => play::turn_to(app, card),
        Action::Decline => app.tips.answer(&mut app.player),

        Action::Pile(pile) => play::use_hand(app, |hand, position| hand.key(position, pile)),
        Action::Pick(pick) => play::use_hand(app, |hand, position| hand.pick(position, pick)),
        Action::PutBack => play::put_back(app),
        Action::Focus(piles) => app.emit(Effect::MoveFocus(piles)),

        Action::Open(sheet) if sheet != SheetKind::Challenge => dialogs::open(app, sheet),
        Action::Close => dialogs::close(app),
        Action::Dismiss => app.alerts.shown.clear(),
        Action::Update => app.emit(Effect::TakeUpdate),
        Action::DeferUpdate => app.alerts.offers_update = false,
        other => pass_on(app, Message::Act(other)),
    }
}

fn pass_on(app: &mut App, message: Message) {
    match app.second_part {
        Some(part) => (part.on_message)(app, message),
        None => app.held.push(message),
    }
}

/// The game goes on. Whatever next needs the second part asks for it afresh.
fn on_second_part_failed(app: &mut App) {
    if app.awaits_second_part() {
        if app.is_resuming() {
            app.emit(Effect::Animate(Motion::Instant));
        }
        app.held.give_up();
        app.dialogs.set_sheet(None);
        play::end_celebration(app);
        app.alerts.raise(Alert::PartNotLoaded);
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
        // A hidden page may have been frozen, along with its worker and its downloads.
        Timer::CoachTimesOut | Timer::FileTimesOut if !app.visit.is_visible => {}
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
