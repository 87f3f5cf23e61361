//! Opening deals: new, daily, by number and by link. Every way of leaving a game is in this file.

use deals::has_tables;
use engine::Mode;
use game::{
    Challenge, Choice, Difficulty, GameId, Line, Link, LinkError, Origin, Record, Settings, Standing,
};
use table::Motion;
use words::say;

use super::files::{fetch, is_loaded};
use super::play::show_notice;
use super::{backup, challenges, dialogs, playback, puzzles};
use crate::state::{Alert, NextDeal, NextPuzzle, Notice, Offer, PendingDeal, Phase, Question, Sheet, Timer};
use crate::{App, Cue, DataFile, speech};

/// Resumes the stored game, follows the link in the address, or deals.
pub fn on_start(app: &mut App) {
    let own_mode = app.player.settings().mode();
    match Link::read(&app.visit.query) {
        Ok(link) => app.link = link,
        Err(error) => app.alerts.raise(Alert::BadLink(error)),
    }
    if app.player.has_game() {
        app.show_game(Motion::Instant);
    } else if app.visit.is_on_phone
        && *app.player.settings() == Settings::default()
        && !app.player.has_played(1)
    {
        app.player.change_settings(|settings| *settings = Settings::for_newcomer(true));
    }
    match app.link.clone().filter(|link| !link.is_opened_later()) {
        Some(link) => follow(app, &link),
        None if app.player.has_game() => {}
        None => open(app, NextDeal::Fresh(own_mode)),
    }
}

/// Opens a deck that the address has in any form but a plain list.
pub fn follow_deck_link(app: &mut App) {
    let Some(link) = app.link.take_if(|link| link.unread_deck.is_some() && link.challenge.is_none()) else {
        return;
    };
    match link.with_deck_read(app.player.settings().mode()) {
        Ok(link) => {
            app.link = Some(link.clone());
            follow(app, &link);
        }
        Err(error) => refuse_link(app, error),
    }
}

fn follow(app: &mut App, link: &Link) {
    let own_mode = app.player.settings().mode();
    if app.player.has_game() && link.leads_to(app.player.game(), own_mode) {
        return;
    }
    match next_deal_of(link, own_mode) {
        Ok(next) => request(app, next),
        Err(error) => refuse_link(app, error),
    }
}

fn refuse_link(app: &mut App, error: LinkError) {
    app.alerts.raise(Alert::BadLink(error));
    app.link = None;
    if !app.player.has_game() {
        open(app, NextDeal::Fresh(app.player.settings().mode()));
    }
}

fn next_deal_of(link: &Link, own_mode: Mode) -> Result<NextDeal, LinkError> {
    let mode = link.mode(own_mode);
    link.check_draw(own_mode)?;
    Ok(match (link.custom_line(own_mode)?, link.deal) {
        (Some(line), _) => NextDeal::Custom(Box::new(line)),
        (None, Some(deal)) => NextDeal::Chosen(Choice { deal, mode, origin: Origin::Link }),
        (None, None) => NextDeal::Fresh(mode),
    })
}

pub fn request_typed(app: &mut App, text: &str) {
    let link = Link::typed(text).and_then(|link| link.with_deck_read(app.player.next_mode()));
    if let Ok(Link { puzzle: Some(name), .. }) = link {
        return puzzles::start(app, NextPuzzle::Named(name));
    }
    let next = match link.as_ref().ok().and_then(Challenge::of_link) {
        Some(Ok(challenge)) => return challenges::receive(app, challenge),
        Some(Err(error)) => Err(error),
        None => link.and_then(|link| next_deal_of(&link, app.player.next_mode())),
    };
    if let Some(sheet) = app.dialogs.deals_mut() {
        sheet.typing_error = next.as_ref().err().cloned();
    }
    if let Ok(next) = next {
        request(app, next);
    }
}

pub fn replay(app: &mut App, id: GameId) {
    if let Some(Record { deal, mode, origin, .. }) = app.player.record(id) {
        let origin = if origin == Origin::Shuffle { Origin::Link } else { origin };
        request(app, NextDeal::Again(Choice { deal, mode, origin }));
    }
}

/// Opens the deal, after a question if that would leave a game that is still being played.
pub fn request(app: &mut App, next: NextDeal) {
    if app.leaving_cost().is_some() && !is_in_progress(app, &next) {
        dialogs::ask(app, Question::Leave(next));
    } else {
        open(app, next);
    }
}

/// Opens the deal without asking, as soon as the file that it needs is loaded.
pub fn open(app: &mut App, next: NextDeal) {
    const SLOW_AFTER_MS: u32 = 250;
    let file = match next {
        NextDeal::Fresh(_) if app.player.settings().difficulty == Difficulty::AnyShuffle => None,
        NextDeal::Fresh(mode) => Some(DataFile::Table(mode.canonical())),
        NextDeal::Daily(_, mode) => Some(DataFile::Dailies(mode.canonical())),
        NextDeal::Chosen(_) | NextDeal::Again(_) | NextDeal::Custom(_) | NextDeal::Answer(..) => None,
    };
    let Some(file) = file.filter(|&file| !is_loaded(app, file)) else { return deal(app, next) };
    fetch(app, file);
    app.files.awaited_puzzle = None;
    app.pending_deal = Some(PendingDeal { next, file, is_slow: false });
    app.set_timer(Timer::FileIsSlow, SLOW_AFTER_MS);
    renew_deadline(app);
}

/// Gives the file that a deal waits for its whole time to come.
pub fn renew_deadline(app: &mut App) {
    const TIMEOUT_MS: u32 = 10_000;
    if app.pending_deal.is_some() {
        app.set_timer(Timer::FileTimesOut, TIMEOUT_MS);
    }
}

/// The file has come or been given up, so a deal that waits for it opens.
pub fn stop_waiting_for(app: &mut App, file: DataFile) {
    if let Some(PendingDeal { next, .. }) = app.pending_deal.take_if(|pending| pending.file == file) {
        deal(app, next);
    }
}

/// None for a fresh or a custom deal, and for a daily one whose list is not loaded.
fn choice_of(app: &App, next: &NextDeal) -> Option<Choice> {
    match *next {
        NextDeal::Fresh(_) | NextDeal::Custom(_) | NextDeal::Answer(..) => None,
        NextDeal::Daily(day, mode) => {
            Some(Choice { deal: app.player.daily_list(mode)?.deal(day.0)?, mode, origin: Origin::Daily(day) })
        }
        NextDeal::Chosen(choice) | NextDeal::Again(choice) => Some(choice),
    }
}

/// Whether it is the game on the table, which is then simply resumed.
fn is_in_progress(app: &App, next: &NextDeal) -> bool {
    let game = app.player.game();
    let is_same_daily = matches!(*next, NextDeal::Daily(day, mode)
        if app.player.origin() == Origin::Daily(day) && mode.canonical() == game.mode().canonical());
    let is_same_deal = choice_of(app, next).is_some_and(|choice| game.is(choice.deal, choice.mode));
    app.player.has_game() && game.standing() == Standing::Open && (is_same_daily || is_same_deal)
}

/// Opens the deal now, even if its file could not be loaded.
fn deal(app: &mut App, next: NextDeal) {
    let next_mode = match &next {
        NextDeal::Answer(to, code) => {
            deal(app, NextDeal::clone(to));
            return app.player.change_game(|game| game.answer_challenge(code.clone()));
        }
        &NextDeal::Fresh(mode) | &NextDeal::Chosen(Choice { mode, .. }) => mode,
        NextDeal::Custom(line) => line.mode(),
        NextDeal::Daily(..) | NextDeal::Again(_) => app.player.next_mode(),
    };
    match (&next, choice_of(app, &next)) {
        _ if is_in_progress(app, &next) => {
            app.dialogs.set_sheet(None);
            return playback::return_to_game(app);
        }
        (_, Some(choice)) => app.player.open(choice),
        (NextDeal::Custom(line), _) => app.player.open_custom(Line::clone(line)),
        (&NextDeal::Fresh(mode), _) => app.player.deal(mode, app.files.table(mode)),
        _ => return app.alerts.raise(Alert::NoDailyDeals),
    }
    app.player.choose_next_mode(next_mode);
    show_new_deal(app);
    if let NextDeal::Custom(line) = next {
        let grading = line.deal().is_none().then_some(Offer::Grade);
        show_notice(app, Notice::offering(say::notice_custom(), Vec::from_iter(grading)));
    } else if app.player.game().is_practice() {
        let has_stakes = app.player.game().position().rule_set().stakes.is_some();
        show_notice(app, if has_stakes { say::notice_no_stakes() } else { say::notice_practice() });
    } else if matches!(next, NextDeal::Fresh(mode) if has_tables(mode) && app.files.table(mode).is_none())
        && app.player.settings().difficulty != Difficulty::AnyShuffle
    {
        show_notice(app, say::notice_any_shuffle());
    }
}

fn show_new_deal(app: &mut App) {
    // Settings stay open while a change of mode deals behind them.
    if !matches!(app.dialogs.sheet, Some(Sheet::Settings { .. })) {
        app.dialogs.set_sheet(None);
    }
    // The first deal follows no tap, so a browser would allow no sound, and a bad link's message is still news.
    let is_first_deal = matches!(app.phase, Phase::Dealing);
    if !is_first_deal {
        (0..5).for_each(|card| app.sound(Cue::Flick, card * 60));
        app.alerts.withdraw_deal_failures();
    }
    app.show_game(Motion::Deal);
    let position = app.player.game().position();
    let spoken = [vec![say::said_new_deal(position.base())], speech::changed_tops(None, position)].concat();
    app.announce(spoken);
    app.tips.after_deal(&mut app.player, is_first_deal);
    backup::advise(app);
}
