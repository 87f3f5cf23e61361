//! The layer of cards. It draws what [`table::Cards`] says, and writes only what has changed.

use std::rc::Rc;

use app::view::Look;
use engine::{Card, Deck, Pile};
use game::{CardBack, Settings};
use gloo_timers::callback::Timeout;
use js_sys::Function;
use table::{Arranging, ByCard, Cards, Drag, Motion, Scene, Wheel};
use wasm_bindgen::prelude::*;

use super::animation::translation;
use super::backs::Backs;
use super::marking::{Emphasis, Marking};
use super::pictures::Pictures;
use super::side::Side;
use crate::platform::dom::{El, by_id, whole};
use crate::platform::{Artwork, time};

/// The browser starts a flight with the next frame, or the one after.
const STARTS_WITHIN_MS: u32 = 35;

pub struct CardLayer {
    layer: El,
    /// Holds the dragged cards, so that a frame of a drag moves one element however many they are.
    carrier: El,
    carried: Vec<Card>,
    emblem: El,
    artwork: Artwork,
    /// With the settings that they were chosen by.
    pictures: Option<((CardBack, bool, bool), Rc<Pictures>)>,
    cards: Cards,
    deck: Option<Deck>,
    /// The backs that are in the air, and the faces.
    sides: [ByCard<Side>; 2],
    backs: [Backs; 2],
    on_landing: Function,
    /// If it comes too soon, the flight's animation calls when it ends.
    landing_timer: Option<Timeout>,
}

impl CardLayer {
    /// `on_landing` is to call [`CardLayer::land`].
    pub fn new(artwork: Artwork, on_landing: fn()) -> CardLayer {
        let layer = by_id("cards");
        CardLayer {
            carrier: by_id("carrier"),
            carried: Vec::new(),
            emblem: by_id("emblem"),
            artwork,
            pictures: None,
            cards: Cards::default(),
            deck: None,
            sides: Default::default(),
            backs: [Pile::Stock, Pile::Reserve].map(|pile| Backs::new(pile, &layer)),
            on_landing: Closure::<dyn Fn()>::new(on_landing).into_js_value().unchecked_into(),
            landing_timer: None,
            layer,
        }
    }

    pub fn choose_pictures(&mut self, settings: &Settings) {
        let choice = (settings.back, settings.large_indices, settings.four_colour);
        if self.pictures.as_ref().is_none_or(|(old, _)| *old != choice) {
            let pictures = Pictures::new(self.artwork.clone(), settings);
            for backs in &self.backs {
                backs.set_picture(&pictures.back_url());
            }
            self.pictures = Some((choice, pictures));
            self.sides = Default::default();
        }
    }

    pub fn pictures(&self) -> &Pictures {
        &self.pictures.as_ref().expect_throw("pictures are chosen before anything is drawn").1
    }

    pub fn draw(&mut self, scene: &Scene, emphasis: &Emphasis, Look { pace, .. }: Look, motion: &Motion) {
        let (view, drag) = (emphasis.view, emphasis.drag);
        let is_other_deal = self.deck.replace(view.deck.clone()).as_ref() != Some(&view.deck);
        let motion = if is_other_deal && *motion != Motion::Instant { &Motion::Deal } else { motion };
        let is_wheel = view.is_celebrating;
        self.layer.set_class("wheel", is_wheel);
        if is_wheel {
            let centre = Wheel::new(&scene.layout).centre;
            self.layer.set_style("transform-origin", &format!("{}px {}px", whole(centre.x), whole(centre.y)));
            self.emblem.set_style("transform", &translation(centre));
        }
        let now_ms = time::uptime_ms();
        self.cards.arrange(&Arranging { scene, drag, is_wheel, motion, pace, now_ms });
        self.landing_timer = self.cards.last_landing_ms().map(|at_ms| {
            let (in_ms, on_landing) = (at_ms.saturating_sub(now_ms) as u32, self.on_landing.clone());
            Timeout::new(in_ms + STARTS_WITHIN_MS, move || _ = on_landing.call0(&JsValue::NULL))
        });
        self.paint(scene, emphasis);
    }

    /// Clears away what the flights that have ended no longer need.
    pub fn land(&mut self, scene: &Scene, emphasis: &Emphasis) {
        if let Some(at_ms) = self.sides.iter().flat_map(ByCard::values).filter_map(Side::landed_at_ms).max() {
            self.cards.land(at_ms);
            self.paint(scene, emphasis);
        }
    }

    /// Capturing the pointer spares the browser a hit test in every frame of the drag.
    pub fn capture(&self, pointer: i32) {
        _ = self.carrier.0.set_pointer_capture(pointer);
    }

    pub fn follow(&mut self, drag: &Drag) {
        self.cards.follow(drag);
        self.carrier.set_style("transform", &translation(drag.offset));
    }

    fn paint(&mut self, scene: &Scene, emphasis: &Emphasis) {
        let mut old_sides = std::mem::take(&mut self.sides);
        let carried = emphasis.drag.map(|drag| drag.cards.clone()).unwrap_or_default();
        for sprite in self.cards.sprites() {
            let is_carried = carried.contains(&sprite.card);
            let parent = if is_carried { &self.carrier } else { &self.layer };
            let which = usize::from(sprite.is_face);
            let mut side = old_sides[which].remove(sprite.card).unwrap_or_else(|| Side::new(parent));
            if is_carried != self.carried.contains(&sprite.card) {
                parent.append(&side.element);
            }
            side.draw(sprite, Marking::of(&sprite, scene, emphasis), self.pictures(), &self.on_landing);
            self.sides[which].insert(sprite.card, side);
        }
        self.carried = carried;
        for backs in &mut self.backs {
            // The reserve's top card lies face up, and takes the marks itself.
            let is_on_top = backs.pile == Pile::Stock;
            let classes = if is_on_top { emphasis.classes_of_top(scene, backs.pile) } else { Vec::new() };
            backs.draw(self.cards.backs(backs.pile), classes);
        }
    }
}
