//! The piles' places. They are real buttons, and all that a keyboard or a screen reader needs of the table.

use engine::Pile;
use table::{PILES, Rect, Scene, speech};

use super::appearance::Emphasis;
use crate::platform::dom::{El, by_id, whole};

pub struct Slots {
    /// In the order of [`PILES`].
    buttons: Vec<El>,
    /// Each pile's place, extent, label and whether it is a target, as drawn. A move changes few of them.
    drawn: [Option<(Rect, Rect, String, bool)>; PILES.len()],
}

/// As in `data-pile`.
pub fn pile_name(pile: Pile) -> String {
    pile.to_string().replace(' ', "-")
}

impl Slots {
    pub fn new() -> Slots {
        let slots = Slots { buttons: by_id("table").find_all("[data-slot]"), drawn: Default::default() };
        slots.make_tab_stop(0);
        slots
    }

    pub fn draw(&mut self, scene: &Scene, emphasis: &Emphasis) {
        let position = &scene.position;
        for ((button, drawn), pile) in self.buttons.iter().zip(&mut self.drawn).zip(PILES) {
            let (slot, extent) = (scene.layout.slot(pile), scene.extent(pile));
            let label = speech::pile(position, pile);
            let is_target = emphasis.is_target(pile) && position.cards(pile).is_empty();
            let wanted = Some((slot, extent, label.clone(), is_target));
            if *drawn == wanted {
                continue;
            }
            *drawn = wanted;
            let (before, after) = (extent.min - slot.min, slot.max - extent.max);
            let [top, right, bottom, left] = [before.y, after.x, after.y, before.x].map(whole);
            button.set_style("left", &format!("{}px", whole(slot.min.x)));
            button.set_style("top", &format!("{}px", whole(slot.min.y)));
            button.set_style("--extent", &format!("{top}px {right}px {bottom}px {left}px"));
            button.set("aria-label", &label);
            button.set_class("target", is_target);
            if let Pile::Foundation(_) = pile {
                button.find(".unseen").set_text(position.base().label());
                button.find(".base-rank use").set("href", &format!("#rank-{}", position.base().letter()));
            }
        }
        self.buttons[0].set_class("spent", position.talon().is_empty());
        by_id("stock-count").set_text(&position.stock().len().to_string());
        by_id("reserve-count").set_text(&position.reserve().len().to_string());
    }

    pub fn pile_of(&self, slot: &El) -> Option<Pile> {
        self.buttons.iter().position(|button| button == slot).map(|index| PILES[index])
    }

    /// The first arrow key brings the focus to the table, and later ones move it.
    pub fn move_focus(&self, step: isize) {
        let current = self.buttons.iter().position(El::has_focus_within);
        let next = current.map(|index| (index as isize + step).rem_euclid(PILES.len() as isize) as usize);
        self.focus(next.unwrap_or_else(|| self.tab_stop()));
    }

    /// For when the focused control has gone from the page.
    pub fn take_focus(&self) {
        self.focus(self.tab_stop());
    }

    fn focus(&self, index: usize) {
        self.make_tab_stop(index);
        self.buttons[index].focus();
    }

    fn tab_stop(&self) -> usize {
        self.buttons.iter().position(|button| button.0.tab_index() == 0).unwrap_or(0)
    }

    /// The table is one stop for the Tab key.
    fn make_tab_stop(&self, stop: usize) {
        for (index, button) in self.buttons.iter().enumerate() {
            button.0.set_tab_index(if index == stop { 0 } else { -1 });
        }
    }
}
