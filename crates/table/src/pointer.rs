//! Taps and drags, by mouse, pen or finger.

use engine::{Card, Pile};

use crate::{Grip, Point, Scene, Stack};

/// A press becomes a drag after this many pixels.
const DRAG_AFTER: f32 = 5.0;
/// A drag that never went further than this was a tap by a hurried hand, and so is a second tap this near.
const TAP_SLIP: f32 = 14.0;
const DOUBLE_TAP_MS: f64 = 350.0;
/// The share of a dragged card that must be over a pile for it to land there.
const LEAST_OVERLAP: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// On a pile, and on this face-up card if there is one there.
    Tap(Pile, Option<Card>),
    /// The second of two taps, where the first moved nothing.
    DoubleTap(Pile, Card),
    RightClick(Card),
    Drop(Card, Pile),
    /// An attempt to drag a card that cannot be picked up.
    Tug(Card),
    /// A tap on the bare felt, or a drag that ends nowhere.
    Miss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointerInput {
    pub id: i32,
    pub at: Point,
    pub time_ms: f64,
}

/// Cards in the air, and how far they are from their places.
#[derive(Clone, Debug, PartialEq)]
pub struct Drag {
    pub grip: Grip,
    pub cards: Vec<Card>,
    pub offset: Point,
}

#[derive(Clone, Copy, Debug)]
struct Contact {
    start: PointerInput,
    hit: Option<(Pile, Option<Card>)>,
    furthest: f32,
}

/// Follows one pointer at a time. Others are ignored.
#[derive(Debug, Default)]
pub struct Pointer {
    contact: Option<Contact>,
    drag: Option<Drag>,
    /// The last tap at its release, and the piles as they were then.
    last_tap: Option<(PointerInput, Vec<Stack>)>,
}

impl Pointer {
    /// Replaces any earlier press, whose release may never have come.
    pub fn press(&mut self, scene: &Scene, start: PointerInput) {
        self.drag = None;
        self.contact = Some(Contact { start, hit: scene.hit(start.at), furthest: 0.0 });
    }

    /// The drag, if this pointer is dragging.
    pub fn glide(&mut self, scene: &Scene, input: PointerInput) -> Option<&Drag> {
        let contact = self.contact.as_mut().filter(|contact| contact.start.id == input.id)?;
        let offset = input.at - contact.start.at;
        contact.furthest = contact.furthest.max(offset.length());
        if self.drag.is_none() && contact.furthest >= DRAG_AFTER {
            let grip = scene.board.grip(contact.hit?.1?)?.clone();
            self.drag = Some(Drag { cards: scene.board.run_from(grip.card), grip, offset });
        }
        let drag = self.drag.as_mut()?;
        drag.offset = offset;
        Some(drag)
    }

    pub fn drag(&self) -> Option<&Drag> {
        self.drag.as_ref()
    }

    pub fn is_following(&self, id: i32) -> bool {
        self.contact.is_some_and(|contact| contact.start.id == id)
    }

    /// Ends the gesture without reporting it.
    pub fn cancel(&mut self) {
        (self.contact, self.drag) = (None, None);
    }

    pub fn release(&mut self, scene: &Scene, input: PointerInput) -> Option<Gesture> {
        self.glide(scene, input);
        let Contact { start, hit, furthest } =
            self.contact.take_if(|contact| contact.start.id == input.id)?;
        let (drag, last_tap) = (self.drag.take(), self.last_tap.take());
        let Some((pile, card)) = hit else { return Some(Gesture::Miss) };
        if pile == Pile::Stock {
            // A swipe towards the waste is a natural way to turn it, so the release may be anywhere.
            return Some(Gesture::Tap(pile, None));
        }
        if furthest > TAP_SLIP {
            return Some(match drag {
                Some(drag) => landing(scene, &drag, input.at)
                    .map_or(Gesture::Miss, |to| Gesture::Drop(drag.grip.card, to)),
                None => card.map_or(Gesture::Miss, Gesture::Tug),
            });
        }
        let is_double = |(last, _): &(PointerInput, _)| {
            start.time_ms - last.time_ms < DOUBLE_TAP_MS && (start.at - last.at).length() <= TAP_SLIP
        };
        let gesture = match (last_tap.filter(is_double), card) {
            // The first tap has moved a card, and the second must not move the one that lies there now.
            (Some((_, stacks)), _) if stacks != scene.board.stacks => return None,
            (Some(_), Some(card)) => Gesture::DoubleTap(pile, card),
            _ => Gesture::Tap(pile, card),
        };
        self.last_tap = Some((input, scene.board.stacks.clone()));
        Some(gesture)
    }

    pub fn right_click(scene: &Scene, at: Point) -> Option<Gesture> {
        scene.hit(at)?.1.map(Gesture::RightClick)
    }
}

/// A pointer squarely on a pile means that pile, unless no card is ever put there. Otherwise the card goes to
/// the target that it covers most, and with none to any pile that it covers.
fn landing(scene: &Scene, drag: &Drag, pointer: Point) -> Option<Pile> {
    let source = scene.placement(drag.grip.card)?;
    let dragged = scene.layout.card_at(source.at + drag.offset);
    if dragged.share_within(scene.zone(source.pile)) > 0.7 && scene.zone(source.pile).contains(pointer) {
        return None;
    }
    let candidates = scene.board.piles().filter(|&pile| pile != source.pile).filter_map(|pile| {
        let zone = scene.zone(pile);
        let overlap = dragged.share_within(zone) + if zone.contains(pointer) { 1.0 } else { 0.0 };
        let squarely = scene.extent(pile).grown(-0.25 * scene.layout.card.x, 0.0).contains(pointer);
        let takes_cards = matches!(pile, Pile::Column(_) | Pile::Foundation(_));
        let rank = (squarely && takes_cards, drag.grip.may_land_on(pile), (overlap * 1000.0) as u32);
        (overlap >= LEAST_OVERLAP && (takes_cards || zone.contains(pointer))).then_some((rank, pile))
    });
    candidates.max_by_key(|&(rank, _)| rank).map(|(_, pile)| pile)
}
