//! The states that a search has reached, each once, with the way back to its root.

use bitboard::{Play, Setup, State};
use rustc_hash::FxHashSet;

/// Nodes are numbered in the order added, from the root at 0. One tree serves search after search, to reuse its memory.
#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    fingerprints: FxHashSet<u64>,
}

struct Node {
    state: State,
    parent: u32,
}

impl Tree {
    /// `size` is about how many nodes are to come. A table that is far too large would miss the processor's cache.
    pub fn restart(&mut self, setup: &Setup, root: State, size: usize) {
        self.nodes.clear();
        self.fingerprints.clear();
        self.fingerprints.shrink_to(4 * size);
        self.add(setup, 0, root);
    }

    /// Does nothing if a state that offers the same plays is in the tree.
    #[inline]
    pub fn add(&mut self, setup: &Setup, parent: usize, state: State) {
        if self.fingerprints.insert(setup.fingerprint(&state)) {
            self.nodes.push(Node { state, parent: parent as u32 });
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn state(&self, node: usize) -> &State {
        &self.nodes[node].state
    }

    /// The plays from the root. They are found again here, since keeping them would slow every node.
    pub fn line_to(&self, setup: &Setup, mut node: usize) -> Vec<Play> {
        let mut line = Vec::new();
        while node > 0 {
            let (Node { state, parent }, mut found) = (&self.nodes[node], None);
            node = *parent as usize;
            setup.plays(self.state(node), |play, child| found = found.or((child == *state).then_some(play)));
            line.push(found.expect("a node is one play after its parent"));
        }
        line.reverse();
        line
    }
}
