//! Bounded searches through the known cards. A line ends where it would turn up an unknown one.

use std::{cmp::Reverse, collections::BinaryHeap};

use engine::{Autoplay, Draw};
use rustc_hash::FxHashSet;

use crate::sketch::cards::{Code, above_pairs, has};
use crate::sketch::{Sketch, Source, Step, Target};

/// With the reserve gone and fewer cards than this in the talon, a game is hardly ever lost.
const NEARLY_WON: usize = 12;

/// The tree of the latest search, kept so that its memory serves the next.
#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    seen: FxHashSet<u64>,
}

struct Node {
    sketch: Sketch,
    /// The parent, and the step from it.
    origin: Option<(u32, Step)>,
}

/// Where a search got to.
pub struct Dive {
    /// What it looked for, or else the node with the fewest cards hidden and then the most cards up.
    pub node: usize,
    pub ending: Ending,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Arrived,
    /// It ran out of nodes with lines still open.
    CutShort,
    /// It tried every line.
    Exhausted,
}

impl Tree {
    pub fn sketch(&self, node: usize) -> &Sketch {
        &self.nodes[node].sketch
    }

    pub fn line_to(&self, node: usize) -> Vec<Step> {
        let origins =
            std::iter::successors(self.nodes[node].origin, |&(parent, _)| self.nodes[parent as usize].origin);
        let mut line: Vec<Step> = origins.map(|(_, step)| step).collect();
        line.reverse();
        line
    }

    /// The nearest ways to turn up a reserve card, breadth first, within about `limit` nodes.
    pub fn reveals(&mut self, root: &Sketch, limit: usize) -> impl Iterator<Item = (usize, &Sketch)> {
        self.plant(root);
        let mut next = 0;
        while next < self.nodes.len() && self.nodes.len() < limit {
            if !self.sketch(next).waits() {
                self.expand(next);
            }
            next += 1;
        }
        let nodes = &self.nodes;
        let ends = || nodes.iter().map(|node| &node.sketch).enumerate().filter(|(_, sketch)| sketch.waits());
        // A play that can as well be made after the card has turned up is better left until then.
        self.seen.clear();
        for (_, end) in ends() {
            self.seen.extend(end.steps().into_iter().map(|step| end.played(step).key()));
        }
        ends().filter(|(_, end)| !self.seen.contains(&end.key()))
    }

    /// Heads for a win or a new reserve card.
    pub fn dive(&mut self, root: &Sketch, limit: usize) -> Dive {
        self.best_first(root, limit, |sketch| sketch.is_won() || sketch.waits())
    }

    /// Plays on with the hidden reserve guessed to lie in `order`, from the bottom, until a win is near.
    pub fn foresee(&mut self, root: &Sketch, order: &[Code], limit: usize) -> Dive {
        let turn_up = |sketch: &mut Sketch| {
            while sketch.waits() {
                sketch.reveal(order[sketch.hidden.count_ones() as usize - 1]);
            }
            sketch.reserve_len() == 0 && sketch.talon().len() < NEARLY_WON
        };
        let mut root = *root;
        turn_up(&mut root);
        self.best_first(&root, limit, turn_up)
    }

    /// Always goes on from the node with the least left to do, until one `arrives`.
    fn best_first(&mut self, root: &Sketch, limit: usize, arrives: impl Fn(&mut Sketch) -> bool) -> Dive {
        self.plant(root);
        if root.is_won() {
            return Dive { node: 0, ending: Ending::Arrived };
        }
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        let progress = |sketch: &Sketch| (Reverse(sketch.hidden.count_ones()), sketch.up.count_ones());
        let mut furthest = (progress(root), 0);
        while self.nodes.len() < limit
            && let Some(Reverse((_, parent))) = open.pop()
        {
            for node in self.expand(parent as usize) {
                let sketch = &mut self.nodes[node].sketch;
                if arrives(sketch) {
                    return Dive { node, ending: Ending::Arrived };
                }
                if progress(sketch) > furthest.0 {
                    furthest = (progress(sketch), node);
                }
                open.push(Reverse((work_left(sketch), node as u32)));
            }
        }
        Dive { node: furthest.1, ending: if open.is_empty() { Ending::Exhausted } else { Ending::CutShort } }
    }

    fn plant(&mut self, root: &Sketch) {
        self.nodes.clear();
        self.seen.clear();
        self.seen.insert(root.key());
        self.nodes.push(Node { sketch: *root, origin: None });
    }

    /// Adds the children that are new, and gives their numbers.
    fn expand(&mut self, parent: usize) -> std::ops::Range<usize> {
        let first = self.nodes.len();
        let sketch = *self.sketch(parent);
        let steps = sketch.steps();
        let free = steps.iter().find(|&&step| is_free(&sketch, step));
        for &step in free.map_or(&steps[..], std::slice::from_ref) {
            let child = sketch.played(step);
            if self.seen.insert(child.key()) {
                self.nodes.push(Node { sketch: child, origin: Some((parent as u32, step)) });
            }
        }
        first..self.nodes.len()
    }
}

/// Whether the step sends up a card that has no other use, without changing the packets of the stock.
fn is_free(sketch: &Sketch, step: Step) -> bool {
    let regroups = matches!(step.from, Source::Talon(_)) && sketch.mode.draw == Draw::Three;
    step.to == Target::Up && !regroups && {
        let useless =
            if sketch.mode.autoplay == Autoplay::Off { above_pairs(sketch.up) } else { sketch.safe_up() };
        has(useless, step.card)
    }
}

/// A rough count of the work to a win. Reserve cards are the hardest to move, and spaces help.
fn work_left(sketch: &Sketch) -> u32 {
    let columns: u32 =
        sketch.columns.iter().map(|run| 2 * u32::from(run.len) + 4 * u32::from(!run.is_empty())).sum();
    20 * sketch.reserve_len() + 3 * sketch.talon().len() as u32 + columns
}
