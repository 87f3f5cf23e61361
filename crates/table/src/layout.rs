//! How large the cards are and where each pile and label lies, in pixels, for a table of any size.

use engine::Pile;

use crate::plan::{HEIGHT, LABEL, Plan};
use crate::{Arrangement, Board, Fit, Point, Rect};

/// The player's choices that bear on the layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub left_handed: bool,
    pub large_indices: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub arrangement: Arrangement,
    pub table: Point,
    pub card: Point,
    pub style: Style,
    /// Where the order of ranks is written.
    pub ranks: Rect,
    /// The top left corner of each pile's place.
    slots: Vec<(Pile, Point)>,
    /// How far down a column may reach.
    pub(crate) columns_end: f32,
    /// How much of each covered reserve card shows, where there is room.
    pub(crate) reserve_strip: f32,
    has_open_reserve: bool,
}

impl Layout {
    pub fn new(board: &Board, fit: Fit, table: Point, style: Style) -> Layout {
        let Fit { arrangement, card_width: width, height } = fit;
        let mut plan = Plan::new(board, arrangement, table * (1.0 / width), height / width);
        if style.left_handed {
            plan.mirror();
        }
        let in_pixels =
            |at: Point| Point::new((table.x / 2.0 + at.x * width).round(), (at.y * width).floor());
        Layout {
            arrangement,
            table,
            card: Point::new(width, width * HEIGHT),
            style,
            ranks: Rect { min: in_pixels(plan.ranks().min), max: in_pixels(plan.ranks().max) },
            slots: plan.slots(board).map(|(pile, at)| (pile, in_pixels(at))).collect(),
            columns_end: plan.columns_end * width,
            reserve_strip: plan.reserve_strip * width,
            has_open_reserve: board.has_open_reserve,
        }
    }

    /// Where a pile's place is. The top card of the waste and of the reserve lies on it.
    pub fn slot(&self, pile: Pile) -> Rect {
        self.card_at(
            self.slots.iter().find(|(other, _)| *other == pile).map_or(Point::default(), |slot| slot.1),
        )
    }

    /// Where the number of a face-down pile's cards is written.
    pub fn count(&self, pile: Pile) -> Option<Rect> {
        let Rect { min, max } = self.slot(pile);
        let under = Rect { min: Point::new(min.x, max.y), max: max + Point::new(0.0, LABEL * self.card.x) };
        matches!(pile, Pile::Stock | Pile::Reserve).then_some(under)
    }

    /// Where the mode's name is written: on the felt that cards cover least often.
    pub fn mode_name(&self) -> Rect {
        const TWO_LINES_PX: f32 = 30.0;
        const FOUR_LINES_PX: f32 = 56.0;
        const SMALL_CARD_PX: f32 = 52.0;
        let (width, ranks) = (self.card.x, self.ranks);
        let across = |middle: f32, half: f32, top: f32, bottom: f32| Rect {
            min: Point::new(middle - half, top),
            max: Point::new(middle + half, bottom),
        };
        match self.arrangement {
            Arrangement::Upright => {
                let reserve_is_left = self.slot(Pile::Reserve).min.x < self.table.x / 2.0;
                let aside = if reserve_is_left { 0.55 } else { -0.55 } * width;
                let lines_px = if width < SMALL_CARD_PX { FOUR_LINES_PX } else { TWO_LINES_PX };
                across(
                    self.table.x / 2.0 + aside,
                    ranks.size().x / 2.0 - 0.55 * width,
                    self.columns_end - (0.6 * width).max(lines_px),
                    self.columns_end,
                )
            }
            Arrangement::Wide => {
                let above = self.slot(if self.has_open_reserve { Pile::Waste } else { Pile::Reserve });
                let half = (0.85 * width).min(above.centre().x).min(self.table.x - above.centre().x);
                across(above.centre().x, half, above.max.y + 0.6 * width, above.max.y + 1.5 * width)
            }
            Arrangement::Low => {
                let columns = self.slots.iter().filter(|(pile, _)| matches!(pile, Pile::Column(_)));
                let middle = columns.clone().map(|(_, at)| at.x).sum::<f32>() / columns.count().max(1) as f32;
                let bottom = self.slot(Pile::Stock).max.y;
                across(middle + width / 2.0, 2.0 * width, bottom - (0.6 * width).max(TWO_LINES_PX), bottom)
            }
        }
    }

    pub fn card_at(&self, corner: Point) -> Rect {
        Rect { min: corner, max: corner + self.card }
    }
}
