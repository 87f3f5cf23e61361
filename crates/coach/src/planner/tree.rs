//! Bounded searches through the known cards. A line ends where it would turn up an unknown one.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashSet;

use crate::packed::cards::{Code, childless, has};
use crate::packed::{PackedPosition, Play, Source, Target};

/// With the reserve gone and fewer cards than this in the talon, a game is hardly ever lost.
const NEARLY_WON: usize = 12;

/// The tree of the latest search, kept so that its memory serves the next.
#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    seen: FxHashSet<u64>,
}

struct Node {
    packed: PackedPosition,
    /// The parent, and the play from it.
    origin: Option<(u32, Play)>,
}

/// Where a search got to.
pub struct SearchResult {
    /// What it looked for, or else the node with the fewest cards hidden and then the most cards up.
    pub node: usize,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Found,
    /// It ran out of nodes with lines still open.
    OutOfNodes,
    /// It tried every line.
    Exhausted,
}

impl Tree {
    pub fn position(&self, node: usize) -> &PackedPosition {
        &self.nodes[node].packed
    }

    pub fn line_to(&self, node: usize) -> Vec<Play> {
        let origins =
            std::iter::successors(self.nodes[node].origin, |&(parent, _)| self.nodes[parent as usize].origin);
        let mut line: Vec<Play> = origins.map(|(_, play)| play).collect();
        line.reverse();
        line
    }

    /// The nearest ways to turn up a reserve card, breadth first, within about `limit` nodes.
    pub fn lines_to_reveal(
        &mut self,
        root: &PackedPosition,
        limit: usize,
    ) -> impl Iterator<Item = (usize, &PackedPosition)> {
        self.reset(root);
        let mut next = 0;
        while next < self.nodes.len() && self.nodes.len() < limit {
            if !self.position(next).awaits_reveal() {
                self.expand(next);
            }
            next += 1;
        }
        let nodes = &self.nodes;
        let ends =
            || nodes.iter().map(|node| &node.packed).enumerate().filter(|(_, packed)| packed.awaits_reveal());
        // A play that can as well be made after the card has turned up is better left until then.
        self.seen.clear();
        for (_, end) in ends() {
            self.seen.extend(end.plays().into_iter().map(|play| end.played(play).key()));
        }
        ends().filter(|(_, end)| !self.seen.contains(&end.key()))
    }

    /// Searches best first for a win or a new reserve card.
    pub fn search(&mut self, root: &PackedPosition, limit: usize) -> SearchResult {
        self.best_first(root, limit, |packed| packed.is_won() || packed.awaits_reveal())
    }

    /// Plays on with the hidden reserve guessed to lie in `order`, from the bottom, until a win is near.
    pub fn search_guessed(&mut self, root: &PackedPosition, order: &[Code], limit: usize) -> SearchResult {
        let turn_up = |packed: &mut PackedPosition| {
            while packed.awaits_reveal() {
                packed.reveal(order[packed.hidden.count_ones() as usize - 1]);
            }
            packed.reserve_len() == 0 && packed.talon().len() < NEARLY_WON
        };
        let mut root = *root;
        turn_up(&mut root);
        self.best_first(&root, limit, turn_up)
    }

    /// Always goes on from the node with the least left to do, until one `is_goal`.
    fn best_first(
        &mut self,
        root: &PackedPosition,
        limit: usize,
        is_goal: impl Fn(&mut PackedPosition) -> bool,
    ) -> SearchResult {
        self.reset(root);
        if root.is_won() {
            return SearchResult { node: 0, outcome: Outcome::Found };
        }
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        let progress =
            |packed: &PackedPosition| (Reverse(packed.hidden.count_ones()), packed.up.count_ones());
        let mut furthest = (progress(root), 0);
        while self.nodes.len() < limit
            && let Some(Reverse((_, parent))) = open.pop()
        {
            for node in self.expand(parent as usize) {
                let packed = &mut self.nodes[node].packed;
                if is_goal(packed) {
                    return SearchResult { node, outcome: Outcome::Found };
                }
                if progress(packed) > furthest.0 {
                    furthest = (progress(packed), node);
                }
                open.push(Reverse((heuristic(packed), node as u32)));
            }
        }
        SearchResult {
            node: furthest.1,
            outcome: if open.is_empty() { Outcome::Exhausted } else { Outcome::OutOfNodes },
        }
    }

    fn reset(&mut self, root: &PackedPosition) {
        self.nodes.clear();
        self.seen.clear();
        self.seen.insert(root.key());
        self.nodes.push(Node { packed: *root, origin: None });
    }

    /// Adds the children that are new, and gives their numbers.
    fn expand(&mut self, parent: usize) -> std::ops::Range<usize> {
        let first = self.nodes.len();
        let packed = *self.position(parent);
        let plays = packed.plays();
        let dominant = plays.iter().find(|&&play| is_dominant(&packed, play));
        for &play in dominant.map_or(&plays[..], std::slice::from_ref) {
            let child = packed.played(play);
            if self.seen.insert(child.key()) {
                self.nodes.push(Node { packed: child, origin: Some((parent as u32, play)) });
            }
        }
        first..self.nodes.len()
    }
}

/// Whether the play sends up a card that has no other use, without changing the packets of the stock.
fn is_dominant(packed: &PackedPosition, play: Play) -> bool {
    let regroups = matches!(play.from, Source::Talon(_)) && packed.variant.has_packets();
    play.to == Target::Up && !regroups && {
        let useless = if packed.variant.autoplay.is_on() { packed.safe_up() } else { childless(packed.up) };
        has(useless, play.card)
    }
}

/// A rough count of the work to a win. Reserve cards are the hardest to move, and spaces help.
fn heuristic(packed: &PackedPosition) -> u32 {
    let columns: u32 =
        packed.columns.iter().map(|run| 2 * u32::from(run.len) + 4 * u32::from(!run.is_empty())).sum();
    20 * packed.reserve_len() + 3 * packed.talon().len() as u32 + columns
}
