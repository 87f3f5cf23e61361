//! The 52 cards: one element each, in one flat layer, placed by transforms.

use engine::{Card, Deal, Move, Pile};
use game::Settings;
use table::{Drag, Marks, Motion, Placement, Point, Scene, Wheel, glowing_card};

use super::slots::pile_name;
use crate::platform::dom::{El, by_id, from_template, whole};
use crate::platform::time;

const HALF_FLIP_MS: u32 = 90;

/// What is singled out on the table.
pub struct Emphasis<'a> {
    pub marks: Marks,
    pub drag: Option<&'a Drag>,
    pub suggested: Option<Move>,
    pub refused: (Option<Card>, u32),
    pub celebrating: bool,
}

impl Emphasis<'_> {
    /// Whether the held cards may go to the pile, or the suggested move does.
    pub fn is_target(&self, pile: Pile) -> bool {
        let suggested = self.suggested.map(|mv| match mv {
            Move::Turn => Pile::Stock,
            Move::Up(card) => Pile::Foundation(card.suit()),
            Move::Build(_, column) => Pile::Column(column),
        });
        self.marks.targets.contains(&pile) || suggested == Some(pile)
    }
}

pub struct CardLayer {
    layer: El,
    /// In the order dealt, so that an element's place in the document says nothing about a hidden card.
    views: Vec<CardView>,
    deal: Option<Deal>,
    /// The highest `z-index` so far. A card that moves takes the next, and so flies over all the others.
    top: u32,
}

struct CardView {
    card: Card,
    element: El,
    /// The back and the front.
    sides: Vec<El>,
    z: u32,
    drawn: Drawn,
}

/// What an element shows, kept here because reading it back from the DOM is slow.
#[derive(Default, PartialEq)]
struct Drawn {
    place: Option<Placement>,
    transform: String,
    class: String,
    /// The marker for the side that is up, unless the card is buried.
    art: Option<String>,
    /// WebKit does not repaint a picture when its ink changes.
    four_colour: bool,
    letter: Option<char>,
    airborne: bool,
}

fn translation(at: Point) -> String {
    format!("translate({}px,{}px)", whole(at.x), whole(at.y))
}

/// A new element each time, because WebKit does not notice when a path is given another marker.
fn picture(marker: &str) -> String {
    format!(r#"<svg viewBox="0 0 200 280"><path d="M100 140h1" marker-start="url(#{marker})"/></svg>"#)
}

impl CardLayer {
    pub fn new() -> CardLayer {
        let layer = by_id("cards");
        let views = Card::all().map(|card| {
            let element = from_template("card-template");
            layer.append(&element);
            CardView { card, sides: element.find_all(".side"), element, z: 0, drawn: Drawn::default() }
        });
        CardLayer { layer, views: views.into(), deal: None, top: 0 }
    }

    pub fn draw(
        &mut self,
        scene: &Scene,
        deal: Deal,
        settings: &Settings,
        emphasis: &Emphasis,
        motion: &Motion,
        pace: u32,
    ) {
        let back = format!("back-{}", settings.back.id());
        let is_other_deal = self.deal.replace(deal) != Some(deal);
        if is_other_deal || *motion == Motion::Deal {
            self.gather(scene, deal, &back);
        }
        let motion = if is_other_deal && *motion != Motion::Instant { &Motion::Deal } else { motion };
        let wheel = emphasis.celebrating.then(|| Wheel::new(&scene.layout));
        self.layer.set_class("instant", *motion == Motion::Instant);
        self.layer.set_class("wheel", wheel.is_some());
        if let Some(Wheel { centre, .. }) = wheel {
            self.layer.set_style("transform-origin", &format!("{}px {}px", whole(centre.x), whole(centre.y)));
            by_id("emblem").set_style("transform", &translation(centre));
        }

        let mut any_turns_down = false;
        let mut beneath: Option<(Pile, u32)> = None;
        for (index, place) in scene.placements.iter().enumerate() {
            let Some(view) = self.views.iter_mut().find(|view| view.card == place.card) else { continue };
            let is_top = scene.placements.get(index + 1).is_none_or(|next| next.pile != place.pile);
            let mut drawn = appearance(scene, place, is_top, emphasis, wheel);
            drawn.art = (!place.buried || wheel.is_some()).then(|| match place.face_up {
                true => format!("{}-{}", if settings.large_indices { "large" } else { "card" }, place.card),
                false => back.clone(),
            });
            drawn.four_colour = settings.four_colour;

            let changed_pile = view.drawn.place.map(|old| old.pile) != Some(place.pile);
            if changed_pile && drawn.art.is_none() && view.drawn.art.is_none() {
                drawn.class += " hidden-move";
            }
            let is_too_low = beneath.is_some_and(|(pile, z)| pile == place.pile && z >= view.z);
            let mut delay_ms = motion.delay_ms(place, &scene.position);
            let mut z = view.z;
            if wheel.is_some() {
                let on_wheel = Wheel::place(&scene.position, place.card);
                (z, delay_ms) = (self.top + 1 + on_wheel.order, on_wheel.delay_ms);
            } else if changed_pile || is_too_low || drawn.airborne != view.drawn.airborne {
                self.top += 1;
                z = self.top;
            }
            beneath = Some((place.pile, z));
            // A packet that is turned face down changes its order while it is edge on.
            let turns_down = !place.face_up && view.drawn.place.is_some_and(|old| old.face_up);
            any_turns_down |= turns_down;
            let rise_ms = delay_ms + if turns_down { HALF_FLIP_MS } else { 0 };
            view.show(drawn, z, [delay_ms, rise_ms].map(|ms| ms * pace / 100));
        }
        if any_turns_down {
            time::after(3 * HALF_FLIP_MS * pace / 100, Box::new(erase_hidden_faces));
        }
        if *motion == Motion::Instant {
            self.settle();
        }
    }

    /// Moves only the dragged cards.
    pub fn follow(&mut self, drag: &Drag) {
        for view in self.views.iter_mut().filter(|view| drag.marks.held.contains(&view.card)) {
            if let Some(place) = view.drawn.place {
                view.drawn.transform = translation(place.at + drag.offset);
                view.element.set_style("transform", &view.drawn.transform);
            }
        }
    }

    /// Stacks the deck of a deal on the stock at once, ready to be dealt.
    fn gather(&mut self, scene: &Scene, deal: Deal, back: &str) {
        self.layer.set_class("instant", true);
        self.top = 0;
        let at = scene.layout.slot(Pile::Stock).min;
        for (view, &card) in self.views.iter_mut().zip(deal.deck().cards()) {
            let place =
                Placement { card, pile: Pile::Stock, at, face_up: false, stacked: true, buried: true };
            let will_show = scene.placement(card).is_some_and(|place| !place.buried);
            view.card = card;
            view.show(
                Drawn {
                    place: Some(place),
                    transform: translation(at),
                    class: if will_show { "card stacked" } else { "card stacked buried" }.into(),
                    art: will_show.then(|| back.into()),
                    ..Drawn::default()
                },
                0,
                [0, 0],
            );
            view.drawn.place = None;
        }
        erase_hidden_faces();
        self.settle();
    }

    /// Makes the browser take the styles as they are, so that the next change starts from them.
    fn settle(&self) {
        self.layer.0.offset_width();
        self.layer.set_class("instant", false);
    }
}

/// The page must not say what a face-down card is.
fn erase_hidden_faces() {
    for face in by_id("cards").find_all(".card:not([data-card]) > .front > svg") {
        face.0.remove();
    }
}

fn appearance(
    scene: &Scene,
    place: &Placement,
    is_top: bool,
    emphasis: &Emphasis,
    wheel: Option<Wheel>,
) -> Drawn {
    let card = place.card;
    let held = emphasis.marks.held.contains(&card);
    let drag = emphasis.drag.filter(|_| held);
    let transform = match wheel {
        Some(wheel) => format!(
            "{} rotate({}e-1deg) translateY({}px) scale({}%)",
            translation(wheel.centre - scene.layout.card * 0.5),
            whole(Wheel::place(&scene.position, card).degrees * 10.0),
            whole(-wheel.radius),
            whole(wheel.card_scale * 100.0),
        ),
        None => translation(place.at + drag.map_or(Point::default(), |drag| drag.offset)),
    };
    let classes = [
        ("card", true),
        ("stacked", place.stacked && wheel.is_none()),
        ("buried", place.buried && wheel.is_none()),
        (if drag.is_some() { "dragged" } else { "held" }, held),
        ("target", is_top && emphasis.is_target(place.pile)),
        ("suggested", emphasis.suggested.and_then(Move::card) == Some(card)),
        ("glowing", !held && glowing_card(&scene.position) == Some(card)),
        (["refused-0", "refused-1"][emphasis.refused.1 as usize % 2], emphasis.refused.0 == Some(card)),
    ];
    Drawn {
        place: Some(*place),
        transform,
        class: classes.iter().filter(|(_, on)| *on).map(|(name, _)| *name).collect::<Vec<_>>().join(" "),
        letter: emphasis.marks.letters.iter().find(|(other, _)| *other == card).map(|&(_, letter)| letter),
        airborne: drag.is_some() || wheel.is_some(),
        ..Drawn::default()
    }
}

impl CardView {
    fn show(&mut self, drawn: Drawn, z: u32, [delay_ms, rise_ms]: [u32; 2]) {
        let Some(place) = drawn.place.filter(|_| drawn != self.drawn || z != self.z) else { return };
        let element = &self.element;
        let delay = format!("{delay_ms}ms,{rise_ms}ms");
        if drawn.transform != self.drawn.transform || drawn.place != self.drawn.place {
            element.set_style("transition-delay", &delay);
        }
        if drawn.art != self.drawn.art || place.face_up && drawn.four_colour != self.drawn.four_colour {
            self.sides.iter().for_each(|side| side.set_style("transition-delay", &delay));
            if let Some(art) = &drawn.art {
                self.sides[usize::from(place.face_up)].0.set_inner_html(&picture(art));
            }
        }
        element.set_style("transform", &drawn.transform);
        element.set_style("z-index", &z.to_string());
        element.set("class", &drawn.class);
        element.set_or_remove("data-card", place.face_up.then(|| place.card.to_string()).as_deref());
        element.set_or_remove("data-pile", place.face_up.then(|| pile_name(place.pile)).as_deref());
        element.set_or_remove("data-letter", drawn.letter.map(String::from).as_deref());
        (self.drawn, self.z) = (drawn, z);
    }
}
