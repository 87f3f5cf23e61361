//! The two sides of a card.
//!
//! A side loses its picture once it is out of sight, which keeps a face-down card's face out of the page.

use super::pictures::{Picture, Pictures};
use crate::platform::dom::El;

/// What a card shows once it has come to rest.
#[derive(Clone, Default, PartialEq)]
pub struct Showing {
    pub face_up: bool,
    /// Of the side that is up, unless the card is buried.
    pub picture: Option<Picture>,
    pub casts_shadow: bool,
}

pub struct Sides {
    /// The back and the front.
    elements: Vec<El>,
    pictures: [Option<Picture>; 2],
    showing: Showing,
    /// Until this time, a side that is no longer wanted may still be seen.
    rests_at_ms: u64,
}

impl Sides {
    pub fn of(card: &El) -> Sides {
        Sides {
            elements: card.find_all(".side"),
            pictures: [None, None],
            showing: Showing::default(),
            rests_at_ms: 0,
        }
    }

    /// Says whether there is now something to [`paint`](Sides::paint).
    pub fn aim_for(&mut self, showing: Showing, rests_at_ms: u64) -> bool {
        let is_new = showing != self.showing;
        if is_new {
            (self.showing, self.rests_at_ms) = (showing, rests_at_ms);
        }
        is_new
    }

    pub fn delay_flip(&self, delay: &str) {
        self.elements.iter().for_each(|side| side.set_style("transition-delay", delay));
    }

    pub fn paint(&mut self, pictures: &Pictures, now_ms: u64) {
        let (showing, is_at_rest) = (&self.showing, now_ms >= self.rests_at_ms);
        for ((side, picture), is_front) in self.elements.iter().zip(&mut self.pictures).zip([false, true]) {
            let is_up = is_front == showing.face_up;
            let wanted = showing.picture.clone().filter(|_| is_up);
            if wanted != *picture && (wanted.is_some() || is_at_rest) {
                match &wanted {
                    Some(wanted) => side.0.replace_children_with_node_1(&pictures.image(wanted).0),
                    None => side.0.replace_children_with_node_0(),
                }
                *picture = wanted;
            }
            side.set_class("shadowed", showing.casts_shadow && is_up);
        }
    }
}
