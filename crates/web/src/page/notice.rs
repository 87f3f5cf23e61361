//! The line under the table. A message about a card leaves it, to stand beside that card.

use app::view::NoticeView;
use words::{Catalogue, Text};

use super::live_text::LiveText;
use super::region::Region;
use super::table::Table;
use crate::platform::dom::{El, by_id, whole};
use crate::views;

pub struct Notice {
    element: El,
    text: LiveText,
    /// The text, and which reply it is.
    said: (Option<Text>, u32),
    /// The layout of the table that the text was last placed on. None for a new text.
    placed_on: Option<u32>,
    is_beside_card: bool,
    pub lost_game: Region,
    pub offers: Region,
    pub question: Region,
}

impl Notice {
    pub fn new() -> Notice {
        Notice {
            element: by_id("notice"),
            text: LiveText::new("notice-text"),
            said: (None, 0),
            placed_on: None,
            is_beside_card: false,
            lost_game: Region::new("lost-game"),
            offers: Region::new("offers"),
            question: Region::new("asking"),
        }
    }

    /// Forgets what it has said, so that it says it again.
    pub fn reword(&mut self) {
        self.said.0 = None;
    }

    /// Returns true if its buttons have changed.
    pub fn draw(&mut self, words: &Catalogue, view: &NoticeView) -> bool {
        self.element.set_class("waiting", view.awaits_outlook);
        self.element.set_class("lost", view.lost_game.is_some());
        self.element.set_class("plaque", view.is_plaque);
        self.element.set_class("with-tracker-key", view.has_tracker_key);
        let said = (view.text.clone(), view.serial);
        if !view.awaits_outlook && self.said != said {
            self.text.say(view.text.as_ref().map(|text| words.format(text)).unwrap_or_default());
            (self.said, self.placed_on) = (said, None);
        }
        self.lost_game.draw(words, &view.lost_game, views::lost_game);
        let question_changed = self.question.draw(words, &view.question, views::outlook);
        self.offers.draw(words, &view.offers, |ui, offers| views::offers(ui, offers)) || question_changed
    }

    /// A text that has once found no room stays under the table. Going to and fro would resize the table each time.
    pub fn place(&mut self, view: &NoticeView, table: &Table) {
        let last_placed_on = self.placed_on.replace(table.layouts());
        if last_placed_on == self.placed_on || last_placed_on.is_some() && !self.is_beside_card {
            return;
        }
        let text = &self.text.element;
        let corner = view.about.and_then(|pile| {
            text.set_class("callout", true);
            table.callout(pile, text)
        });
        self.is_beside_card = corner.is_some();
        text.set_class("callout", self.is_beside_card);
        if let Some(corner) = corner {
            text.set_style("--corner", &format!("{}px {}px", whole(corner.x), whole(corner.y)));
        }
    }
}
