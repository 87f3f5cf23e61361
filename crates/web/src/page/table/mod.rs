//! The table: its piles and cards, and the pointer that is on it.

mod animation;
mod backs;
mod cards;
mod marking;
mod pictures;
mod room;
mod side;
mod slots;

use app::view::{Look, TableView};
use engine::Pile;
use table::{Arrow, Gesture, Layout, Motion, Point, Pointer, PointerInput, Rect, Scene, Style, Wheel};
use web_sys::PointerEvent;
use words::{Catalogue, say};

use super::region::Region;
use crate::platform::Artwork;
use crate::platform::dom::{El, by_id, focused, whole};
use crate::views;
use cards::CardLayer;
use marking::Emphasis;
use room::Room;
use slots::Slots;

pub struct Table {
    pub element: El,
    mode_name: El,
    ranks: Region,
    arrow_layer: El,
    arrows: [Vec<El>; 2],
    pub cards: CardLayer,
    slots: Slots,
    pointer: Pointer,
    room: Room,
    drawn: Option<Drawn>,
    /// How many times it has been laid out.
    layouts: u32,
    /// The size has changed, or cards have been picked up or let go, since the last draw.
    is_stale: bool,
}

struct Drawn {
    view: TableView,
    look: Look,
    scene: Scene,
}

impl Table {
    /// `on_landing` is to call [`Table::land`].
    pub fn new(artwork: Artwork, on_landing: fn()) -> Table {
        Table {
            element: by_id("table"),
            mode_name: by_id("mode-name"),
            ranks: Region::new("ranks"),
            arrow_layer: by_id("arrows"),
            arrows: ["good-arrow", "losing-arrow"].map(|id| by_id(id).find_all("path")),
            cards: CardLayer::new(artwork, on_landing),
            slots: Slots::new(),
            pointer: Pointer::default(),
            room: Room::default(),
            drawn: None,
            layouts: 0,
            is_stale: true,
        }
    }

    /// A drag cannot outlive the places that it was aimed at.
    pub fn measure(&mut self) {
        if self.room.measure(&self.element) {
            self.pointer.cancel();
            self.is_stale = true;
        }
    }

    pub fn draw(&mut self, words: &Catalogue, view: &TableView, look: Look, motion: Option<&Motion>) {
        let old = self.drawn.as_ref();
        if motion.is_some() || old.is_some_and(|old| old.view.board != view.board) {
            self.pointer.cancel();
        } else if !self.is_stale && old.is_some_and(|old| (&old.view, old.look) == (view, look)) {
            return;
        }
        let old_card = old.map(|old| old.scene.layout.card);
        if old.is_none_or(|old| old.view.mode != view.mode) {
            self.mode_name.set_text(&words.format(&say::mode_name(view.mode)));
        }
        let style =
            Style { left_handed: look.settings.left_handed, large_indices: look.settings.large_indices };
        let fit = self.room.fit(&self.element, view);
        let layout = Layout::new(&view.board, fit, self.room.size, style);
        let mut motion = motion.cloned().unwrap_or_default();
        if old_card != Some(layout.card) {
            self.element.set_style("--card", &format!("{}px", whole(layout.card.x)));
            if motion != Motion::Deal {
                motion = Motion::Instant;
            }
        }
        if self.drawn.as_ref().is_none_or(|old| old.scene.layout != layout) {
            place_box(&self.mode_name, layout.mode_name());
            place_box(&self.ranks.element, layout.ranks);
        }
        self.ranks.draw(words, &view.base, views::ranks);
        let scene = Scene::new(layout, view.board.clone());
        self.mode_name.set_class("covered", !scene.is_bare(scene.layout.mode_name()));
        self.layouts += 1;
        self.drawn = Some(Drawn { view: view.clone(), look, scene });
        self.slots.label(words, view);
        self.place_cards(&motion);
    }

    pub fn land(&mut self) {
        if let Some(Drawn { view, scene, .. }) = &self.drawn {
            self.cards.land(scene, &Emphasis::new(view, self.pointer.drag()));
        }
    }

    pub fn reword(&mut self, words: &Catalogue) {
        if let Some(Drawn { view, .. }) = &self.drawn {
            self.mode_name.set_text(&words.format(&say::mode_name(view.mode)));
        }
        self.is_stale = true;
    }

    fn place_cards(&mut self, motion: &Motion) {
        let Some(Drawn { view, look, scene }) = &self.drawn else { return };
        let emphasis = Emphasis::new(view, self.pointer.drag());
        self.element.set_flag("data-ready", true);
        self.element.set_class("dragging", emphasis.drag.is_some());
        self.element.set_class("celebrating", view.is_celebrating);
        for (strokes, mv) in self.arrows.iter().zip([emphasis.suggested, view.losing]) {
            let path = mv.and_then(|mv| scene.arrow(mv.card()?, mv.target())).map(arrow_path);
            strokes.iter().for_each(|stroke| stroke.set_or_remove("d", path.as_deref()));
        }
        self.arrow_layer.set_class("shown", emphasis.suggested.or(view.losing).is_some());
        self.slots.place(scene, &emphasis);
        self.cards.draw(scene, &emphasis, *look, motion);
        self.is_stale = false;
    }

    pub fn layouts(&self) -> u32 {
        self.layouts
    }

    /// Where in the window a message goes, beside a pile. None if there is no room.
    pub fn callout(&self, about: Pile, message: &El) -> Option<Point> {
        let size = Point::new(message.0.offset_width() as f32, message.0.offset_height() as f32);
        Some(self.drawn.as_ref()?.scene.callout(about, size)? + self.room.origin)
    }

    /// Tells the dialog which part of the window the wheel leaves it.
    pub fn give_room_to_result(&self, dialog: &El) {
        let Some(room) = self.drawn.as_ref().map(|drawn| Wheel::new(&drawn.scene.layout).result) else {
            return;
        };
        let (corner, size) = (room.min + self.room.origin, room.size());
        for (name, length) in
            [("--left", corner.x), ("--top", corner.y), ("--width", size.x), ("--height", size.y)]
        {
            dialog.set_style(name, &format!("{}px", whole(length)));
        }
    }

    /// A right-click is a whole gesture by itself.
    pub fn press(&mut self, event: &PointerEvent) -> Option<Gesture> {
        self.measure();
        let (input, scene) = (self.input(event), &self.drawn.as_ref()?.scene);
        match event.button() {
            // On a Mac, a click with Ctrl is a right-click.
            0 if !event.ctrl_key() => self.pointer.press(scene, input),
            0 | 2 => return Pointer::right_click(scene, input.at),
            _ => {}
        }
        None
    }

    /// Only moves the held cards: the app hears nothing of a drag until it ends.
    pub fn glide(&mut self, event: &PointerEvent) {
        let Some(drawn) = self.drawn.as_ref().filter(|_| self.is_following(event)) else { return };
        let (input, was_dragging) = (self.input(event), self.pointer.drag().is_some());
        match self.pointer.glide(&drawn.scene, input) {
            Some(drag) if was_dragging => self.cards.follow(drag),
            Some(drag) => {
                self.cards.capture(input.id);
                self.cards.follow(drag);
                self.place_cards(&Motion::Together);
            }
            None => {}
        }
    }

    pub fn is_following(&self, event: &PointerEvent) -> bool {
        self.pointer.is_following(event.pointer_id())
    }

    pub fn release(&mut self, event: &PointerEvent) -> Option<Gesture> {
        self.is_stale |= self.pointer.drag().is_some();
        let input = self.input(event);
        self.pointer.release(&self.drawn.as_ref()?.scene, input)
    }

    /// Returns true if cards were held.
    pub fn cancel_drag(&mut self) -> bool {
        let was_dragging = self.pointer.drag().is_some();
        self.is_stale |= was_dragging;
        self.pointer.cancel();
        was_dragging
    }

    fn input(&self, event: &PointerEvent) -> PointerInput {
        let at = Point::new(event.client_x() as f32, event.client_y() as f32) - self.room.origin;
        PointerInput { id: event.pointer_id(), at, time_ms: event.time_stamp() }
    }

    pub fn slots(&self) -> &Region {
        &self.slots.region
    }

    pub fn move_focus(&self, piles: isize) {
        self.slots.move_focus(piles);
    }

    pub fn take_focus(&self) {
        self.slots.take_focus();
    }

    pub fn take_focus_from_controls(&self) {
        if focused().is_some_and(|element| {
            element.attribute("data-action").is_some() && !self.element.contains(&element)
        }) {
            self.take_focus();
        }
    }
}

fn place_box(element: &El, place: Rect) {
    let size = place.size();
    for (name, length) in [("left", place.min.x), ("top", place.min.y), ("width", size.x), ("height", size.y)]
    {
        element.set_style(name, &format!("{}px", whole(length)));
    }
}

fn arrow_path(Arrow { from, bend, to, barbs: [left, right] }: Arrow) -> String {
    let [from, bend, to, left, right] =
        [from, bend, to, left, right].map(|at| format!("{} {}", whole(at.x), whole(at.y)));
    format!("M{from}Q{bend} {to}M{left} {to} {right}")
}
