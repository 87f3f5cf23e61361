//! A live region, whose text a screen reader speaks when it changes.

use crate::platform::dom::{El, by_id};
use crate::views;

pub struct LiveText {
    pub element: El,
    written: String,
}

impl LiveText {
    pub fn new(id: &str) -> LiveText {
        LiveText { element: by_id(id), written: String::new() }
    }

    /// Screen readers pass over text that is the same as before, so a repeat differs by a space at its end.
    pub fn say(&mut self, mut text: String) {
        if text == self.written && !text.is_empty() {
            text.push('\u{a0}');
        }
        self.element.0.set_inner_html(&views::with_inked_cards(&text).into_string());
        self.written = text;
    }
}
