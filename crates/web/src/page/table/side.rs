//! One side of one card, as an element. It remembers how it was drawn, since reading that back is slow.

use js_sys::Function;
use table::{Leg, Sprite};

use super::animation::{self, Animation};
use super::marking::Marking;
use super::pictures::Pictures;
use crate::platform::dom::{El, create};

pub struct Side {
    pub element: El,
    drawn: Option<(Sprite, Marking)>,
    /// Its flight, and then any that holds it down until it sets off.
    animations: Vec<Animation>,
}

impl Side {
    pub fn new(parent: &El) -> Side {
        let element = create("div");
        parent.append(&element);
        Side { element, drawn: None, animations: Vec::new() }
    }

    /// When its flight was due to end, if it has.
    pub fn landed_at_ms(&self) -> Option<u64> {
        let (flight, _) = self.drawn.as_ref()?.0.flight?;
        (self.animations.first()?.played_ms()? >= flight.total_ms.into()).then(|| flight.ends_at_ms())
    }

    pub fn draw(&mut self, sprite: Sprite, marking: Marking, pictures: &Pictures, on_landing: &Function) {
        let (old, old_marking) = self.drawn.take().unzip();
        let element = &self.element;
        let lie = |sprite: Sprite| (sprite.pose, matches!(sprite.flight, Some((_, Leg::Closing))));
        if old.map(lie) != Some(lie(sprite)) {
            element.set_style("transform", &animation::transform(sprite.pose, lie(sprite).1));
        }
        if old.is_none_or(|old| old.z != sprite.z) {
            element.set_style("z-index", &sprite.z.to_string());
        }
        match (old.is_some_and(|old| old.has_picture), sprite.has_picture) {
            (false, true) if sprite.is_face => element.append(&pictures.face(sprite.card)),
            (false, true) => element.append(&pictures.back()),
            (true, false) => element.0.replace_children_with_node_0(),
            (false, false) | (true, true) => {}
        }
        if old_marking.as_ref() != Some(&marking) {
            element.set("class", &marking.classes.join(" "));
            element.set_or_remove("data-card", marking.pile.map(|_| sprite.card.to_string()).as_deref());
            element.set_or_remove("data-pile", marking.pile.map(|pile| pile.id()));
            element.set_or_remove("data-letter", marking.letter.map(String::from).as_deref());
        }
        if old.and_then(|old| old.flight) != sprite.flight {
            self.fly(&sprite, on_landing);
        }
        self.drawn = Some((sprite, marking));
    }

    fn fly(&mut self, sprite: &Sprite, on_landing: &Function) {
        self.stop();
        let Some((flight, leg)) = &sprite.flight else { return };
        let flying = animation::fly(&self.element, flight, *leg);
        flying.on_finish(on_landing);
        self.animations.push(flying);
        self.animations.extend(
            sprite.z_while_waiting.map(|z| animation::hold_height(&self.element, z, flight.delay_ms)),
        );
    }

    fn stop(&mut self) {
        self.animations.drain(..).for_each(|animation| animation.cancel());
    }
}

impl Drop for Side {
    fn drop(&mut self) {
        self.stop();
        self.element.0.remove();
    }
}
