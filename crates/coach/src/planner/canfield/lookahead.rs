//! Bounded searches through the known cards, with the evaluator at their ends. A line ends where it would turn up a
//! reserve card.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use bitboard::{CardSet, Play, Setup, State, Target};
use engine::Draw;
use rustc_hash::FxHashSet;

use super::evaluator::Evaluator;
use super::strength::Effort;
use crate::planner::tree::Tree;

/// The chance given to a position in which a search found no way on, but did not try every line.
const SLIM_CHANCE: f32 = 0.15;
/// What a guess scores, at most, when its search is cut short.
const UNFINISHED_SCORE: f32 = 0.5;
/// With the reserve gone and fewer cards than this in the talon, a game is hardly ever lost.
const NEARLY_WON: usize = 12;
/// Rating a state takes about as long as adding this many nodes.
const NODES_PER_RATING: usize = 20;

/// A line to the next reserve card; to the win, once every card is known; or else to the best score found.
#[derive(Clone)]
pub struct Plan {
    pub line: Vec<Play>,
    pub end: State,
    /// The evaluator's estimate of winning, 0 to 1. It is 0 only when every line was tried.
    pub chance: f32,
}

impl Plan {
    /// Whether it is proved that no card will ever go up or leave the reserve.
    pub fn is_hopeless(&self) -> bool {
        self.line.is_empty() && self.chance == 0.0
    }
}

pub struct Lookahead {
    pub evaluator: Evaluator,
    tree: Tree,
    /// The work done since it began [`Lookahead::counting`].
    nodes: usize,
    // These two are kept only for their memory. `open` has a node's number under its `work_left`.
    open: BinaryHeap<Reverse<u64>>,
    one_play_too_far: FxHashSet<u64>,
}

/// How a search for a goal ended, and at which node. Short of the goal, that is the one with the smallest reserve and
/// then the most cards up.
enum Outcome {
    Found(usize),
    OutOfNodes(usize),
    TriedEveryLine(usize),
}

impl Lookahead {
    pub fn new(evaluator: Evaluator) -> Lookahead {
        Lookahead {
            evaluator,
            tree: Tree::default(),
            nodes: 0,
            open: BinaryHeap::new(),
            one_play_too_far: FxHashSet::default(),
        }
    }

    /// What `search` gives, and how many nodes it took.
    pub fn counting<T>(&mut self, search: impl FnOnce(&mut Lookahead) -> T) -> (T, usize) {
        self.nodes = 0;
        (search(self), self.nodes)
    }

    pub fn best(&mut self, setup: &Setup, state: &State, effort: Effort) -> Plan {
        self.shortlist(setup, state, effort, 1).swap_remove(0)
    }

    /// From one to `most` plans for a state that awaits no reserve card, the best first.
    pub fn shortlist(&mut self, setup: &Setup, state: &State, effort: Effort, most: usize) -> Vec<Plan> {
        let mut ends = self.rated_ends(setup, state, effort);
        // Stable, so that the shorter of two equal lines stays first.
        ends.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        let plan = |(node, chance)| Plan {
            line: self.tree.line_to(setup, node),
            end: *self.tree.state(node),
            chance,
        };
        ends.into_iter().take(most).map(plan).collect()
    }

    /// Where the plans end, each with its chance, without the cost of tracing their lines.
    pub fn ends(
        &mut self,
        setup: &Setup,
        state: &State,
        effort: Effort,
    ) -> impl Iterator<Item = (State, f32)> {
        self.rated_ends(setup, state, effort)
            .into_iter()
            .map(|(node, chance)| (*self.tree.state(node), chance))
    }

    /// The evaluator's chance at the end of the best plan, or here if play has stopped at a reserve card.
    pub fn chance(&mut self, setup: &Setup, state: &State, effort: Effort) -> f32 {
        if setup.awaits_reserve_card(state) {
            return self.rate(setup, *state);
        }
        self.rated_ends(setup, state, effort).into_iter().map(|(_, chance)| chance).fold(0.0, f32::max)
    }

    /// How a game with every card known goes within `limit` nodes: 1 if it is as good as won, and 0 if it is lost.
    pub fn score_of_guess(&mut self, setup: &Setup, state: &State, limit: usize) -> f32 {
        match self
            .best_first(setup, state, limit, |state| state.reserve == 0 && state.talon.len() < NEARLY_WON)
        {
            Outcome::Found(_) => 1.0,
            Outcome::OutOfNodes(node) => {
                let face_down = self.tree.state(node).reserve.saturating_sub(1);
                UNFINISHED_SCORE * (1.0 - f32::from(face_down) / 13.0)
            }
            Outcome::TriedEveryLine(_) => 0.0,
        }
    }

    /// At least one node at which a plan could end, each with its chance.
    fn rated_ends(&mut self, setup: &Setup, state: &State, effort: Effort) -> Vec<(usize, f32)> {
        if !setup.hidden_reserve(state).is_empty() {
            let ends = self.nearest_ways_to_reserve_card(setup, state, effort.breadth);
            if !ends.is_empty() {
                return ends
                    .into_iter()
                    .map(|node| (node, self.rate(setup, *self.tree.state(node))))
                    .collect();
            }
        }
        let is_goal = |state: &State| state.is_won() || setup.awaits_reserve_card(state);
        vec![match self.best_first(setup, state, effort.depth, is_goal) {
            Outcome::Found(node) if self.tree.state(node).is_won() => (node, 1.0),
            Outcome::Found(node) => (node, self.rate(setup, *self.tree.state(node))),
            Outcome::OutOfNodes(node) => (node, SLIM_CHANCE),
            Outcome::TriedEveryLine(node) => (node, 0.0),
        }]
    }

    fn rate(&mut self, setup: &Setup, waiting: State) -> f32 {
        self.nodes += NODES_PER_RATING;
        self.evaluator.chance(setup, &waiting)
    }

    /// Breadth first, within about `limit` nodes.
    fn nearest_ways_to_reserve_card(&mut self, setup: &Setup, root: &State, limit: usize) -> Vec<usize> {
        self.tree.restart(setup, *root, limit);
        let mut next = 0;
        while next < self.tree.len() && self.tree.len() < limit {
            if !setup.awaits_reserve_card(self.tree.state(next)) {
                self.expand(setup, next);
            }
            next += 1;
        }
        let Lookahead { tree, one_play_too_far, .. } = self;
        let mut ends: Vec<usize> =
            (0..tree.len()).filter(|&node| setup.awaits_reserve_card(tree.state(node))).collect();
        // A play that can as well be made after the card has turned up is better left until then.
        one_play_too_far.clear();
        one_play_too_far.shrink_to(4 * limit);
        for &end in &ends {
            setup.plays(tree.state(end), |_, after| _ = one_play_too_far.insert(setup.fingerprint(&after)));
        }
        ends.retain(|&end| !one_play_too_far.contains(&setup.fingerprint(tree.state(end))));
        ends
    }

    /// Always goes on from the node with the least work left, and of those from the oldest.
    fn best_first(
        &mut self,
        setup: &Setup,
        root: &State,
        limit: usize,
        is_goal: impl Fn(&State) -> bool,
    ) -> Outcome {
        self.tree.restart(setup, *root, limit);
        if is_goal(root) {
            return Outcome::Found(0);
        }
        self.open.clear();
        self.open.push(Reverse(0));
        let progress = |state: &State| (Reverse(state.reserve), state.cards_up());
        let mut furthest = (progress(root), 0);
        while self.tree.len() < limit
            && let Some(Reverse(parent)) = self.open.pop()
        {
            for node in self.expand(setup, parent as u32 as usize) {
                let state = self.tree.state(node);
                if is_goal(state) {
                    return Outcome::Found(node);
                }
                if progress(state) > furthest.0 {
                    furthest = (progress(state), node);
                }
                self.open.push(Reverse((work_left(setup, state) as u64) << 32 | node as u64));
            }
        }
        if self.open.is_empty() {
            Outcome::TriedEveryLine(furthest.1)
        } else {
            Outcome::OutOfNodes(furthest.1)
        }
    }

    /// Adds the children that are new, and gives their numbers.
    fn expand(&mut self, setup: &Setup, parent: usize) -> Range<usize> {
        let (state, first) = (*self.tree.state(parent), self.tree.len());
        // In Draw 1, taking a card from the talon spoils no other, so a safe one there goes up before anything else.
        let safe = if setup.draw == Draw::One { setup.safe(&state) } else { CardSet::EMPTY };
        let is_forced = !safe.is_empty() && !safe.is_subset(setup.reserve_cards(&state));
        setup.plays(&state, |play, child| {
            if !is_forced || play.to == Target::Up && safe.contains(play.card) && self.tree.len() == first {
                self.tree.add(setup, parent, child);
            }
        });
        self.nodes += self.tree.len() - first;
        first..self.tree.len()
    }
}

/// A rough count of the work to a win. Reserve cards are the hardest to move, and spaces help.
fn work_left(setup: &Setup, state: &State) -> usize {
    let columns = setup.columns - setup.spaces(state);
    20 * usize::from(state.reserve) + 3 * state.talon.len() + 2 * state.in_columns.len() + 4 * columns
}
