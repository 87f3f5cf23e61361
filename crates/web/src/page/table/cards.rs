//! The 52 cards: one element each, in one flat layer, placed by transforms.

use std::{cell::RefCell, rc::Rc};

use app::view::Look;
use engine::{Card, Deck, Pile};
use gloo_timers::callback::Timeout;
use table::{Drag, Motion, Placement, Point, Scene, Wheel};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Document;

use super::appearance::{Appearance, Emphasis, appearance, translation};
use super::pictures::Pictures;
use super::sides::{Showing, Sides};
use crate::platform::dom::{El, by_id, whole};
use crate::platform::{morph, time};
use crate::views;

const HALF_FLIP_MS: u32 = 90;
/// A flight or a flip, with a frame or two to spare.
const LANDING_MS: u32 = 300;

pub struct CardLayer {
    layer: El,
    /// Holds the dragged cards, so that a frame of a drag restyles one element however many they are.
    carrier: El,
    emblem: El,
    pub pictures: Rc<Pictures>,
    /// In the order dealt, so that an element's place in the document says nothing about a hidden card.
    views: Vec<CardView>,
    deck: Option<Deck>,
    /// The highest `z-index` so far. A card that moves takes the next, and so flies over all the others.
    top: u32,
    /// How far the carrier has been moved, while it holds cards.
    carried_by: Option<Point>,
    /// The code for the wheel is loaded later.
    on_wheel: Option<fn(Wheel, &Scene, &Placement) -> String>,
}

struct CardView {
    card: Card,
    element: El,
    /// Shared with the timers that paint them.
    sides: Rc<RefCell<Sides>>,
    z: u32,
    /// Kept here because reading it back from the DOM is slow.
    drawn: Appearance,
}

impl CardLayer {
    pub fn new(artwork: Document) -> CardLayer {
        let layer = by_id("cards");
        morph::set_content(&layer, &views::cards().into_string());
        let view = |(element, card): (El, Card)| CardView {
            card,
            sides: Rc::new(Sides::of(&element).into()),
            element,
            z: 0,
            drawn: Appearance::default(),
        };
        let views = layer.find_all(".card").into_iter().zip(Card::all()).map(view).collect();
        CardLayer {
            carrier: layer.find(".carrier"),
            layer,
            emblem: by_id("emblem"),
            pictures: Pictures::new(artwork),
            views,
            deck: None,
            top: 0,
            carried_by: None,
            on_wheel: None,
        }
    }

    pub fn draw(&mut self, scene: &Scene, emphasis: &Emphasis, Look { pace, .. }: Look, motion: &Motion) {
        if emphasis.drag.is_none() {
            self.put_down();
        }
        let deck = &emphasis.view.deck;
        let is_other_deal = self.deck.replace(deck.clone()).as_ref() != Some(deck);
        if is_other_deal || *motion == Motion::Deal {
            self.gather(scene, deck);
        }
        let motion = if is_other_deal && *motion != Motion::Instant { &Motion::Deal } else { motion };
        let wheel =
            (emphasis.view.is_celebrating && self.on_wheel.is_some()).then(|| Wheel::new(&scene.layout));
        self.layer.set_class("instant", *motion == Motion::Instant);
        self.layer.set_class("wheel", wheel.is_some());
        if let Some(Wheel { centre, .. }) = wheel {
            self.layer.set_style("transform-origin", &format!("{}px {}px", whole(centre.x), whole(centre.y)));
            self.emblem.set_style("transform", &translation(centre));
        }

        let mut last_delay_ms = 0;
        let mut beneath: Option<(Pile, u32)> = None;
        for place in &scene.placements {
            let Some(view) = self.views.iter_mut().find(|view| view.card == place.card) else { continue };
            let transform = wheel.zip(self.on_wheel).map(|(wheel, on_wheel)| on_wheel(wheel, scene, place));
            let mut drawn = appearance(scene, place, emphasis, transform);
            let old = view.drawn.place;
            let changed_pile = old.map(|old| old.pile) != Some(place.pile);
            if changed_pile && place.buried && old.is_some_and(|old| old.buried) {
                drawn.classes.push("hidden-move");
            }
            let is_too_low = beneath.is_some_and(|(pile, z)| pile == place.pile && z >= view.z);
            let mut delay_ms = motion.delay_ms(place);
            let mut z = view.z;
            if wheel.is_some() {
                let on_wheel = Wheel::place(&scene.board, place);
                (z, delay_ms) = (self.top + 1 + on_wheel.order, on_wheel.delay_ms);
            } else if changed_pile || view.z == 0 || is_too_low || drawn.airborne != view.drawn.airborne {
                self.top += 1;
                z = self.top;
            }
            beneath = Some((place.pile, z));
            last_delay_ms = last_delay_ms.max(delay_ms);
            // A packet that is turned face down changes its order while it is edge on.
            let turns_down = !place.face_up && old.is_some_and(|old| old.face_up);
            let rise_ms = delay_ms + if turns_down { HALF_FLIP_MS } else { 0 };
            view.show(drawn, z, [delay_ms, rise_ms].map(|ms| ms * pace / 100));
        }
        let is_instant = *motion == Motion::Instant;
        let rest_ms = if is_instant { 0 } else { (last_delay_ms + LANDING_MS) * pace / 100 };
        self.update_pictures(wheel.is_some(), rest_ms);
        if is_instant {
            self.settle();
        }
    }

    /// Says whether that is new.
    pub fn allow_wheel(&mut self) -> bool {
        self.on_wheel.replace(super::appearance::on_wheel).is_none()
    }

    /// Gives each card the picture for its place. The cards will move for `rest_ms`.
    fn update_pictures(&mut self, in_wheel: bool, rest_ms: u32) {
        let (mut changed, rests_at_ms) = (Vec::new(), time::uptime_ms() + u64::from(rest_ms));
        for view in &mut self.views {
            let Some(place) = view.drawn.place else { continue };
            let picture =
                || if place.face_up { self.pictures.face(place.card) } else { self.pictures.back() };
            let showing = Showing {
                face_up: place.face_up,
                picture: (in_wheel || !place.buried).then(picture),
                casts_shadow: in_wheel || !place.stacked,
            };
            if view.sides.borrow_mut().aim_for(showing, rests_at_ms) {
                changed.push(view.sides.clone());
            }
        }
        if changed.is_empty() {
            return;
        }
        let pictures = self.pictures.clone();
        let paint =
            move || changed.iter().for_each(|sides| sides.borrow_mut().paint(&pictures, time::uptime_ms()));
        if rest_ms == 0 {
            return paint();
        }
        // An image is dear to paint for the first time, and a card that has only begun to flip does not show it yet.
        time::after_next_frame(paint.clone());
        // Clocks are coarse, and a timer must not seem early.
        Timeout::new(rest_ms + 5, paint).forget();
    }

    /// Puts the dragged cards into the carrier. Capturing the pointer spares the browser a hit test in every frame.
    pub fn pick_up(&mut self, drag: &Drag, pointer: i32) {
        self.put_down();
        _ = self.carrier.0.set_pointer_capture(pointer);
        for view in self.views.iter().filter(|view| drag.cards.contains(&view.card)) {
            self.carrier.0.append_child(&view.element.0).unwrap_throw();
        }
        self.follow(drag);
    }

    pub fn follow(&mut self, drag: &Drag) {
        self.carried_by = Some(drag.offset);
        self.carrier.set_style("transform", &translation(drag.offset));
    }

    /// Gives carried cards their order in the document again, and leaves them where they are seen, to fly from there.
    fn put_down(&mut self) {
        let Some(offset) = self.carried_by.take() else { return };
        let mut next = self.carrier.clone();
        for view in self.views.iter_mut().rev() {
            if let Some(place) = view.drawn.place.filter(|_| self.carrier.contains(&view.element)) {
                view.drawn.transform = translation(place.at + offset);
                view.element.set_style("transform", &view.drawn.transform);
                self.layer.0.insert_before(&view.element.0, Some(&next.0)).unwrap_throw();
            }
            next = view.element.clone();
        }
        self.settle();
    }

    /// Stacks the deck of a deal on the stock at once, ready to be dealt.
    fn gather(&mut self, scene: &Scene, deck: &Deck) {
        self.layer.set_class("instant", true);
        self.top = 0;
        let at = scene.layout.slot(Pile::Stock).min;
        for (view, &card) in self.views.iter_mut().zip(deck.cards()) {
            let buried = scene.placement(card).is_none_or(|place| place.buried);
            let place = Some(Placement {
                card,
                pile: Pile::Stock,
                depth: 0,
                at,
                face_up: false,
                stacked: true,
                buried,
            });
            view.card = card;
            view.show(
                Appearance {
                    place,
                    transform: translation(at),
                    classes: vec!["card"],
                    ..Appearance::default()
                },
                0,
                [0, 0],
            );
        }
        self.update_pictures(false, 0);
        self.settle();
    }

    /// Makes the browser take the styles as they are, so that the next change starts from them.
    fn settle(&self) {
        self.layer.0.offset_width();
        self.layer.set_class("instant", false);
    }
}

impl CardView {
    fn show(&mut self, drawn: Appearance, z: u32, [delay_ms, rise_ms]: [u32; 2]) {
        let Some(place) = drawn.place.filter(|_| drawn != self.drawn || z != self.z) else { return };
        let (element, old) = (&self.element, &self.drawn);
        let delay = format!("{delay_ms}ms,{rise_ms}ms");
        if drawn.transform != old.transform || z != self.z {
            element.set_style("transition-delay", &delay);
            element.set_style("transform", &drawn.transform);
            element.set_style("z-index", &z.to_string());
        }
        if drawn.classes != old.classes {
            element.set("class", &drawn.classes.join(" "));
        }
        if old.place.is_none_or(|old| (old.pile, old.face_up) != (place.pile, place.face_up)) {
            self.sides.borrow().delay_flip(&delay);
            element.set_or_remove("data-card", place.face_up.then(|| place.card.to_string()).as_deref());
            element.set_or_remove("data-pile", place.face_up.then_some(place.pile.id()));
        }
        if drawn.letter != old.letter {
            element.set_or_remove("data-letter", drawn.letter.map(String::from).as_deref());
        }
        (self.drawn, self.z) = (drawn, z);
    }
}
