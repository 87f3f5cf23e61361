//! Quick plans: the lines to the next reserve card, ranked by the evaluator alone.

use super::tree::{Outcome, Tree};
use crate::evaluator::Evaluator;
use crate::packed::{PackedPosition, Play};

/// The chance given to a position in which a search found no way on, but did not try every line.
const SLIM_CHANCE: f32 = 0.15;

/// How many nodes a search may take.
#[derive(Clone, Copy)]
pub struct Effort {
    /// To collect ways to the next reserve card.
    pub breadth: usize,
    /// To find a win, or one such way when none is near.
    pub depth: usize,
}

/// A line to the next reserve card; to the win, once every card is known; or else to the best score found.
#[derive(Clone)]
pub struct Plan {
    pub line: Vec<Play>,
    pub end: PackedPosition,
    /// The evaluator's estimate of winning, 0 to 1. It is 0 only when every line was tried.
    pub chance: f32,
}

impl Plan {
    /// Whether it is proved that no card will ever go up or leave the reserve.
    pub fn is_hopeless(&self) -> bool {
        self.line.is_empty() && self.chance == 0.0
    }
}

/// A shallow search with the evaluator at its leaves.
#[derive(Default)]
pub struct Lookahead {
    pub evaluator: Evaluator,
    pub tree: Tree,
}

impl Lookahead {
    pub fn best(&mut self, packed: &PackedPosition, effort: Effort) -> Plan {
        self.shortlist(packed, effort, 1).swap_remove(0)
    }

    /// The evaluator's chance at the end of the best plan, or here if play has stopped at a reserve card.
    pub fn chance(&mut self, packed: &PackedPosition, effort: Effort) -> f32 {
        if packed.awaits_reveal() { self.evaluator.chance(packed) } else { self.best(packed, effort).chance }
    }

    /// From one to `most` plans for a position that awaits no reserve card, the best first.
    pub fn shortlist(&mut self, packed: &PackedPosition, effort: Effort, most: usize) -> Vec<Plan> {
        let mut best: Vec<(usize, f32)> = Vec::new();
        if packed.hidden.count_ones() > 1 {
            let ends = self.tree.lines_to_reveal(packed, effort.breadth);
            best.extend(ends.map(|(node, end)| (node, self.evaluator.chance(end))));
            // Stable, so that the shorter of two equal lines stays first.
            best.sort_by(|(_, a), (_, b)| b.total_cmp(a));
            best.truncate(most);
        }
        if best.is_empty() {
            let result = self.tree.search(packed, effort.depth);
            let end = self.tree.position(result.node);
            let chance = match result.outcome {
                Outcome::Found if end.is_won() => 1.0,
                Outcome::Found => self.evaluator.chance(end),
                Outcome::OutOfNodes => SLIM_CHANCE,
                Outcome::Exhausted => 0.0,
            };
            best.push((result.node, chance));
        }
        let plan =
            |(node, chance)| Plan { line: self.tree.line_to(node), end: *self.tree.position(node), chance };
        best.into_iter().map(plan).collect()
    }
}
