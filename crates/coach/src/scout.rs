//! Quick plans: the lines to the next reserve card, ranked by the judge alone.

use crate::explore::{Ending, Tree};
use crate::judge::Judge;
use crate::sketch::{Sketch, Step};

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
    pub line: Vec<Step>,
    pub end: Sketch,
    /// The judge's estimate of winning, 0 to 1. It is 0 only when every line was tried.
    pub chance: f32,
}

impl Plan {
    /// Whether it is proved that no card will ever go up or leave the reserve.
    pub fn is_hopeless(&self) -> bool {
        self.line.is_empty() && self.chance == 0.0
    }
}

#[derive(Default)]
pub struct Scout {
    pub judge: Judge,
    pub tree: Tree,
}

impl Scout {
    pub fn best(&mut self, sketch: &Sketch, effort: Effort) -> Plan {
        self.shortlist(sketch, effort, 1).swap_remove(0)
    }

    /// From one to `most` plans for a sketch that does not wait, the best first.
    pub fn shortlist(&mut self, sketch: &Sketch, effort: Effort, most: usize) -> Vec<Plan> {
        let mut best: Vec<(usize, f32)> = Vec::with_capacity(most + 1);
        if sketch.hidden.count_ones() > 1 {
            for (node, end) in self.tree.reveals(sketch, effort.breadth) {
                let chance = self.judge.chance(end);
                best.insert(best.partition_point(|&(_, other)| other >= chance), (node, chance));
                best.truncate(most);
            }
        }
        if best.is_empty() {
            let dive = self.tree.dive(sketch, effort.depth);
            let end = self.tree.sketch(dive.node);
            let chance = match dive.ending {
                Ending::Arrived if end.is_won() => 1.0,
                Ending::Arrived => self.judge.chance(end),
                Ending::CutShort => SLIM_CHANCE,
                Ending::Exhausted => 0.0,
            };
            best.push((dive.node, chance));
        }
        let plan =
            |(node, chance)| Plan { line: self.tree.line_to(node), end: *self.tree.sketch(node), chance };
        best.into_iter().map(plan).collect()
    }
}
