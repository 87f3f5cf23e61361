//! A `<dialog>` that is open for as long as it has something to show.

use maud::Markup;
use wasm_bindgen::prelude::*;
use web_sys::HtmlDialogElement;
use words::Catalogue;

use super::region::Region;
use crate::views::{Frame, Ui};

pub struct Modal {
    pub region: Region,
    frame: Option<Frame>,
}

impl Modal {
    pub fn new(id: &str) -> Modal {
        Modal { region: Region::new(id), frame: None }
    }

    /// Closes it unless it is to show this. Returns true if it did.
    pub fn close_unless(&mut self, frame: Option<Frame>) -> bool {
        let closes = self.frame.is_some() && self.frame != frame;
        if closes {
            self.frame = None;
            self.dialog().close();
            self.region.clear();
            self.region.element.set_or_remove("id", None);
        }
        closes
    }

    /// Returns true if anything has changed.
    pub fn draw<Model: Clone + PartialEq + 'static>(
        &mut self,
        words: &Catalogue,
        frame: Frame,
        model: &Model,
        view: fn(&Ui, &Model) -> Markup,
    ) -> bool {
        let has_changed = self.region.draw(words, model, view);
        if self.frame.replace(frame).is_none() {
            let element = &self.region.element;
            element.set("id", frame.id);
            element.set("class", frame.class);
            element.set("aria-labelledby", &format!("{}-title", frame.id));
            element.set_or_remove("aria-describedby", frame.description);
            self.dialog().show_modal().unwrap_throw();
        }
        has_changed
    }

    /// Whether the browser has closed it, though it still has something to show. The next draw opens it again.
    pub fn was_closed(&mut self) -> bool {
        !self.dialog().open() && self.close_unless(None)
    }

    fn dialog(&self) -> &HtmlDialogElement {
        self.region.element.cast()
    }
}
