//! The piles' places. They are real buttons, and all that a keyboard or a screen reader needs of the table.

use app::view::TableView;
use engine::Pile;
use table::{Rect, Scene};
use words::{Catalogue, Text};

use super::marking::Emphasis;
use crate::page::region::Region;
use crate::platform::dom::{El, whole};
use crate::views;

pub struct Slots {
    pub region: Region,
    /// In the board's order.
    slots: Vec<Slot>,
}

/// A move changes few of them, so each remembers how it was drawn.
struct Slot {
    button: El,
    /// It has no children, so a variable that is set on it restyles nothing else.
    surface: El,
    count: Option<El>,
    label: Option<Text>,
    /// Its place, the extent of its cards, and whether it is lit as a target, and as a tip's subject.
    placed: Option<(Rect, Rect, [bool; 2])>,
}

impl Slots {
    pub fn new() -> Slots {
        Slots { region: Region::new("slots"), slots: Vec::new() }
    }

    pub fn label(&mut self, words: &Catalogue, view: &TableView) {
        if self.region.draw(words, &(view.board.piles().collect(), view.base), views::slots) {
            let slot = |button: El| Slot {
                surface: button.find(".surface"),
                count: button.try_find(".count b"),
                button,
                label: None,
                placed: None,
            };
            self.slots = self.region.element.find_all("[data-slot]").into_iter().map(slot).collect();
        }
        for ((slot, stack), label) in self.slots.iter_mut().zip(&view.board.stacks).zip(&view.labels) {
            if slot.label.as_ref() != Some(label) {
                slot.button.set("aria-label", &words.format(label));
                slot.button.set_class("spent", stack.pile == Pile::Stock && !view.can_turn);
                slot.count.iter().for_each(|count| count.set_text(&stack.cards.len().to_string()));
                if stack.pile == Pile::Stock {
                    let (badge, pass) = (slot.button.find(".pass"), view.pass.as_ref());
                    badge.set_text(&pass.map(|(name, _)| words.format(name)).unwrap_or_default());
                    badge.set_class("last", pass.is_some_and(|&(_, is_last)| is_last));
                }
                slot.label = Some(label.clone());
            }
        }
    }

    pub fn place(&mut self, scene: &Scene, emphasis: &Emphasis) {
        for (Slot { button, surface, placed, .. }, stack) in self.slots.iter_mut().zip(&scene.board.stacks) {
            let (place, extent) = (scene.layout.slot(stack.pile), scene.extent(stack.pile));
            let marks = [emphasis.is_target(stack.pile), emphasis.view.subjects.contains(&stack.pile)]
                .map(|is_on| is_on && stack.cards.is_empty());
            if placed.replace((place, extent, marks)) != Some((place, extent, marks)) {
                let (before, after) = (extent.min - place.min, place.max - extent.max);
                let [top, right, bottom, left] = [before.y, after.x, after.y, before.x].map(whole);
                button.set_style("left", &format!("{}px", whole(place.min.x)));
                button.set_style("top", &format!("{}px", whole(place.min.y)));
                surface.set_style("--extent", &format!("{top}px {right}px {bottom}px {left}px"));
                button.set_class("target", marks[0]);
                button.set_class("subject", marks[1]);
            }
        }
    }

    /// The first arrow key brings the focus to the table, and later ones move it.
    pub fn move_focus(&self, piles: isize) {
        match self.slots.iter().position(|slot| slot.button.has_focus_within()) {
            Some(index) => {
                self.focus((index as isize + piles).rem_euclid(self.slots.len() as isize) as usize)
            }
            None => self.take_focus(),
        }
    }

    pub fn take_focus(&self) {
        self.focus(self.slots.iter().position(|slot| slot.button.0.tab_index() == 0).unwrap_or(0));
    }

    /// The table is one stop for the Tab key.
    fn focus(&self, wanted: usize) {
        for (index, Slot { button, .. }) in self.slots.iter().enumerate() {
            button.0.set_tab_index(if index == wanted { 0 } else { -1 });
            if index == wanted {
                button.focus();
            }
        }
    }
}
