//! A beam search, for the wins that lie behind a bad early choice of the depth-first search. It proves nothing.

use bitboard::{Setup, State, Talon};

use super::Progress;
use super::goal::PackedGoal;
use super::ordering::{cost, kind};

/// A beam this wide would run out of the coarser kinds.
const FINE_FROM_WIDTH: usize = 3_000;

pub struct Beam {
    start: State,
    width: usize,
    turn_cost: i32,
    /// The states that are yet to be expanded, the best last; and those one step further.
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
    spent: i32,
    cost: i32,
    kind: u32,
    origin: Origin,
}

/// The parent's index among the origins, and the state's own among that one's steps.
type Origin = (u32, u32);

/// With limited passes a turn gives something up, so it is a step of its own, and rivals have turned about as far.
fn steps(setup: &Setup, state: &State, mut offer: impl FnMut(State)) {
    if setup.limits_passes {
        setup.plays_without_turning(state, |_, child| offer(child));
        setup.after_turn(state).into_iter().for_each(offer);
    } else {
        setup.plays(state, |_, child| offer(child));
    }
}

/// About how many turns in threes lead from the one talon to the other.
fn turns_between(from: Talon, to: Talon) -> i32 {
    let (left, left_after) = (from.stock.len(), to.stock.len());
    let cards = if left_after <= left { left - left_after } else { left + 3 + to.waste.len() };
    cards.div_ceil(3) as i32
}

impl Beam {
    /// The most memory that it takes for each unit of its width.
    pub const BYTES: usize = 8 * size_of::<Entry>() + 256 * size_of::<Origin>();

    /// With a `turn_cost`, it prefers lines with few turns.
    pub fn new(start: State, width: usize, turn_cost: i32) -> Beam {
        let layer = vec![Entry { state: start, spent: 0, cost: 0, kind: 0, origin: (0, 0) }];
        Beam { start, width, turn_cost, layer, next: Vec::new(), cutoff: i32::MAX, origins: Vec::new() }
    }

    /// Expands one state.
    pub fn advance(&mut self, setup: &Setup, target: PackedGoal) -> Progress {
        if self.layer.is_empty() || self.next.len() >= 3 * self.width {
            self.keep_best();
        }
        if self.layer.is_empty() {
            std::mem::swap(&mut self.layer, &mut self.next);
            self.layer.reverse();
            self.cutoff = i32::MAX;
        }
        let Some(Entry { state, spent, origin, .. }) = self.layer.pop() else { return Progress::Exhausted };
        let (parent, mut number) = (self.origins.len() as u32, 0);
        self.origins.push(origin);
        if target.is_met(&state) {
            return Progress::Found(self.path(setup));
        }
        let talon = state.talon;
        steps(setup, &state, |state| {
            let spent = spent + self.turn_cost * turns_between(talon, state.talon);
            let cost = spent + cost(setup, &state);
            if cost < self.cutoff {
                let kind = kind(setup, &state, self.width >= FINE_FROM_WIDTH);
                self.next.push(Entry { state, spent, cost, kind, origin: (parent, number) });
            }
            number += 1;
        });
        Progress::Expanded
    }

    fn keep_best(&mut self) {
        self.next.sort_unstable_by_key(|entry| (entry.kind, entry.cost, entry.origin));
        self.next.dedup_by_key(|entry| entry.kind);
        self.next.sort_unstable_by_key(|entry| (entry.cost, entry.kind));
        self.next.truncate(self.width);
        self.cutoff = self.next.get(self.width - 1).map_or(i32::MAX, |worst| worst.cost);
    }

    /// To the state expanded last.
    fn path(&self, setup: &Setup) -> Vec<State> {
        let (mut index, mut numbers) = (self.origins.len() - 1, Vec::new());
        while index > 0 {
            let (parent, number) = self.origins[index];
            numbers.push(number as usize);
            index = parent as usize;
        }
        let mut path = vec![self.start];
        for &number in numbers.iter().rev() {
            let mut children = Vec::new();
            steps(setup, &path[path.len() - 1], |child| children.push(child));
            path.push(children[number]);
        }
        path
    }
}
