//! One size of card for a whole game, whatever opens under the table.

use engine::Pile;

use crate::{Arrangement, Board, FULL_COLUMN, Point};

/// A desktop keeps this much height in hand for a review, the tracker or a long message.
const PANEL_PX: f32 = 84.0;
/// A table no higher than this has nothing to spare for them.
const LOW_TABLE_PX: f32 = 440.0;

/// How a game is laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub arrangement: Arrangement,
    pub card_width: f32,
    /// The piles are placed for a table of this height, so they keep still when a higher one loses some.
    pub(crate) height: f32,
}

impl Fit {
    /// The largest cards that leave a full column readable.
    pub fn largest(board: &Board, table: Point) -> Fit {
        let arrangement = Arrangement::best_for(board, table);
        Fit { arrangement, card_width: arrangement.card_width(board, FULL_COLUMN, table), height: table.y }
    }
}

/// Chosen when a game comes to the table, or the window changes its size.
#[derive(Clone, Copy, Debug)]
pub struct Sizing {
    chosen: Fit,
    /// Less than the chosen width only while a panel leaves a column too little room.
    card_width: f32,
}

impl Sizing {
    /// `bare` is the table's size with no panel open. A tracker that is open already will stay, so it is allowed for.
    pub fn new(board: &Board, bare: Point, tracker_height: f32) -> Sizing {
        let in_hand = if bare.x > bare.y { (bare.y - LOW_TABLE_PX).clamp(0.0, PANEL_PX) } else { 0.0 };
        let chosen = Fit::largest(board, bare - Point::new(0.0, in_hand.max(tracker_height)));
        Sizing { chosen, card_width: chosen.card_width }
    }

    /// A panel takes its room from the columns. Only if the longest could not be read do the cards give way, and then
    /// they stay so until the panel closes, rather than change from move to move.
    pub fn fit(&mut self, board: &Board, table: Point) -> Fit {
        let columns = board.stacks.iter().filter(|stack| matches!(stack.pile, Pile::Column(_)));
        let longest = columns.map(|column| column.cards.len()).max().unwrap_or(0);
        let most = if table.y >= self.chosen.height { self.chosen.card_width } else { self.card_width };
        self.card_width = most.min(self.chosen.arrangement.card_width(board, longest, table));
        Fit { card_width: self.card_width, height: self.chosen.height.min(table.y), ..self.chosen }
    }
}
