//! A depth-first search through a game without cycles, one position at a time.

use super::transposition::{Key, TranspositionTable};
use crate::packed::{Problem, Stops, Talon};

/// A position of the real game or of a relaxation.
pub trait Node: Copy {
    /// Equal for positions that differ only in ways that do not matter, or that [`Talon::stops_in`] accounts for.
    fn key(&self, problem: &Problem) -> Key;
    fn talon(&self) -> &Talon;
    fn is_won(&self, problem: &Problem) -> bool;
    /// Whether it is lost on sight.
    fn is_deadlocked(&self, problem: &Problem) -> bool;
    /// Offers each position one move on, with its priority, taking a talon card only if it shows at one of `stops`.
    fn expand(&self, problem: &Problem, stops: Stops, offer: impl FnMut(Self, i32));
}

/// A table value of this or more marks a won position, and the excess is the size of its waste, or 0 if aligned.
/// A smaller value marks a lost position.
const WON: u16 = 63 << 6;
/// The priority of a child that has been tried.
const TRIED: i32 = i32::MIN;

pub enum Event {
    /// The search has gone one deeper, and expanded a position.
    Entered,
    /// The deepest position is lost, and the search has backed out of it.
    Left,
    /// The current path wins.
    Won,
    /// The first position is lost.
    Lost,
}

struct Child<N> {
    node: N,
    key: Key,
    priority: i32,
}

/// A position on the current path, as indices into `children`.
struct Frame {
    own: usize,
    first_child: usize,
}

pub struct DepthFirst<N> {
    /// The first position, and then the children of each frame.
    children: Vec<Child<N>>,
    frames: Vec<Frame>,
    /// The most that noise adds to a priority.
    noise: u32,
    random: u64,
}

impl<N: Node> DepthFirst<N> {
    pub fn new() -> Self {
        Self { children: Vec::new(), frames: Vec::new(), noise: 0, random: 0 }
    }

    pub fn start(&mut self, problem: &Problem, node: N, noise: u32) {
        self.frames.clear();
        self.children.clear();
        self.children.push(Child { node, key: node.key(problem), priority: 0 });
        self.noise = noise;
    }

    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    /// The positions from the first to the deepest.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = &N> {
        self.frames.iter().map(|frame| &self.children[frame.own].node)
    }

    pub fn advance(&mut self, problem: &Problem, table: &mut TranspositionTable) -> Event {
        while let Some(own) = self.next_child() {
            let Child { node, key, .. } = self.children[own];
            let talon = node.talon();
            let stops = match table.get(key) {
                Some(value) if value == WON || value == WON + u16::from(talon.waste) => None,
                Some(value) if value < WON => Some(talon.stops(0) & !talon.stops_in(value)),
                _ if node.is_won(problem) => None,
                _ if node.is_deadlocked(problem) => continue,
                _ => Some(talon.stops(0)),
            };
            if stops != Some(0) {
                self.frames.push(Frame { own, first_child: self.children.len() });
                let Some(stops) = stops else { return Event::Won };
                self.expand(problem, table, node, stops);
                return Event::Entered;
            }
        }
        self.leave(table)
    }

    /// Stores the deepest position as lost, and backs out of it.
    pub fn leave(&mut self, table: &mut TranspositionTable) -> Event {
        if let Some(frame) = self.frames.pop() {
            self.children.truncate(frame.first_child);
            let Child { node, key, .. } = &self.children[frame.own];
            table.update(*key, |value| {
                node.talon().add_stops_to(value.filter(|&value| value < WON).unwrap_or(0))
            });
        }
        if self.frames.is_empty() { Event::Lost } else { Event::Left }
    }

    /// Stores the whole path as won, so that a later search can stop where it joins it.
    pub fn store_win(&self, table: &mut TranspositionTable) {
        for frame in &self.frames {
            let Child { node, key, .. } = &self.children[frame.own];
            let waste = if node.talon().is_aligned() { 0 } else { node.talon().waste };
            table.update(*key, |_| WON + u16::from(waste));
        }
    }

    fn next_child(&mut self) -> Option<usize> {
        let first = self.frames.last().map_or(0, |frame| frame.first_child);
        let (child, place) =
            self.children[first..].iter_mut().zip(first..).max_by_key(|(child, _)| child.priority)?;
        (std::mem::replace(&mut child.priority, TRIED) != TRIED).then_some(place)
    }

    fn expand(&mut self, problem: &Problem, table: &TranspositionTable, node: N, stops: Stops) {
        let first = self.children.len();
        node.expand(problem, stops, |node, priority| {
            // Knuth's linear congruential generator.
            self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let jitter = ((self.random >> 32) * u64::from(self.noise)) >> 32;
            self.children.push(Child { node, key: node.key(problem), priority: priority + jitter as i32 });
        });
        for child in &self.children[first..] {
            table.prefetch(child.key);
        }
    }
}
