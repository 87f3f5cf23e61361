//! How far a state seems to be from the goal. Nothing here can make a line wrong, only longer.

use crate::packed::cards::Cards;
use crate::packed::{Problem, State};

// The cost of a card that has still to move, by where it is. These were chosen on deals 1 to 60, where the lengths of
// lines depend on them only slightly.
const IN_RESERVE: u32 = 15;
const IN_TALON: u32 = 10;
const IN_COLUMN: u32 = 6;

impl Problem {
    /// Lower is nearer.
    pub(super) fn estimate(&self, State { board, reserve, .. }: &State) -> u32 {
        let count = |cards: Cards| (cards & self.goal.up).count_ones();
        let in_reserve = count(self.reserve(*reserve)).max(reserve.saturating_sub(self.goal.reserve).into());
        IN_RESERVE * in_reserve
            + IN_TALON * count(self.talon(board, *reserve))
            + IN_COLUMN * count(board.laid)
    }
}
