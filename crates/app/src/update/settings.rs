//! Changing a setting, and what follows from it.

use deals::has_tables;
use engine::Mode;
use game::{Choice, LanguageTag, Line, Origin, Tip};

use super::{dealing, dialogs, files, playback};
use crate::state::{Alert, NextDeal, Question, Sheet, Timer};
use crate::{App, Cue, Setting, Switch};

pub fn change(app: &mut App, setting: Setting) {
    // Only the part that was touched changes, even where a link has put another mode in force than the player's.
    let mode = app.player.next_mode();
    app.player.change_settings(|settings| setting.apply_to(settings));
    match setting {
        // A relative has a fixed draw, so leaving one brings back the player's own.
        Setting::Rules(rules) if mode.rules.is_relative() => {
            choose_mode(app, Mode { rules, draw: app.player.settings().draw, ..mode });
        }
        Setting::Rules(rules) => choose_mode(app, Mode { rules, ..mode }),
        Setting::Draw(draw) => choose_mode(app, Mode { draw, ..mode }),
        Setting::Autoplay(autoplay) => choose_mode(app, Mode { autoplay, ..mode }),
        Setting::Language(_) => {
            app.visit.language = None;
            app.alerts.withdraw(&Alert::NoLanguage);
        }
        Setting::Toggle(Switch::StockTracker) => app.tips.answer_if_shown(Tip::Tracker, &mut app.player),
        Setting::Toggle(Switch::Sound) => app.sound(Cue::Up(5), 0),
        Setting::Toggle(Switch::KeepOutlook) => app.set_timer(Timer::ExaminePosition, 0),
        _ => {}
    }
}

/// The chosen language could not be loaded, so the choice goes back to the one that the page is in.
pub fn on_language_failed(app: &mut App, shown: Option<LanguageTag>) {
    change(app, Setting::Language(shown));
    app.alerts.raise(Alert::NoLanguage);
}

/// Says yes to an offer.
pub fn accept(app: &mut App, setting: Setting) {
    app.tips.answer(&mut app.player);
    change(app, setting);
}

fn choose_mode(app: &mut App, mode: Mode) {
    app.player.choose_next_mode(mode);
    app.pending_deal = None;
    files::prefetch(app);
    let can_wait = matches!(app.dialogs.sheet, Some(Sheet::Settings { mode_can_wait: true }));
    match app.leaving_cost() {
        // In these sheets, nothing is dealt until the player asks.
        _ if matches!(app.dialogs.sheet, Some(Sheet::Deals(_) | Sheet::Deck(_))) => {}
        _ if mode.canonical() == app.player.game().mode().canonical() => {
            app.dialogs.sheet.take_if(|sheet| matches!(sheet, Sheet::Games));
        }
        None => deal_in_chosen_mode(app),
        Some(_) if can_wait => {}
        Some(_) => dialogs::ask(app, Question::ChangeMode),
    }
}

/// A deal that was chosen and not yet started stays, in the new mode.
pub fn deal_in_chosen_mode(app: &mut App) {
    playback::return_to_game(app);
    let game = app.player.game();
    let mode = app.player.next_mode();
    let next = match (app.player.origin(), game.line().deal()) {
        _ if game.is_started() => NextDeal::Fresh(mode),
        (Origin::Link, Some(deal)) => NextDeal::Chosen(Choice { deal, mode, origin: Origin::Link }),
        (Origin::Custom, _) => NextDeal::Custom(Box::new(Line::new(game.line().cards().clone(), mode))),
        (Origin::Daily(day), _) if has_tables(mode) => NextDeal::Daily(day, mode),
        _ => NextDeal::Fresh(mode),
    };
    dealing::open(app, next);
}
