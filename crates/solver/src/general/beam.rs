//! A beam search, for the wins that lie behind a bad early choice of the depth-first search. It proves nothing.

use bitboard::{Setup, State, Talon};

use super::Progress;
use super::goal::PackedGoal;
use super::ordering::{cost, kind};

/// From this width on, a beam tells finer [kinds](kind) apart, since the coarse ones would not fill it.
const FINE_FROM_WIDTH: usize = 3_000;
/// What memory is set aside for: the entries of a layer before it is cut down, and the layers of a game.
const ENTRIES_PER_WIDTH: usize = 4;
const MOST_LAYERS: usize = 256;

pub struct Beam {
    start: State,
    width: usize,
    cost_per_turn: i32,
    /// The states that are yet to be expanded, the best last; and those that follow from them.
    layer: Vec<Entry>,
    next: Vec<Entry>,
    /// A state that costs this much cannot be among the next layer's best.
    cutoff: i32,
    /// Of each state that has been expanded.
    origins: Vec<Origin>,
}

#[derive(Clone, Copy)]
struct Entry {
    state: State,
    /// What the turns that lead to it add to its cost.
    turns_cost: i32,
    cost: i32,
    kind: u32,
    origin: Origin,
}

/// How a state was reached.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Origin {
    /// The index among the origins of the state before it.
    previous: u32,
    /// Its own index among that one's [`successors`].
    choice: u32,
}

/// The states of the next layer. With limited passes a turn gives something up, so it takes a layer as a play does, and
/// the states that compete in a layer have turned about as far.
fn successors(setup: &Setup, state: &State, mut offer: impl FnMut(State)) {
    if setup.limits_passes {
        setup.plays_without_turning(state, |_, child| offer(child));
        setup.after_turn(state).into_iter().for_each(offer);
    } else {
        setup.plays(state, |_, child| offer(child));
    }
}

/// About how many turns in Draw 3 lead from the one talon to the other.
fn turns_between(from: Talon, to: Talon) -> i32 {
    let (left, left_after) = (from.stock.len(), to.stock.len());
    let cards = if left_after <= left { left - left_after } else { left + 3 + to.waste.len() };
    cards.div_ceil(3) as i32
}

impl Beam {
    /// The most memory that it takes for each unit of its width.
    pub const BYTES_PER_WIDTH: usize =
        2 * ENTRIES_PER_WIDTH * size_of::<Entry>() + MOST_LAYERS * size_of::<Origin>();

    /// With a `cost_per_turn`, it prefers lines with few turns.
    pub fn new(start: State, width: usize, cost_per_turn: i32) -> Beam {
        let layer = vec![Entry { state: start, turns_cost: 0, cost: 0, kind: 0, origin: Origin::default() }];
        Beam { start, width, cost_per_turn, layer, next: Vec::new(), cutoff: i32::MAX, origins: Vec::new() }
    }

    /// Takes at once all the memory that it will need. None if that cannot be had.
    pub fn with_its_memory(mut self) -> Option<Beam> {
        self.layer.try_reserve_exact(ENTRIES_PER_WIDTH * self.width - self.layer.len()).ok()?;
        self.next.try_reserve_exact(ENTRIES_PER_WIDTH * self.width).ok()?;
        self.origins.try_reserve_exact(MOST_LAYERS * self.width).ok()?;
        Some(self)
    }

    /// Expands one state.
    pub fn advance(&mut self, setup: &Setup, goal: PackedGoal) -> Progress {
        if self.layer.is_empty() || self.next.len() >= 3 * self.width {
            self.keep_best();
        }
        if self.layer.is_empty() {
            std::mem::swap(&mut self.layer, &mut self.next);
            self.layer.reverse();
            self.cutoff = i32::MAX;
        }
        let Some(Entry { state, turns_cost, origin, .. }) = self.layer.pop() else {
            return Progress::Exhausted;
        };
        let (previous, mut choice) = (self.origins.len() as u32, 0);
        self.origins.push(origin);
        if goal.is_met(&state) {
            return Progress::Found(self.path(setup));
        }
        let talon = state.talon;
        successors(setup, &state, |state| {
            let turns_cost = turns_cost + self.cost_per_turn * turns_between(talon, state.talon);
            let cost = turns_cost + cost(setup, &state);
            if cost < self.cutoff {
                let kind = kind(setup, &state, self.width >= FINE_FROM_WIDTH);
                self.next.push(Entry { state, turns_cost, cost, kind, origin: Origin { previous, choice } });
            }
            choice += 1;
        });
        Progress::Expanded
    }

    /// Cuts the next layer down to the beam's width, with one state of each kind.
    fn keep_best(&mut self) {
        self.next.sort_unstable_by_key(|entry| (entry.kind, entry.cost, entry.origin));
        self.next.dedup_by_key(|entry| entry.kind);
        self.next.sort_unstable_by_key(|entry| (entry.cost, entry.kind));
        self.next.truncate(self.width);
        self.cutoff = self.next.get(self.width - 1).map_or(i32::MAX, |worst| worst.cost);
    }

    /// The states from the first to the one that was expanded last.
    fn path(&self, setup: &Setup) -> Vec<State> {
        let (mut index, mut choices) = (self.origins.len() - 1, Vec::new());
        while index > 0 {
            let Origin { previous, choice } = self.origins[index];
            choices.push(choice as usize);
            index = previous as usize;
        }
        let mut path = vec![self.start];
        for &choice in choices.iter().rev() {
            let mut children = Vec::new();
            successors(setup, &path[path.len() - 1], |child| children.push(child));
            path.push(children[choice]);
        }
        path
    }
}
