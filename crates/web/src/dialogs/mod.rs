//! Opening and closing dialogs, and asking before something that cannot be undone.

mod deals;
mod result;
mod settings;
mod share;
mod statistics;
mod transfer;

use game::{Month, Record};
use table::wording;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDialogElement, MouseEvent};

use crate::app::{App, Task};
use crate::platform::dom::{El, by_id};
pub use share::copy_beside;

/// What the open dialogs remember.
#[derive(Default)]
pub struct Dialogs {
    /// What "yes" to the open question does.
    if_confirmed: Option<Task>,
    /// Settings stay open while a change of mode deals behind them.
    pub stay_open: bool,
    /// Whether this visit to Settings has asked when a new mode should start.
    asked_about_mode: bool,
    month: Option<Month>,
    /// The recent games that Statistics lists.
    listed: Vec<Record>,
}

pub struct Question {
    pub title: &'static str,
    pub text: &'static str,
    pub no: &'static str,
    pub yes: &'static str,
}

pub fn any_open() -> bool {
    by_id("dialogs").try_find("dialog[open]").is_some()
}

pub fn is_asking() -> bool {
    by_id("question").attribute("open").is_some()
}

fn close(dialog: &El) {
    dialog.cast::<HtmlDialogElement>().close();
}

pub fn close_all() {
    by_id("dialogs").find_all("dialog[open]").iter().rev().for_each(close);
}

pub fn close_around(button: Option<&El>) {
    button.and_then(|button| button.ancestor("dialog")).iter().for_each(close);
}

/// A dialog's content fills it, so a click on the element itself is on the backdrop.
pub fn close_if_backdrop(event: &MouseEvent) {
    let dialog = El::closest_to(event, "dialog:not(.prompt)")
        .filter(|dialog| event.target().as_ref() == Some(&dialog.0));
    // The second click of a double-click must not close what the first has opened.
    dialog.iter().filter(|_| event.detail() == 1).for_each(close);
}

impl Dialogs {
    /// The question was about a game that is no longer on the table.
    pub fn withdraw_question(&mut self) {
        self.if_confirmed = None;
        ["question", "result"].map(by_id).iter().for_each(close);
    }
}

impl App {
    pub fn open_dialog(&mut self, id: &str) {
        self.step_away();
        if self.viewer.as_ref().is_some_and(|viewer| viewer.playing) {
            self.hurry();
            self.view(|viewer| viewer.line.cursor());
        }
        let dialog = by_id(id);
        if dialog.attribute("open").is_none() {
            dialog.cast::<HtmlDialogElement>().show_modal().unwrap_throw();
        }
    }

    pub fn dialog_closed(&mut self, dialog: &El) {
        match dialog.0.id().as_str() {
            "settings" => self.dialogs.stay_open = false,
            "result" => self.remarks.celebrating = false,
            _ => {}
        }
        self.check_address();
    }

    pub fn ask(&mut self, question: Question, if_confirmed: Task) {
        let Question { title, text, no, yes } = question;
        for (part, words) in [("title", title), ("text", text), ("no", no), ("yes", yes)] {
            by_id(&format!("question-{part}")).set_text(words);
        }
        self.dialogs.if_confirmed = Some(if_confirmed);
        self.open_dialog("question");
    }

    pub fn confirm(&mut self) {
        close(&by_id("question"));
        if let Some(task) = self.dialogs.if_confirmed.take() {
            task(self);
        }
    }

    pub fn open_help(&mut self) {
        let (help, mode) = (by_id("help"), self.player.game().line().mode());
        help.set("data-rules", mode.rules.id());
        help.set("data-draw", mode.draw.id());
        help.set("data-autoplay", mode.autoplay.id());
        help.set_flag("data-waste-plays", mode.autoplays_waste());
        by_id("help-mode").set_text(&wording::mode(mode));
        self.open_dialog("help");
    }
}
