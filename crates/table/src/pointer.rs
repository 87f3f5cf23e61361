//! Taps and drags, by mouse, pen or finger.

use engine::{Card, Move, Pile};

use crate::reach::{attempt, best_spot, dropped_on, out_of_reach, run_from, targets};
use crate::{Hand, Intent, Marks, PILES, Point, Scene};

/// A press becomes a drag after this many pixels.
const DRAG_AFTER: f32 = 5.0;
/// A drag that never went further than this was a tap by a hurried hand, and so is a second tap this near.
const TAP_SLIP: f32 = 14.0;
const DOUBLE_TAP_MS: f64 = 350.0;
/// The share of a dragged card that must be over a pile for it to land there.
const LEAST_OVERLAP: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointerInput {
    pub id: i32,
    pub at: Point,
    pub time_ms: f64,
}

/// Cards in the air, and how far they are from their places.
#[derive(Clone, Debug, PartialEq)]
pub struct Drag {
    pub marks: Marks,
    pub offset: Point,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    start: PointerInput,
    pile: Pile,
    card: Option<Card>,
    furthest: f32,
}

/// Follows one pointer at a time. Others are ignored.
#[derive(Debug, Default)]
pub struct Pointer {
    press: Option<Press>,
    drag: Option<Drag>,
    /// The last tap on a card, at its release, and whether it made a move.
    last_tap: Option<(PointerInput, bool)>,
}

impl Pointer {
    /// Replaces any earlier press, whose release may never have come.
    pub fn press(&mut self, scene: &Scene, start: PointerInput) {
        self.drag = None;
        self.press = scene.hit(start.at).map(|(pile, card)| Press { start, pile, card, furthest: 0.0 });
    }

    /// The drag, if this pointer is dragging.
    pub fn glide(&mut self, scene: &Scene, input: PointerInput) -> Option<&Drag> {
        let press = self.press.as_mut().filter(|press| press.start.id == input.id)?;
        let offset = input.at - press.start.at;
        press.furthest = press.furthest.max(offset.length());
        if self.drag.is_none() && press.furthest >= DRAG_AFTER {
            let position = &scene.position;
            let card = press.card.filter(|&card| out_of_reach(position, card).is_none())?;
            let (held, targets) = (run_from(position, card), targets(position, card, dropped_on));
            self.drag = Some(Drag { marks: Marks { held, targets, letters: Vec::new() }, offset });
        }
        let drag = self.drag.as_mut()?;
        drag.offset = offset;
        Some(drag)
    }

    pub fn drag(&self) -> Option<&Drag> {
        self.drag.as_ref()
    }

    pub fn is_following(&self, id: i32) -> bool {
        self.press.is_some_and(|press| press.start.id == id)
    }

    /// Ends the gesture without a move.
    pub fn cancel(&mut self) {
        (self.press, self.drag) = (None, None);
    }

    pub fn release(
        &mut self,
        scene: &Scene,
        hand: &mut Hand,
        tap_to_move: bool,
        input: PointerInput,
    ) -> Intent {
        self.glide(scene, input);
        let Some(press) = self.press.take_if(|press| press.start.id == input.id) else { return Intent::None };
        let (drag, last_tap) = (self.drag.take(), self.last_tap.take());
        let position = &scene.position;
        if press.pile == Pile::Stock {
            // A swipe towards the waste is a natural way to turn it, so the release may be anywhere.
            return hand.key(position, Pile::Stock);
        }
        if press.furthest > TAP_SLIP {
            *hand = Hand::Empty;
            return match (drag, press.card) {
                (Some(drag), Some(card)) => landing(scene, card, drag.offset, input.at),
                (None, Some(covered)) => attempt(position, Move::Up(covered)),
                (_, None) => Intent::None,
            };
        }

        let is_double = |(last, _): &(PointerInput, bool)| {
            press.start.time_ms - last.time_ms < DOUBLE_TAP_MS
                && (press.start.at - last.at).length() <= TAP_SLIP
        };
        let intent = match (last_tap.filter(is_double), press.card) {
            // The first tap has moved the card, and the second must not move the one beneath it.
            (Some((_, true)), _) => return Intent::None,
            (Some(_), Some(card)) if *hand == Hand::Card(card) => {
                *hand = Hand::Empty;
                attempt(position, Move::Up(card))
            }
            (_, card) if tap_to_move => {
                *hand = Hand::Empty;
                card.map_or(Intent::None, |card| best_spot(position, card))
            }
            (_, card) => hand.tap(position, press.pile, card),
        };
        self.last_tap = Some((input, matches!(intent, Intent::Play(_))));
        intent
    }

    /// A right-click plays a card up.
    pub fn play_up(scene: &Scene, at: Point) -> Intent {
        scene
            .hit(at)
            .and_then(|(_, card)| card)
            .map_or(Intent::None, |card| attempt(&scene.position, Move::Up(card)))
    }
}

/// A pointer squarely on a pile means that pile. Otherwise the card goes to the legal target that it covers most.
fn landing(scene: &Scene, card: Card, offset: Point, pointer: Point) -> Intent {
    let Some(source) = scene.placement(card) else { return Intent::None };
    let (position, size) = (&scene.position, scene.layout.card);
    let dragged = scene.layout.card_at(source.at + offset);
    if dragged.share_within(scene.zone(source.pile)) > 0.7 && scene.zone(source.pile).contains(pointer) {
        return Intent::None;
    }
    let candidates = PILES.into_iter().filter(|&pile| pile != source.pile).filter_map(|pile| {
        let mv = dropped_on(position, card, pile)?;
        let zone = scene.zone(pile);
        let overlap = dragged.share_within(zone) + if zone.contains(pointer) { 1.0 } else { 0.0 };
        let squarely = scene.extent(pile).grown(-0.25 * size.x, 0.0).contains(pointer);
        (overlap >= LEAST_OVERLAP)
            .then_some(((squarely, position.check(mv).is_ok(), (overlap * 1000.0) as u32), mv))
    });
    candidates.max_by_key(|&(rank, _)| rank).map_or(Intent::None, |(_, mv)| attempt(position, mv))
}
