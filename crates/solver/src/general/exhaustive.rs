//! The depth-first search through every play, which alone can prove a loss.

use bitboard::{Key, Setup, State};

use super::losses::{self, Losses};
use super::ordering::quick_cost;

pub struct Exhaustive {
    losses: Losses,
    /// The children of each state on the path that are yet to be tried, the best last.
    pending: Vec<Child>,
    path: Vec<Frame>,
    /// Steps that a win needed, and that the real order of the columns did not give. They are passed over.
    refused: Vec<(Key, Key)>,
}

struct Child {
    state: State,
    key: Key,
    cost: i32,
}

struct Frame {
    state: State,
    key: Key,
    /// Where its children begin among the pending ones.
    first_child: usize,
}

impl Exhaustive {
    /// It has nothing to search until it is started.
    pub fn new(bytes: usize) -> Exhaustive {
        Exhaustive { losses: Losses::new(bytes), pending: Vec::new(), path: Vec::new(), refused: Vec::new() }
    }

    /// Keeps every loss from earlier starts.
    pub fn start(&mut self, setup: &Setup, state: State) {
        (self.pending, self.path) =
            (vec![Child { state, key: losses::key(setup, &state), cost: 0 }], Vec::new());
    }

    pub fn refuse(&mut self, from: &State, to: &State) {
        self.refused.push((from.key(None), to.key(None)));
    }

    /// Forgets the refused steps, and with them the losses that may rest on those.
    pub fn forget_refusals(&mut self) {
        if !std::mem::take(&mut self.refused).is_empty() {
            self.losses.clear();
        }
    }

    /// Whether running out of states would prove a loss.
    pub fn tries_every_step(&self) -> bool {
        self.refused.is_empty()
    }

    /// The states from the first to the deepest.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = &State> {
        self.path.iter().map(|frame| &frame.state)
    }

    /// Goes one state deeper, without expanding it. None if every state is lost.
    pub fn enter(&mut self, setup: &Setup) -> Option<State> {
        let (state, key) = self.next_open(setup)?;
        self.path.push(Frame { state, key, first_child: self.pending.len() });
        Some(state)
    }

    /// Lists the children of the state just entered. Without that, it counts as lost.
    pub fn expand(&mut self, setup: &Setup, state: &State) {
        let Exhaustive { losses, pending, refused, .. } = self;
        let first_child = pending.len();
        setup.plays(state, |_, child| {
            if refused.is_empty() || !refused.contains(&(state.key(None), child.key(None))) {
                pending.push(Child {
                    state: child,
                    key: losses::key(setup, &child),
                    cost: quick_cost(setup, &child),
                });
            }
        });
        pending[first_child..].iter().for_each(|child| losses.prefetch(child.key));
        pending[first_child..].sort_by_key(|child| std::cmp::Reverse(child.cost));
    }

    /// The next child that is not known to be lost. Each state that has none left is lost, and is backed out of.
    fn next_open(&mut self, setup: &Setup) -> Option<(State, Key)> {
        loop {
            if self.pending.len() > self.path.last().map_or(0, |frame| frame.first_child) {
                let Child { state, key, .. } = self.pending.pop()?;
                if !self.losses.has(setup, key, &state) {
                    return Some((state, key));
                }
            } else {
                let Frame { state, key, .. } = self.path.pop()?;
                self.losses.add(setup, key, &state);
            }
        }
    }
}
