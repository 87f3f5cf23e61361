//! The three arrangements of the piles. Lengths are in card widths, and `x` is from the middle of the table.

use engine::Pile;

use crate::{Board, Point, Rect};

pub(crate) const HEIGHT: f32 = 1.4;
/// The strip at the top of a card that holds its rank and suit.
pub(crate) const READABLE_STRIP: f32 = 0.29;
/// Every card of a column this long is readable on any screen. A longer one is squeezed in the middle.
pub const FULL_COLUMN: usize = 12;
const COLUMN_ROOM: f32 = HEIGHT + (FULL_COLUMN - 1) as f32 * READABLE_STRIP;
/// The waste with its two fanned cards.
const FAN_WIDTH: f32 = 1.7;
/// For a line of small text: a pile's count, or the order of ranks.
pub(crate) const LABEL: f32 = 0.3;
/// An open reserve is spread out like a column, in a lane of its own.
const RESERVE_LANE: f32 = 1.12;
/// Between the foundations and the columns it stands further off, so as not to look like a fifth column.
const LOW_RESERVE_LANE: f32 = 1.32;
const RESERVE_GAPS: f32 = 12.0;
const ROOMY_STRIP: f32 = 0.42;
const LARGEST_CARD_PX: f32 = 220.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// Foundations, columns, and under the thumb the reserve, the waste and the stock.
    Upright,
    /// Foundations over columns, with the reserve on one side and the stock and waste on the other.
    Wide,
    /// Columns of full height, with the foundations in a block on one side and the other piles on the other.
    Low,
}

impl Arrangement {
    pub(crate) fn best_for(board: &Board, table: Point) -> Arrangement {
        let [upright, wide, low] = [Arrangement::Upright, Arrangement::Wide, Arrangement::Low]
            .map(|arrangement| arrangement.card_width(board, FULL_COLUMN, table));
        if wide >= upright.max(low) {
            Arrangement::Wide
        } else if upright >= low {
            Arrangement::Upright
        } else {
            Arrangement::Low
        }
    }

    /// The width of a card, in pixels, when this arrangement just fits the table with a column of this length.
    pub(crate) fn card_width(self, board: &Board, column: usize, table: Point) -> f32 {
        let unneeded_strips = FULL_COLUMN.saturating_sub(column.max(self.shortest_column(board)));
        let needs = self.needs(board) - Point::new(0.0, unneeded_strips as f32 * READABLE_STRIP);
        (table.x / needs.x).min(table.y / needs.y).clamp(1.0, LARGEST_CARD_PX).floor()
    }

    /// The other piles and the labels need as much height as a column of this length.
    fn shortest_column(self, board: &Board) -> usize {
        match (self, board.has_open_reserve) {
            (Arrangement::Low, true) => FULL_COLUMN,
            (Arrangement::Low, false) | (_, true) => 9,
            (Arrangement::Wide, false) => 7,
            (Arrangement::Upright, false) => 4,
        }
    }

    fn needs(self, board: &Board) -> Point {
        let least = self.needs_with_closed_reserve();
        match self {
            Arrangement::Upright if board.has_open_reserve => least + Point::new(RESERVE_LANE, 0.0),
            Arrangement::Low if board.has_open_reserve => {
                Point::new(least.x + LOW_RESERVE_LANE, RESERVE_GAPS * READABLE_STRIP + HEIGHT + LABEL + 0.24)
            }
            _ => least,
        }
    }

    fn needs_with_closed_reserve(self) -> Point {
        match self {
            Arrangement::Upright => Point::new(4.46, COLUMN_ROOM + 2.0 * HEIGHT + 2.0 * LABEL + 0.1),
            Arrangement::Wide => Point::new(8.8, COLUMN_ROOM + HEIGHT + LABEL + 0.32),
            Arrangement::Low => Point::new(10.1, COLUMN_ROOM + 0.24),
        }
    }
}

/// Where an arrangement puts things, for a right hand.
pub(crate) struct Plan {
    stock: Point,
    waste: Point,
    reserve: Point,
    columns: [Point; 4],
    foundations: [Point; 4],
    pub columns_end: f32,
    /// How much of each covered reserve card shows, where there is room.
    pub reserve_strip: f32,
}

/// Four places side by side about `middle`.
fn row(middle: f32, gap: f32, y: f32) -> [Point; 4] {
    [0.0, 1.0, 2.0, 3.0].map(|place| Point::new(middle - 2.0 - 1.5 * gap + place * (1.0 + gap), y))
}

impl Plan {
    /// Columns may use all the room. The piles keep within its first `height`.
    pub fn new(board: &Board, arrangement: Arrangement, room: Point, height: f32) -> Plan {
        let spare = Point::new(room.x, height) - arrangement.needs(board);
        let mut plan = match arrangement {
            Arrangement::Upright => Plan::upright(room, board.has_open_reserve),
            Arrangement::Wide => Plan::wide(room, spare),
            Arrangement::Low => Plan::low(room, spare),
        };
        if board.has_open_reserve {
            plan.open_reserve(arrangement);
        }
        plan
    }

    /// Gives the reserve the height to be read. Its top card keeps to one place, and the others lie above that.
    fn open_reserve(&mut self, arrangement: Arrangement) {
        let lane = match arrangement {
            Arrangement::Upright => self.columns[1].x - self.columns[0].x,
            Arrangement::Wide => 0.0,
            Arrangement::Low => LOW_RESERVE_LANE,
        };
        if arrangement != Arrangement::Wide {
            self.reserve.x = self.columns[0].x - lane / 2.0;
        }
        for place in self.columns.iter_mut().chain([&mut self.stock, &mut self.waste]) {
            place.x += lane / 2.0;
        }
        let foundations_shift = if arrangement == Arrangement::Low { -lane } else { lane } / 2.0;
        self.foundations.iter_mut().for_each(|place| place.x += foundations_shift);

        let top = if arrangement == Arrangement::Wide { self.stock.y } else { self.columns[0].y };
        let lowest = if arrangement == Arrangement::Upright {
            self.stock.y
        } else {
            self.columns_end - HEIGHT - LABEL
        };
        self.reserve_strip = ((lowest - top) / RESERVE_GAPS).min(ROOMY_STRIP);
        self.reserve.y = top + RESERVE_GAPS * self.reserve_strip;
    }

    /// Foundations take their places in the board's order. Fewer columns than four stay in the middle.
    pub fn slots(&self, board: &Board) -> impl Iterator<Item = (Pile, Point)> {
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

    /// The order of ranks is written under the foundations.
    pub fn ranks(&self) -> Rect {
        let [first, .., third, last] = self.foundations;
        let top = last.y + HEIGHT;
        Rect { min: Point::new(first.x, top), max: Point::new(third.x.max(last.x) + 1.0, top + LABEL) }
    }

    fn upright(room: Point, has_open_reserve: bool) -> Plan {
        let lanes = if has_open_reserve { 5.0 } else { 4.0 };
        let gap = ((room.x - lanes) / (lanes + 1.0)).min(0.3);
        let bottom_row = room.y - HEIGHT - LABEL;
        let columns = row(0.0, gap, 0.06 + HEIGHT + LABEL);
        Plan {
            stock: Point::new(columns[3].x, bottom_row),
            waste: Point::new(columns[2].x, bottom_row),
            reserve: Point::new(columns[0].x, bottom_row),
            columns,
            foundations: row(0.0, gap, 0.06),
            columns_end: bottom_row - 0.04,
            reserve_strip: 0.06,
        }
    }

    fn wide(room: Point, spare: Point) -> Plan {
        let spare_x = spare.x.clamp(0.0, 2.0);
        let top = 0.2 + (spare.y - 0.8).max(0.0) * 0.35;
        let second_row = top + HEIGHT + LABEL + 0.06;
        let gap = 0.14 + spare_x * 0.03;
        let columns = row(0.0, gap, second_row);
        let side = columns[3].x + FAN_WIDTH + 0.26 + spare_x * 0.14;
        Plan {
            stock: Point::new(side, top),
            waste: Point::new(side, second_row),
            reserve: Point::new(-side - 1.0, second_row),
            columns,
            foundations: row(0.0, gap, top),
            columns_end: room.y - 0.04,
            reserve_strip: 0.136,
        }
    }

    /// The foundations lie lower than the columns' first cards, so that the two do not read as one row.
    fn low(room: Point, spare: Point) -> Plan {
        let spare_x = spare.x.clamp(0.0, 2.0);
        let top = 0.12 + (spare.y - 0.8).max(0.0) * 0.35;
        let (gap, aisle) = (0.1 + spare_x * 0.03, 0.3 + spare_x * 0.2);
        let columns = row(-0.33, gap, top);
        let foot = (top + COLUMN_ROOM + 0.1).min(room.y - 0.02);
        let waste = Point::new(columns[3].x + FAN_WIDTH + aisle - 0.06, foot - HEIGHT - LABEL);
        let reserve = Point::new(waste.x + 0.2, waste.y - HEIGHT - LABEL - 0.1);
        let foundations_x = columns[0].x - aisle - 2.1;
        Plan {
            reserve,
            waste,
            stock: Point::new(waste.x + 1.1, waste.y),
            columns,
            foundations: [(0.0, 0.0), (1.1, 0.0), (1.1, 1.5), (0.0, 1.5)]
                .map(|(x, y)| Point::new(foundations_x + x, waste.y - 1.5 + y)),
            columns_end: room.y - 0.1,
            reserve_strip: ((reserve.y - 0.06) / RESERVE_GAPS).min(0.095),
        }
    }

    /// Swaps the sides. Columns and foundations keep their order, and the waste still fans to the left.
    pub fn mirror(&mut self) {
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
