//! Markup for each view model. These are plain functions: they read no state and touch no element.

mod badges;
mod banners;
mod bars;
mod calendar;
mod challenge;
mod deals;
mod deck;
mod games;
mod help;
mod keys;
mod learn;
mod mistakes;
mod notice;
mod picture;
mod plots;
mod prompts;
mod settings;
mod statistics;
mod table;
mod timeline;
mod today;
mod tracker;
mod ui;
mod widgets;

use app::SheetKind;
use app::view::{SheetContent, SheetView};
use maud::Markup;
use words::say;

pub use banners::banners;
pub use bars::{actions, clock, deal, figures, tools};
pub use keys::card_key;
pub use notice::{lost_game, offers, outlook, with_inked_cards};
pub use prompts::question;
pub use table::{card_picture, ranks, slots};
pub use timeline::timeline;
pub use tracker::{tracker, tracker_key};
pub use ui::{Binding, Ui};

/// The attributes of a `<dialog>`. Its content has a heading whose id is the dialog's with `-title`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    pub id: &'static str,
    pub class: &'static str,
    /// The id of the element that describes it.
    pub description: Option<&'static str>,
}

pub const QUESTION: Frame = Frame { id: "question", class: "prompt", description: Some("question-text") };

pub fn frame_of(sheet: SheetKind) -> Frame {
    let titled = |id| Frame { id, class: "sheet", description: None };
    match sheet {
        SheetKind::Today => titled("daily"),
        SheetKind::Deals => titled("deals"),
        SheetKind::Deck => titled("deck"),
        SheetKind::Games => titled("games"),
        SheetKind::Statistics => titled("statistics"),
        SheetKind::Settings => titled("settings"),
        SheetKind::Help => titled("help"),
        SheetKind::Learn => titled("learn"),
        SheetKind::Challenge => titled("challenge"),
        SheetKind::Pause => Frame { id: "pause", class: "", description: None },
        SheetKind::Result => Frame { id: "result", class: "prompt", description: Some("result-summary") },
    }
}

/// A sheet covers the banners, so it shows them itself.
pub fn sheet(ui: &Ui, SheetView { kind, content, alerts }: &SheetView) -> Markup {
    let (title, body) = match content {
        SheetContent::Today(view) => (say::button_today_short(), today::today(ui, view)),
        SheetContent::Deals(view) => (say::deals_title(), deals::deals(ui, view)),
        SheetContent::Deck(view) => (say::deals_own_deck_field(), deck::deck(ui, view)),
        SheetContent::Games(chosen) => (say::games_title(), games::games(ui, *chosen)),
        SheetContent::Statistics(view) => (say::button_statistics(), statistics::statistics(ui, view)),
        SheetContent::Settings(view) => (say::button_settings(), settings::settings(ui, view)),
        SheetContent::Help(mode) => (say::help_title(), help::help(ui, *mode)),
        SheetContent::Learn(view) => (say::button_learn_short(), learn::learn(ui, view)),
        SheetContent::Challenge(view) => challenge::challenge(ui, view),
        SheetContent::Pause => return prompts::pause(ui),
        SheetContent::Result(view) => return prompts::result(ui, view),
    };
    widgets::sheet(ui, frame_of(*kind).id, title, banners::alerts(ui, alerts, None), body)
}
