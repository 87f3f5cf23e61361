//! When each card sets off, and where the cards go after a win.

use engine::{Card, Pile};

use crate::{Board, Layout, Placement, Point, Pose, Rect};

/// Why the cards are moving.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    /// They are simply there, as after a reload or a change of size.
    Instant,
    #[default]
    Together,
    Deal,
    /// The cards that the player moved go first, one just after another, and then those that follow from it.
    Cascade {
        first: Vec<Card>,
        following: Vec<Card>,
    },
}

impl Motion {
    /// How long a card waits before it sets off, at normal speed.
    pub(crate) fn delay_ms(&self, placement: &Placement) -> u32 {
        match self {
            Motion::Instant | Motion::Together => 0,
            Motion::Deal => match placement.pile {
                Pile::Column(column) => 70 + 40 * column.index() as u32,
                Pile::Foundation(_) => 230,
                _ => 0,
            },
            Motion::Cascade { first, following } => {
                let order_in = |cards: &[Card]| cards.iter().position(|&card| card == placement.card);
                match (order_in(first), order_in(following)) {
                    (Some(order), _) => 35 * order as u32,
                    // A long cascade goes faster, so that it is over in about a second.
                    (None, Some(order)) => 110 + order as u32 * (900 / following.len() as u32).min(110),
                    (None, None) => 0,
                }
            }
        }
    }

    /// Whether the card moves only because another has.
    pub(crate) fn follows(&self, card: Card) -> bool {
        matches!(self, Motion::Cascade { following, .. } if following.contains(&card))
    }
}

/// After a win the cards fly off the foundations into a wheel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wheel {
    pub centre: Point,
    /// To the middle of each card.
    pub radius: f32,
    pub card_scale: f32,
    /// The room that it leaves for the result.
    pub result: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WheelPlace {
    /// From the top of the wheel, between -180 and 180, so that a card turns the short way.
    pub degrees: f32,
    pub delay_ms: u32,
    /// Each card lies on the one before it, which leaves every index showing.
    pub order: u32,
}

impl Wheel {
    /// The result goes under it or beside it, and the two are in the middle of the table together.
    pub fn new(layout: &Layout) -> Wheel {
        const GAP: f32 = 8.0;
        let is_upright = layout.table.y > layout.table.x;
        // Worked out as if the table lay on its side.
        let turned = |point: Point| if is_upright { Point::new(point.y, point.x) } else { point };
        let table = turned(layout.table);
        let for_result = (table.x * 0.56).min(if is_upright { 340.0 } else { 400.0 });
        let outer = (table.y * 0.48).min((table.x - for_result) / 2.0 - GAP).min(layout.card.x * 3.3);
        let start = ((table.x - for_result) / 2.0 - outer - GAP) * if is_upright { 0.3 } else { 1.0 } + GAP;
        let result_start = start + 2.0 * outer + GAP;
        let result_end = if is_upright { table.x } else { result_start + for_result };
        let card_height = (outer * 0.38).min(layout.card.y * 0.68);
        Wheel {
            centre: turned(Point::new(start + outer, table.y / 2.0)),
            radius: outer - card_height / 2.0,
            card_scale: card_height / layout.card.y,
            result: Rect {
                min: turned(Point::new(result_start, 0.0)),
                max: turned(Point::new(result_end, table.y)),
            },
        }
    }

    /// The card at this angle. Each flies straight there: a swirl would heap them in the middle.
    pub(crate) fn pose(&self, layout: &Layout, degrees: f32) -> Pose {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let middle = self.centre + Point::new(sin, -cos) * self.radius;
        Pose { at: middle - layout.card * 0.5, degrees, scale: self.card_scale }
    }

    /// Each suit makes a quarter of the wheel. The foundations empty from the top, side by side.
    pub(crate) fn place(board: &Board, placement: &Placement) -> WheelPlace {
        let quarter = board.piles().rev().position(|pile| pile == placement.pile).unwrap_or(0) as u32;
        let from_top = placement.depth as u32;
        let order = quarter * 13 + from_top;
        WheelPlace {
            degrees: order as f32 * 360.0 / 52.0 - 180.0,
            delay_ms: from_top * 75 + quarter * 18,
            order,
        }
    }
}
