//! Opening and closing dialogs, and asking before something that cannot be undone.

use engine::{Draw, Rules};
use game::{Day, Month};
use protocol::Question as CoachQuestion;
use words::{Text, say};

use super::{advice, dealing, files, play, playback, review, settings, stakes, transfer};
use crate::state::{
    Alert, Copying, DealsSheet, DeckSheet, LearnSheet, Phase, Question, Sheet, StatisticsSheet, TodaySheet,
};
use crate::{App, DataFile, Effect, Seek, Shared, SheetKind};

pub fn open(app: &mut App, kind: SheetKind) {
    freeze_table(app);
    app.alerts.withdraw(&Alert::PartNotLoaded);
    let mode = app.shown_line().mode();
    app.dialogs.set_sheet(Some(match kind {
        SheetKind::Today => Sheet::Today(TodaySheet::default()),
        SheetKind::Deals => Sheet::Deals(DealsSheet::default()),
        SheetKind::Deck => Sheet::Deck(DeckSheet::default()),
        SheetKind::Games => Sheet::Games,
        SheetKind::Statistics => Sheet::Statistics(StatisticsSheet {
            rules: mode.rules,
            draw: mode.draw,
            lists_all_games: false,
            transfer: None,
        }),
        SheetKind::Settings => Sheet::Settings { mode_can_wait: false },
        SheetKind::Help => Sheet::Help,
        SheetKind::Learn => Sheet::Learn(LearnSheet::default()),
        SheetKind::Pause => Sheet::Pause,
        SheetKind::Result => Sheet::Result,
        SheetKind::Challenge => unreachable!("the second part opens it"),
    }));
    if matches!(kind, SheetKind::Today | SheetKind::Statistics) {
        files::prefetch_dailies(app);
    }
    if matches!(kind, SheetKind::Today | SheetKind::Learn) {
        files::fetch(app, DataFile::Puzzles);
    }
}

/// Asks a question about the game, after putting that game back on the table.
pub fn ask(app: &mut App, question: Question) {
    playback::return_to_game(app);
    freeze_table(app);
    app.dialogs.question = Some(question);
}

/// Stops whatever could move a card behind a dialog.
pub fn freeze_table(app: &mut App) {
    if matches!(app.phase, Phase::Finishing(_)) {
        playback::seek(app, Seek::Last);
    }
    playback::pause(app);
    play::put_back(app);
    play::end_celebration(app);
    (app.pending_deal, app.files.awaited_puzzle) = (None, None);
    for question in [CoachQuestion::Rewind, CoachQuestion::ShortWin] {
        if let Some(cancellation) = app.coach.cancel(question) {
            app.emit(cancellation);
        }
    }
}

pub fn close(app: &mut App) {
    match (app.dialogs.question.take(), &mut app.dialogs.sheet) {
        (Some(Question::ChangeMode), Some(Sheet::Settings { mode_can_wait })) => *mode_can_wait = true,
        (Some(Question::ChangeMode), Some(Sheet::Games)) => {
            app.dialogs.set_sheet(None);
            play::show_notice(app, say::settings_two_modes(app.player.game().mode(), app.player.next_mode()));
        }
        (Some(Question::ReplaceGame), _) => app.dialogs.question = app.dialogs.question_after_game(),
        (Some(_), _) => {}
        (None, _) => {
            app.dialogs.set_sheet(None);
            app.files.awaited_puzzle = None;
            play::end_celebration(app);
        }
    }
}

pub fn confirm(app: &mut App) {
    match app.dialogs.question.take() {
        Some(Question::Leave(next)) => dealing::open(app, next),
        Some(Question::CashIn(then)) => stakes::cash_in(app, then),
        Some(Question::ShowWin) => advice::ask(app, CoachQuestion::ShortWin),
        Some(Question::ShowBetterLine) => review::watch_better_line(app),
        Some(Question::ChangeMode) => settings::deal_in_chosen_mode(app),
        Some(Question::ReplaceGame) => transfer::take_game(app),
        Some(Question::ReplaceSettings) => transfer::take_settings(app),
        Some(Question::Reset) => {
            app.player.reset_statistics();
            app.alerts.withdraw_set_aside();
            app.must_read_log = true;
        }
        None => {}
    }
}

pub fn turn_calendar(app: &mut App, turn: fn(Month) -> Option<Month>) {
    let this_month = app.player.today().month();
    if let Some(sheet) = app.dialogs.today_mut() {
        sheet.month = turn(sheet.month.unwrap_or(this_month)).filter(|&month| month < this_month);
        sheet.selected_day = None;
    }
}

pub fn select_day(app: &mut App, day: Day) {
    if let Some(sheet) = app.dialogs.today_mut() {
        sheet.selected_day = Some(day);
    }
}

pub fn show_statistics(app: &mut App, rules: Rules, draw: Draw) {
    let draw = rules.rule_set().draw(draw);
    if let Some(sheet) = app.dialogs.statistics_mut() {
        (sheet.rules, sheet.draw) = (rules, draw);
    }
}

pub fn show_all_games(app: &mut App) {
    if let Some(sheet) = app.dialogs.statistics_mut() {
        sheet.lists_all_games = true;
    }
}

/// To the clipboard or the share sheet.
pub fn hand_over(app: &mut App, shared: Shared, effect: fn(Text) -> Effect) {
    if let Some(text) = app.shared_text(shared) {
        app.dialogs.copying = Some((shared, Copying::Asked));
        app.emit(effect(text));
    }
}

pub fn on_copied(app: &mut App, worked: bool) {
    let Some((_, copying)) = &mut app.dialogs.copying else { return };
    *copying = if worked { Copying::Done } else { Copying::Refused };
    if !worked {
        app.emit(Effect::SelectShared);
    }
}
