//! How large the cards are and where each pile lies, for a table of any size.
//!
//! Lengths in the constants are in card widths.

use engine::Pile;

use crate::{Board, Point, Rect};

const HEIGHT: f32 = 1.4;
/// Every card of a column this long is readable on any screen. A longer one is squeezed in the middle.
pub const FULL_COLUMN: usize = 12;
/// The waste with its two fanned cards.
const FAN_WIDTH: f32 = 1.7;
const LARGEST_CARD_PX: f32 = 220.0;
/// With cards smaller than this, the wide arrangement gives way to one that has larger cards.
const SMALLEST_WIDE_CARD_PX: f32 = 84.0;

/// The player's choices that bear on the layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub left_handed: bool,
    pub large_indices: bool,
}

impl Style {
    /// The strip at the top of a card that holds its rank and suit.
    pub(crate) fn readable_strip(self) -> f32 {
        if self.large_indices { 0.37 } else { 0.29 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// Foundations, columns, and under the thumb the reserve, the waste and the stock.
    Upright,
    /// Foundations over columns, with the reserve on one side and the stock and waste on the other.
    Wide,
    /// Columns of full height, between the foundations and the other piles.
    Low,
}

impl Arrangement {
    pub fn best_for(table: Point, style: Style) -> Arrangement {
        let [upright, wide, low] =
            [Arrangement::Upright, Arrangement::Wide, Arrangement::Low].map(|a| a.card_width(table, style));
        if wide >= upright && wide >= low.min(SMALLEST_WIDE_CARD_PX) {
            Arrangement::Wide
        } else if upright >= low {
            Arrangement::Upright
        } else {
            Arrangement::Low
        }
    }

    /// The width of a card when this arrangement just fits the table.
    fn card_width(self, table: Point, style: Style) -> f32 {
        let column = HEIGHT + (FULL_COLUMN - 1) as f32 * style.readable_strip();
        let needs = match self {
            Arrangement::Upright => Point::new(4.46, column + 2.0 * HEIGHT + 0.52),
            Arrangement::Wide => Point::new(8.8, column + HEIGHT + 0.5),
            Arrangement::Low => Point::new(8.9, column + 0.3),
        };
        (table.x / needs.x).min(table.y / needs.y).clamp(1.0, LARGEST_CARD_PX).floor()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub arrangement: Arrangement,
    pub table: Point,
    pub card: Point,
    pub style: Style,
    /// The top left corner of each pile's place.
    slots: Vec<(Pile, Point)>,
    /// How far down a column may reach.
    pub(crate) columns_end: f32,
}

/// Where an arrangement puts things, in card widths, for a right hand. `x` is from the middle of the table.
struct Plan {
    stock: Point,
    waste: Point,
    reserve: Point,
    columns: [Point; 4],
    foundations: [Point; 4],
    columns_end: f32,
}

impl Layout {
    pub fn new(board: &Board, arrangement: Arrangement, table: Point, style: Style) -> Layout {
        let width = arrangement.card_width(table, style);
        let room = table * (1.0 / width);
        let mut plan = match arrangement {
            Arrangement::Upright => Plan::upright(room),
            Arrangement::Wide => Plan::wide(room),
            Arrangement::Low => Plan::low(room),
        };
        if style.left_handed {
            plan.mirror();
        }
        let in_pixels = |(pile, slot): (Pile, Point)| {
            (pile, Point::new((table.x / 2.0 + slot.x * width).round(), (slot.y * width).floor()))
        };
        let slots = plan.slots(board).map(in_pixels).collect();
        let card = Point::new(width, width * HEIGHT);
        Layout { arrangement, table, card, style, slots, columns_end: plan.columns_end * width }
    }

    /// Where a pile's place is. The top card of the waste and of the reserve lies on it.
    pub fn slot(&self, pile: Pile) -> Rect {
        self.card_at(
            self.slots.iter().find(|(other, _)| *other == pile).map_or(Point::default(), |slot| slot.1),
        )
    }

    /// The middle of the lower edge of the columns' room: the felt that cards cover least often.
    pub fn foot_of_columns(&self) -> Point {
        let columns = self.slots.iter().filter(|(pile, _)| matches!(pile, Pile::Column(_)));
        let lefts: f32 = columns.clone().map(|(_, corner)| corner.x).sum();
        Point::new(lefts / columns.count() as f32 + self.card.x / 2.0, self.columns_end)
    }

    pub fn card_at(&self, corner: Point) -> Rect {
        Rect { min: corner, max: corner + self.card }
    }
}

/// Four places side by side about `middle`.
fn row(middle: f32, gap: f32, y: f32) -> [Point; 4] {
    [0.0, 1.0, 2.0, 3.0].map(|place| Point::new(middle - 2.0 - 1.5 * gap + place * (1.0 + gap), y))
}

impl Plan {
    /// Foundations take their places in the board's order. Fewer columns than four stay in the middle.
    fn slots(&self, board: &Board) -> impl Iterator<Item = (Pile, Point)> {
        let columns = board.piles().filter(|pile| matches!(pile, Pile::Column(_))).count();
        let inset = (self.columns[3] - self.columns[columns.max(1) - 1]) * 0.5;
        let mut foundations = self.foundations.into_iter();
        board.piles().map(move |pile| match pile {
            Pile::Stock => (pile, self.stock),
            Pile::Waste => (pile, self.waste),
            Pile::Reserve => (pile, self.reserve),
            Pile::Column(column) => (pile, self.columns[column.index()] + inset),
            Pile::Foundation(_) => (pile, foundations.next().unwrap_or_default()),
        })
    }

    fn upright(room: Point) -> Plan {
        let gap = ((room.x - 4.0) / 5.0).min(0.3);
        let bottom_row = room.y - HEIGHT - 0.18;
        let columns = row(0.0, gap, HEIGHT + 0.24);
        Plan {
            stock: Point::new(columns[3].x, bottom_row),
            waste: Point::new(columns[2].x, bottom_row),
            reserve: Point::new(columns[0].x, bottom_row),
            columns,
            foundations: row(0.0, gap, 0.08),
            columns_end: bottom_row - 0.1,
        }
    }

    fn wide(room: Point) -> Plan {
        let spare = (room.x - 8.8).clamp(0.0, 2.0);
        let top = 0.22 + (room.y - 7.4).max(0.0) * 0.35;
        let second_row = top + HEIGHT + 0.24;
        let gap = 0.14 + spare * 0.03;
        let columns = row(0.0, gap, second_row);
        let side = columns[3].x + FAN_WIDTH + 0.26 + spare * 0.14;
        Plan {
            stock: Point::new(side, top),
            waste: Point::new(side, second_row),
            reserve: Point::new(-side - 1.0, second_row),
            columns,
            foundations: row(0.0, gap, top),
            columns_end: room.y - 0.04,
        }
    }

    fn low(room: Point) -> Plan {
        let spare = (room.x - 8.9).clamp(0.0, 2.0);
        let top = 0.12 + (room.y - 5.6).max(0.0) * 0.35;
        let (gap, aisle) = (0.1 + spare * 0.03, 0.27 + spare * 0.2);
        let columns = row(0.2, gap, top);
        let side = columns[3].x + FAN_WIDTH + aisle;
        let foundations_x = columns[0].x - aisle - 2.1;
        let down = HEIGHT + 0.2;
        Plan {
            reserve: Point::new(side, top),
            waste: Point::new(side, top + down),
            stock: Point::new(side, top + 2.0 * down),
            columns,
            foundations: [(0.0, 0.0), (1.1, 0.0), (1.1, 1.5), (0.0, 1.5)]
                .map(|(x, y)| Point::new(foundations_x + x, top + y)),
            columns_end: room.y - 0.1,
        }
    }

    /// Swaps the sides. Columns and foundations keep their order, and the waste still fans to the left.
    fn mirror(&mut self) {
        for place in [&mut self.stock, &mut self.reserve, &mut self.waste] {
            place.x = -place.x - 1.0;
        }
        self.waste.x += FAN_WIDTH - 1.0;
        for group in [&mut self.columns, &mut self.foundations] {
            let shift = group[0].x + group[2].x.max(group[3].x) + 1.0;
            group.iter_mut().for_each(|place| place.x -= shift);
        }
    }
}
