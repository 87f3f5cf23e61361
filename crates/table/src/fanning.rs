//! How the cards of a pile are spread from its place.

use engine::Pile;

use crate::plan::READABLE_STRIP;
use crate::{Board, FULL_COLUMN, Layout, Point, Stack};

/// A squeezed column keeps this many strips readable at its start, and at its end.
const KEPT_FIRST: usize = 2;
const KEPT_LAST: usize = 4;

/// Lengths are in pixels.
pub(crate) enum Fan {
    Squared,
    /// Squared, but for the edges of up to three cards, which give it thickness.
    Stock,
    /// This many cards show to the left of the top one.
    Waste(usize),
    /// Each covered card shows this much, so that the pile looks its size.
    Reserve(f32),
    Column(f32),
    /// Too long for all its strips to be read, and so squeezed in the middle.
    Squeezed {
        middle_gaps: usize,
        middle_strip: f32,
    },
}

impl Fan {
    pub fn of(layout: &Layout, board: &Board, stack: &Stack) -> Fan {
        let gaps = stack.cards.len().saturating_sub(1);
        match stack.pile {
            Pile::Foundation(_) => Fan::Squared,
            Pile::Stock => Fan::Stock,
            Pile::Waste => Fan::Waste(stack.packet.saturating_sub(1)),
            Pile::Reserve => {
                let column = board.stacks.iter().find(|column| is_over_reserve(layout, column.pile));
                let column_end = column.map_or(0.0, |column| {
                    let last = column.cards.len().saturating_sub(1);
                    layout.slot(column.pile).max.y
                        + Fan::of(layout, board, column).offset(last, 0, layout.card.x).y
                });
                let room = layout.slot(Pile::Reserve).min.y - column_end - 0.04 * layout.card.x;
                Fan::Reserve(layout.reserve_strip.min(room / gaps.max(1) as f32))
            }
            Pile::Column(_) => Fan::of_column(layout, board, stack.pile, gaps),
        }
    }

    /// A column closes up as it grows. It leaves the reserve its room for as long as its own cards stay readable.
    fn of_column(layout: &Layout, board: &Board, pile: Pile, gaps: usize) -> Fan {
        let readable = READABLE_STRIP * layout.card.x;
        let roomy = if layout.style.large_indices { 0.42 } else { 0.47 } * layout.card.x;
        let reserve =
            board.stacks.iter().find(|stack| stack.pile == Pile::Reserve && is_over_reserve(layout, pile));
        let reserve_room = reserve
            .map_or(0.0, |reserve| reserve.cards.len().saturating_sub(1) as f32 * layout.reserve_strip);
        let room = layout.columns_end - layout.slot(pile).max.y;
        let each = |room: f32| room / gaps.max(1) as f32;
        if each(room) >= readable || gaps < FULL_COLUMN {
            return Fan::Column(each(room - reserve_room).max(readable).min(each(room)).min(roomy));
        }
        let middle_gaps = gaps - KEPT_FIRST - KEPT_LAST;
        Fan::Squeezed {
            middle_gaps,
            middle_strip: (room - (KEPT_FIRST + KEPT_LAST) as f32 * readable) / middle_gaps as f32,
        }
    }

    /// From the pile's place. `index` cards lie under this one, and `depth` on it.
    pub fn offset(&self, index: usize, depth: usize, card_width: f32) -> Point {
        let down = match *self {
            Fan::Squared => 0.0,
            Fan::Stock => 0.018 * card_width * depth.min((index + depth).div_ceil(11)) as f32,
            Fan::Waste(fanned) => return Point::new(-0.35 * card_width * depth.min(fanned) as f32, 0.0),
            Fan::Reserve(strip) => -strip * depth as f32,
            Fan::Column(strip) => strip * index as f32,
            Fan::Squeezed { middle_gaps, middle_strip } => {
                let in_middle = index.saturating_sub(KEPT_FIRST).min(middle_gaps);
                (index - in_middle) as f32 * READABLE_STRIP * card_width + in_middle as f32 * middle_strip
            }
        };
        Point::new(0.0, down)
    }
}

fn is_over_reserve(layout: &Layout, pile: Pile) -> bool {
    let (column, reserve) = (layout.slot(pile), layout.slot(Pile::Reserve));
    matches!(pile, Pile::Column(_)) && column.min.x < reserve.max.x && reserve.min.x < column.max.x
}
