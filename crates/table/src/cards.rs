//! Which cards are in the air, and the least that has to be drawn to show the table.
//!
//! A face-down card at rest is only part of its pile, and a covered card has no picture. State changes first and
//! the cards catch up: a card that is sent elsewhere in mid-flight sets off from where it is seen.

use engine::{Card, Pile};

use crate::{ByCard, Drag, Flight, Leg, Motion, Point, Pose, Scene, Wheel};

const FLIGHT_MS: u32 = 240;
const FLIGHT_TO_WHEEL_MS: u32 = 650;
const HELD_SCALE: f32 = 1.04;

/// One side of one card, to be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub card: Card,
    pub is_face: bool,
    /// Where it comes to rest. A dragged card is drawn at its drag's offset from here.
    pub pose: Pose,
    pub z: u32,
    /// False under another card.
    pub has_picture: bool,
    pub casts_shadow: bool,
    pub flight: Option<(Flight, Leg)>,
    /// Its height while it waits to set off, where it must not yet rise over its neighbours.
    pub z_while_waiting: Option<u32>,
}

/// Where a card belongs.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Place {
    card: Card,
    pile: Pile,
    /// How many cards it lies on.
    index: u32,
    pose: Pose,
    face_up: bool,
    is_dragged: bool,
    /// The next card of its pile lies squarely on it.
    is_covered: bool,
}

#[derive(Clone, Copy, Debug)]
struct Journey {
    flight: Flight,
    old: Place,
    /// A card that is covered at both ends is not seen to fly. It is simply there once the others have landed.
    is_seen: bool,
    /// It lies under other cards until its turn comes.
    waits_beneath: bool,
}

/// From the lowest. All that moves is over all that rests, which lets a browser keep the rest in one layer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Height {
    Resting,
    /// Within its pile, as when a column closes up or a reserve card turns over.
    Sliding,
    Leaving,
    Arriving,
}

impl Height {
    fn z(self, place: &Place) -> u32 {
        1 + 52 * self as u32 + place.index
    }
}

#[derive(Debug, Default)]
pub struct Cards {
    /// Pile by pile, each from the bottom.
    places: Vec<Place>,
    journeys: ByCard<Journey>,
    drag_offset: Point,
}

/// Where the cards are to go, and how.
pub struct Arranging<'a> {
    pub scene: &'a Scene,
    pub drag: Option<&'a Drag>,
    pub is_wheel: bool,
    pub motion: &'a Motion,
    /// How long flights take, in per cent of normal.
    pub pace: u32,
    pub now_ms: u64,
}

impl Cards {
    pub fn arrange(&mut self, arranging: &Arranging) {
        let &Arranging { scene, drag, is_wheel, motion, pace, now_ms } = arranging;
        let places = places(scene, drag, is_wheel);
        if *motion == Motion::Instant || pace == 0 {
            (self.places, self.journeys) = Default::default();
        } else if *motion == Motion::Deal {
            (self.places, self.journeys) = (gathered(&places, scene), ByCard::default());
        }
        let old_places: ByCard<&Place> = self.places.iter().map(|place| (place.card, place)).collect();
        let mut begun = Vec::new();
        for (place, placement) in places.iter().zip(&scene.placements) {
            let Some(&&old) = old_places.get(place.card).filter(|old| old.differs_from(place)) else {
                continue;
            };
            let under_way = self.journeys.remove(place.card).filter(|journey| journey.is_seen);
            let from = under_way.map_or(self.seen_pose(&old), |journey| journey.flight.pose_at(now_ms));
            let stays_face_down = old.pile == place.pile && !old.face_up && !place.face_up;
            if place.is_dragged || stays_face_down && under_way.is_none() {
                continue;
            }
            let (delay_ms, duration_ms) = match is_wheel {
                true => (Wheel::place(&scene.board, placement).delay_ms, FLIGHT_TO_WHEEL_MS),
                false => (motion.delay_ms(placement), FLIGHT_MS),
            };
            let [delay_ms, duration_ms] = [delay_ms, duration_ms].map(|ms| ms * pace / 100);
            let waits_its_turn = is_wheel || motion.follows(place.card);
            begun.push(Journey {
                flight: Flight {
                    from,
                    to: place.pose,
                    begun_at_ms: now_ms,
                    delay_ms,
                    duration_ms,
                    total_ms: 0,
                },
                old,
                is_seen: !old.is_covered || !place.is_covered || waits_its_turn || under_way.is_some(),
                waits_beneath: waits_its_turn && self.places.iter().any(|other| other.lies_over(&old)),
            });
        }
        let total_ms = begun.iter().map(|journey| journey.flight.delay_ms + journey.flight.duration_ms).max();
        for mut journey in begun {
            journey.flight.total_ms = total_ms.unwrap_or(0);
            self.journeys.insert(journey.old.card, journey);
        }
        self.places = places;
        self.land(0);
    }

    /// Notes how far the dragged cards have come, so that they fly on from there.
    pub fn follow(&mut self, drag: &Drag) {
        self.drag_offset = drag.offset;
    }

    /// When the last flight ends, if any card is in the air.
    pub fn last_landing_ms(&self) -> Option<u64> {
        self.journeys.values().map(|journey| journey.flight.ends_at_ms()).max()
    }

    /// Ends the flights that end by this time.
    pub fn land(&mut self, by_ms: u64) {
        self.journeys.retain(|journey| journey.flight.ends_at_ms() > by_ms);
        if !self.journeys.values().any(|journey| journey.is_seen) {
            self.journeys = ByCard::default();
        }
    }

    /// Every face-up card has one, even while it is covered, so that a program can find it.
    pub fn sprites(&self) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for pile in self.places.chunk_by(|a, b| a.pile == b.pile) {
            let mut height = Height::Resting;
            for (index, place) in pile.iter().enumerate() {
                let journey = self.journeys.get(place.card);
                let flight = journey.filter(|journey| journey.is_seen);
                height = height.max(flight.map_or(Height::Resting, |journey| journey.height(place)));
                let shows = journey.is_none() && !self.is_hidden_by(&pile[index + 1..], place);
                let sprite = Sprite {
                    card: place.card,
                    is_face: place.face_up,
                    pose: place.pose,
                    z: if shows || flight.is_some() { height } else { Height::Resting }.z(place),
                    has_picture: shows,
                    casts_shadow: shows,
                    flight: None,
                    z_while_waiting: None,
                };
                match flight {
                    Some(journey) => sprites.extend(journey.sprites(place, sprite)),
                    None => sprites.extend(place.face_up.then_some(sprite)),
                }
            }
        }
        sprites
    }

    /// The corners of the face-down cards that show in a pile, from the top.
    pub fn backs(&self, pile: Pile) -> Vec<Point> {
        let is_there =
            |place: &&Place| place.pile == pile && !place.face_up && self.journeys.get(place.card).is_none();
        let mut corners: Vec<_> =
            self.places.iter().rev().filter(is_there).map(|place| place.pose.at).collect();
        corners.dedup();
        corners
    }

    fn is_hidden_by(&self, above: &[Place], place: &Place) -> bool {
        above.iter().any(|other| other.covers(place) && self.journeys.get(other.card).is_none())
    }

    fn seen_pose(&self, place: &Place) -> Pose {
        let offset = if place.is_dragged { self.drag_offset } else { Point::default() };
        Pose { at: place.pose.at + offset, ..place.pose }
    }
}

impl Place {
    fn differs_from(&self, other: &Place) -> bool {
        (self.pose, self.face_up, self.is_dragged) != (other.pose, other.face_up, other.is_dragged)
    }

    fn lies_over(&self, other: &Place) -> bool {
        self.pile == other.pile && self.index > other.index
    }

    fn covers(&self, beneath: &Place) -> bool {
        self.pose == beneath.pose && self.is_dragged == beneath.is_dragged
    }
}

impl Journey {
    fn height(&self, place: &Place) -> Height {
        let slides = (self.old.pile, self.old.index, self.old.is_dragged) == (place.pile, place.index, false);
        if slides { Height::Sliding } else { Height::Arriving }
    }

    /// `at_rest` is the card as it will lie.
    fn sprites(&self, place: &Place, at_rest: Sprite) -> impl Iterator<Item = Sprite> + use<> {
        let (flips, leaving_z) = (self.old.face_up != place.face_up, Height::Leaving.z(&self.old));
        let arriving = Sprite {
            has_picture: true,
            casts_shadow: !place.is_covered || self.height(place) == Height::Arriving,
            flight: Some((self.flight, if flips { Leg::Opening } else { Leg::Whole })),
            z_while_waiting: (self.waits_beneath && !flips).then_some(leaving_z),
            ..at_rest
        };
        let closing = Sprite {
            is_face: self.old.face_up,
            z: leaving_z,
            casts_shadow: !self.old.is_covered,
            flight: Some((self.flight, Leg::Closing)),
            ..arriving
        };
        // A face that was covered must not come to the top on its way.
        let shows_old_side = flips && !(self.old.face_up && self.old.is_covered);
        shows_old_side.then_some(closing).into_iter().chain([arriving])
    }
}

fn places(scene: &Scene, drag: Option<&Drag>, is_wheel: bool) -> Vec<Place> {
    let wheel = is_wheel.then(|| Wheel::new(&scene.layout));
    let mut places: Vec<Place> = Vec::with_capacity(scene.placements.len());
    for placement in &scene.placements {
        let is_dragged = drag.is_some_and(|drag| drag.cards.contains(&placement.card));
        let beneath = places.last_mut().filter(|beneath| beneath.pile == placement.pile);
        let mut place = Place {
            card: placement.card,
            pile: placement.pile,
            index: beneath.as_ref().map_or(0, |beneath| beneath.index + 1),
            pose: Pose { scale: if is_dragged { HELD_SCALE } else { 1.0 }, ..Pose::flat(placement.at) },
            face_up: placement.face_up,
            is_dragged,
            is_covered: false,
        };
        if let Some(wheel) = wheel {
            let on_wheel = Wheel::place(&scene.board, placement);
            (place.index, place.pose) = (on_wheel.order, wheel.pose(&scene.layout, on_wheel.degrees));
        }
        if let Some(beneath) = beneath {
            beneath.is_covered = place.covers(beneath);
        }
        places.push(place);
    }
    places
}

/// The whole deck face down on the stock, ready to be dealt to these places.
fn gathered(places: &[Place], scene: &Scene) -> Vec<Place> {
    let pose = Pose::flat(scene.layout.slot(Pile::Stock).min);
    let on_stock =
        |place: &Place| Place { pile: Pile::Stock, pose, face_up: false, is_covered: true, ..*place };
    places.iter().map(on_stock).collect()
}
