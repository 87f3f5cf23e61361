//! Markup for each view model. These are plain functions: they read no state and touch no element.

mod banners;
mod bars;
mod deals;
mod help;
mod prompts;
mod settings;
mod statistics;
mod table;
mod ui;
mod widgets;

use app::view::{AlertsView, SheetView};
use maud::Markup;
use words::say;

pub use banners::banners;
pub use bars::{actions, figures, offers, timeline, tools};
pub use prompts::question;
pub use table::{card_picture, cards, slots, tracker};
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

pub fn frame_of(sheet: &SheetView) -> Frame {
    let titled = |id| Frame { id, class: "sheet", description: None };
    match sheet {
        SheetView::Deals(_) => titled("deals"),
        SheetView::Statistics(_) => titled("statistics"),
        SheetView::Settings(_) => titled("settings"),
        SheetView::Help(_) => titled("help"),
        SheetView::Pause => Frame { id: "pause", class: "", description: None },
        SheetView::Result(_) => Frame { id: "result", class: "prompt", description: Some("result-summary") },
    }
}

/// A sheet covers the banners, so it shows them itself.
pub fn sheet(ui: &Ui, (sheet, alerts): &(SheetView, AlertsView)) -> Markup {
    let (title, body) = match sheet {
        SheetView::Deals(view) => (say::deals_title(), deals::deals(ui, view)),
        SheetView::Statistics(view) => (say::button_statistics(), statistics::statistics(ui, view)),
        SheetView::Settings(view) => (say::button_settings(), settings::settings(ui, view)),
        SheetView::Help(mode) => (say::help_title(), help::help(ui, *mode)),
        SheetView::Pause => return prompts::pause(ui),
        SheetView::Result(view) => return prompts::result(ui, view),
    };
    widgets::sheet(ui, frame_of(sheet).id, title, banners::alerts(ui, alerts, None), body)
}
