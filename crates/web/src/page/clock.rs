//! The clock. It changes every second, so a tick writes one text and lays out nothing else.

use app::view::Control;
use words::Catalogue;

use super::region::Region;
use crate::views;

pub struct Clock {
    pub button: Region,
    time: String,
}

impl Clock {
    pub fn new() -> Clock {
        Clock { button: Region::new("clock"), time: String::new() }
    }

    pub fn draw(&mut self, words: &Catalogue, time: &str, pause: &Control) {
        if self.button.draw(words, pause, views::clock) {
            self.time.clear();
        }
        if self.time != time {
            let digits = self.button.element.find("[data-stat]");
            if self.time.len() != time.len() {
                digits.set_style("--length", &time.len().to_string());
            }
            digits.set_text(time);
            self.time = time.into();
        }
    }
}
