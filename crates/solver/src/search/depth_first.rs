//! A depth-first walk through a game without cycles, one position at a time.

use crate::game::Game;
use crate::table::{Key, Table};
use crate::talon::{Stops, Talon};

/// A position of the real game or of an eased one.
pub trait Node: Copy {
    /// Equal for positions that differ only in ways that do not matter, or that [`Talon::noted`] accounts for.
    fn key(&self, game: &Game) -> Key;
    fn talon(&self) -> &Talon;
    fn is_won(&self, game: &Game) -> bool;
    /// Whether it is lost on sight.
    fn is_deadlocked(&self, game: &Game) -> bool;
    /// Offers each position one move on, with its promise, taking a talon card only if it shows at one of `stops`.
    fn expand(&self, game: &Game, stops: Stops, offer: impl FnMut(Self, i32));
}

/// A table note of this or more marks a won position, and the excess is the size of its waste, or 0 if in rhythm.
/// A smaller note marks a lost position.
const WON: u16 = 63 << 6;
/// The promise of a child that has had its turn.
const TRIED: i32 = i32::MIN;

pub enum Event {
    /// The walk has gone one deeper, and expanded a position.
    Entered,
    /// The deepest position is lost, and the walk has backed out of it.
    Left,
    /// The line of the walk wins.
    Won,
    /// The first position is lost.
    Lost,
}

struct Child<N> {
    node: N,
    key: Key,
    promise: i32,
}

/// A position on the line of the walk, as places in `children`.
struct Frame {
    own: usize,
    first_child: usize,
}

pub struct Walk<N> {
    /// The first position, and then the children of each frame.
    children: Vec<Child<N>>,
    frames: Vec<Frame>,
    /// The most that chance adds to a promise.
    noise: u32,
    random: u64,
}

impl<N: Node> Walk<N> {
    pub fn new() -> Self {
        Self { children: Vec::new(), frames: Vec::new(), noise: 0, random: 0 }
    }

    pub fn start(&mut self, game: &Game, node: N, noise: u32) {
        self.frames.clear();
        self.children.clear();
        self.children.push(Child { node, key: node.key(game), promise: 0 });
        self.noise = noise;
    }

    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    /// The positions from the first to the deepest.
    pub fn line(&self) -> impl DoubleEndedIterator<Item = &N> {
        self.frames.iter().map(|frame| &self.children[frame.own].node)
    }

    pub fn advance(&mut self, game: &Game, table: &mut Table) -> Event {
        while let Some(own) = self.next_child() {
            let Child { node, key, .. } = self.children[own];
            let talon = node.talon();
            let stops = match table.get(key) {
                Some(note) if note == WON || note == WON + u16::from(talon.waste) => None,
                Some(note) if note < WON => Some(talon.stops(0) & !talon.noted(note)),
                _ if node.is_won(game) => None,
                _ if node.is_deadlocked(game) => continue,
                _ => Some(talon.stops(0)),
            };
            if stops != Some(0) {
                self.frames.push(Frame { own, first_child: self.children.len() });
                let Some(stops) = stops else { return Event::Won };
                self.expand(game, table, node, stops);
                return Event::Entered;
            }
        }
        self.leave(table)
    }

    /// Notes the deepest position as lost, and backs out of it.
    pub fn leave(&mut self, table: &mut Table) -> Event {
        if let Some(frame) = self.frames.pop() {
            self.children.truncate(frame.first_child);
            let Child { node, key, .. } = &self.children[frame.own];
            table.update(*key, |note| node.talon().add_to(note.filter(|&note| note < WON).unwrap_or(0)));
        }
        if self.frames.is_empty() { Event::Lost } else { Event::Left }
    }

    /// Notes the whole line as won, so that a later walk can stop where it joins it.
    pub fn note_win(&self, table: &mut Table) {
        for frame in &self.frames {
            let Child { node, key, .. } = &self.children[frame.own];
            let waste = if node.talon().in_rhythm() { 0 } else { node.talon().waste };
            table.update(*key, |_| WON + u16::from(waste));
        }
    }

    fn next_child(&mut self) -> Option<usize> {
        let first = self.frames.last().map_or(0, |frame| frame.first_child);
        let (child, place) =
            self.children[first..].iter_mut().zip(first..).max_by_key(|(child, _)| child.promise)?;
        (std::mem::replace(&mut child.promise, TRIED) != TRIED).then_some(place)
    }

    fn expand(&mut self, game: &Game, table: &Table, node: N, stops: Stops) {
        let first = self.children.len();
        node.expand(game, stops, |node, promise| {
            // Knuth's linear congruential generator.
            self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let chance = ((self.random >> 32) * u64::from(self.noise)) >> 32;
            self.children.push(Child { node, key: node.key(game), promise: promise + chance as i32 });
        });
        for child in &self.children[first..] {
            table.warm(child.key);
        }
    }
}
