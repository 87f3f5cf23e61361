//! A live region, whose text a screen reader speaks when it changes.

use crate::platform::dom::{El, by_id};

pub struct LiveText {
    element: El,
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
        self.element.set_text(&text);
        self.written = text;
    }
}
