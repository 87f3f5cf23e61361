//! The depth-first search of both solvers. It goes through a game without cycles, one state at a time.

use crate::table::{Key, TranspositionTable};

/// A state of a real game or of a relaxation.
///
/// States that differ only in how far the talon is turned can share a key. The key's *value* in the table then says which
/// of them are decided.
pub trait Node: Copy {
    /// What stays the same throughout a search: the rules, the goal and the order of the cards.
    type Game;
    /// Which of a state's plays are not yet known to lose.
    type Untried;

    fn key(&self, game: &Self::Game) -> Key;
    /// What can be told without a search, given the key's value if the table has one.
    fn status(&self, game: &Self::Game, value: Option<u16>) -> Status<Self::Untried>;
    /// The key's value once this state is lost too.
    fn merge_loss(&self, game: &Self::Game, value: Option<u16>) -> u16;
    /// Offers the state after each untried play, with a priority. The highest is searched first.
    fn expand(&self, game: &Self::Game, untried: Self::Untried, offer: impl FnMut(Self, i32));
}

pub enum Status<Untried> {
    Won,
    Lost,
    Open(Untried),
}

pub enum Event {
    /// The search has gone one state deeper.
    Entered,
    /// The deepest state is lost, and the search has backed out of it.
    Left,
    /// The deepest state is won.
    Won,
    /// The first state is lost.
    Lost,
}

/// Takes the place of a child's priority once it has been tried.
const TRIED: i32 = i32::MIN;

struct Child<N> {
    node: N,
    key: Key,
    priority: i32,
}

/// A state on the current path, as indices into `children`.
struct Frame {
    own: usize,
    first_child: usize,
}

pub struct DepthFirst<N: Node> {
    /// The first state, and then the children of each frame.
    children: Vec<Child<N>>,
    frames: Vec<Frame>,
    /// Of the state just entered, until it is expanded.
    untried: Option<N::Untried>,
    /// The most that is added at random to a priority.
    noise: u32,
    random: u64,
}

impl<N: Node> DepthFirst<N> {
    /// It has nothing to search until it is started.
    pub fn new() -> Self {
        Self { children: Vec::new(), frames: Vec::new(), untried: None, noise: 0, random: 0 }
    }

    pub fn start(&mut self, game: &N::Game, node: N, noise: u32) {
        self.frames.clear();
        self.children.clear();
        self.children.push(Child { node, key: node.key(game), priority: 0 });
        self.noise = noise;
    }

    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    /// The states from the first to the deepest.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = &N> {
        self.frames.iter().map(|frame| &self.children[frame.own].node)
    }

    pub fn deepest(&self) -> Option<&N> {
        self.path().next_back()
    }

    /// Takes a [step](Self::step), and expands the state that it enters.
    #[inline]
    pub fn advance(&mut self, game: &N::Game, table: &mut TranspositionTable) -> Event {
        let event = self.step(game, table);
        self.expand(game, table);
        event
    }

    /// Enters the best child that is not known to be lost, or with none left, backs out. A state that is entered and not
    /// [expanded](Self::expand) has no children, so the next step stores it as lost.
    #[inline]
    pub fn step(&mut self, game: &N::Game, table: &mut TranspositionTable) -> Event {
        self.untried = None;
        while let Some(own) = self.next_child() {
            let Child { node, key, .. } = &self.children[own];
            let event = match node.status(game, table.get(*key)) {
                Status::Lost => continue,
                Status::Won => Event::Won,
                Status::Open(untried) => {
                    self.untried = Some(untried);
                    Event::Entered
                }
            };
            self.frames.push(Frame { own, first_child: self.children.len() });
            return event;
        }
        self.leave(game, table)
    }

    /// Lists the children of the state that the last step entered, if it entered one.
    #[inline]
    pub fn expand(&mut self, game: &N::Game, table: &TranspositionTable) {
        let (Some(untried), Some(&node)) = (self.untried.take(), self.deepest()) else { return };
        let first_child = self.children.len();
        node.expand(game, untried, |node, priority| {
            // Knuth's linear congruential generator.
            self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let jitter = ((self.random >> 32) * u64::from(self.noise)) >> 32;
            self.children.push(Child { node, key: node.key(game), priority: priority + jitter as i32 });
        });
        for child in &self.children[first_child..] {
            table.prefetch(child.key);
        }
    }

    /// Stores the deepest state as lost, and backs out of it.
    pub fn leave(&mut self, game: &N::Game, table: &mut TranspositionTable) -> Event {
        if let Some(frame) = self.frames.pop() {
            self.children.truncate(frame.first_child);
            let Child { node, key, .. } = &self.children[frame.own];
            table.update(*key, |value| node.merge_loss(game, value));
        }
        if self.frames.is_empty() { Event::Lost } else { Event::Left }
    }

    fn next_child(&mut self) -> Option<usize> {
        let first = self.frames.last().map_or(0, |frame| frame.first_child);
        let (child, index) =
            self.children[first..].iter_mut().zip(first..).max_by_key(|(child, _)| child.priority)?;
        (std::mem::replace(&mut child.priority, TRIED) != TRIED).then_some(index)
    }
}
