//! The two sides of a card.
//!
//! Artwork is slow to paint, and a new shadow paints it again. So a card's look changes just after a move's
//! first frame, before a flip has shown it. A side loses its picture once it is out of sight, which also
//! keeps a face-down card's name out of the page.

use crate::platform::dom::El;
use crate::views;

/// What a card shows once it has come to rest.
#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    pub face_up: bool,
    /// The marker for the side that is up, unless the card is buried.
    pub marker: Option<String>,
    /// WebKit does not repaint a picture when its ink changes.
    pub four_colour: bool,
    pub casts_shadow: bool,
    /// Classes that single the card out.
    pub marks: Vec<&'static str>,
}

pub struct Sides {
    card: El,
    /// The back and the front.
    elements: Vec<El>,
    pictures: [Option<(String, bool)>; 2],
    marks: Vec<&'static str>,
    look: Picture,
    /// Until this time, a side that is no longer wanted may still be seen.
    rests_at_ms: u64,
    is_painted: bool,
}

impl Sides {
    pub fn of(card: &El) -> Sides {
        Sides {
            card: card.clone(),
            elements: card.find_all(".side"),
            pictures: [None, None],
            marks: Vec::new(),
            look: Picture::default(),
            rests_at_ms: 0,
            is_painted: true,
        }
    }

    /// Says whether there is now something to [`paint`](Sides::paint).
    pub fn aim_for(&mut self, look: Picture, rests_at_ms: u64) -> bool {
        let is_new = look != self.look;
        if is_new {
            (self.look, self.rests_at_ms, self.is_painted) = (look, rests_at_ms, false);
        }
        is_new
    }

    pub fn delay_flip(&self, delay: &str) {
        self.elements.iter().for_each(|side| side.set_style("transition-delay", delay));
    }

    pub fn paint(&mut self, now_ms: u64) {
        if self.is_painted {
            return;
        }
        let (look, is_at_rest) = (&self.look, now_ms >= self.rests_at_ms);
        for ((side, picture), is_front) in self.elements.iter().zip(&mut self.pictures).zip([false, true]) {
            let marker = look.marker.clone().filter(|_| is_front == look.face_up);
            let wanted = marker.map(|marker| (marker, look.four_colour));
            if wanted != *picture && (wanted.is_some() || is_at_rest) {
                // A new element each time, because WebKit does not notice when a path is given another marker.
                side.0.set_inner_html(
                    &wanted
                        .as_ref()
                        .map_or(String::new(), |(marker, _)| views::card_picture(marker).into_string()),
                );
                *picture = wanted;
            }
            side.set_class("shadowed", look.casts_shadow && is_front == look.face_up);
        }
        if self.marks != look.marks {
            self.marks.iter().for_each(|mark| self.card.set_class(mark, false));
            look.marks.iter().for_each(|mark| self.card.set_class(mark, true));
            self.marks.clone_from(&look.marks);
        }
        self.is_painted = is_at_rest;
    }
}
