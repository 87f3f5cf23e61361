//! Shortens a line by beam search: of the states that take the same number of moves to reach, turns included, only the
//! most promising are expanded.
//!
//! The states of the known line are always among them. So when the beam runs into a dead end it starts again from that
//! line, and what it finds is never longer.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use engine::{Goal, Move, Position};

use super::packed::{Board, CardSet, Problem, State};
use super::real::line;
use super::real::play::{Action, Play};
use crate::table::{Key, TranspositionTable, hash};

/// The most memory for the states that have been expanded.
const TABLE_BYTES: usize = 16 << 20;

// The cost of a card that has still to move, by where it is. These were chosen on deals 1 to 60, where the lengths of
// lines depend on them only slightly. They cannot make a line wrong, only longer.
const COST_IN_RESERVE: usize = 15;
const COST_IN_TALON: usize = 10;
const COST_IN_COLUMN: usize = 6;

/// A beam that looks for the line with the fewest moves.
pub struct FewMoves {
    position: Position,
    goal: Goal,
    problem: Problem,
    width: usize,
    /// The states that wait, by the number of moves that reach them and then by [`rank`]. There is a layer for each
    /// length that would be shorter than the best line so far.
    layers: Vec<BTreeMap<u64, (State, Origin)>>,
    /// The layer that is being expanded.
    depth: usize,
    expanded: TranspositionTable,
    /// Of each state that has been expanded.
    origins: Vec<Origin>,
    /// Of the end of the best line so far.
    best: Option<Origin>,
}

/// How a state was reached.
#[derive(Clone, Copy)]
enum Origin {
    /// By this many moves of the known line.
    Known(u32),
    /// By a play, from the state at this index of the origins.
    After(u32, Play),
}

impl FewMoves {
    /// None if the tuned solver cannot play these rules, or aim at this goal.
    pub fn new(start: &Position, goal: Goal, known: &[Move], width: usize) -> Option<FewMoves> {
        let (problem, _) = Problem::for_goal(start, goal)?;
        let mut layers = vec![BTreeMap::new(); known.len()];
        let mut position = start.clone();
        for (count, &mv) in known.iter().enumerate() {
            // Turns belong to the play that follows them.
            if count == 0 || known[count - 1] != Move::Turn {
                layers[count].insert(0, (problem.state_of(&position), Origin::Known(count as u32)));
            }
            position.play(mv).ok()?;
        }
        Some(FewMoves {
            position: start.clone(),
            goal,
            problem,
            width: width.max(1),
            layers,
            depth: 0,
            expanded: TranspositionTable::new(TABLE_BYTES),
            origins: Vec::new(),
            best: None,
        })
    }

    /// Looks at the next state, or breaks if there is none.
    pub fn advance(&mut self) -> ControlFlow<()> {
        let Some(layer) = self.layers.get_mut(self.depth) else { return ControlFlow::Break(()) };
        match layer.pop_first() {
            Some((_, (state, origin))) if self.expanded.get(key(&state)).is_none() => {
                self.expanded.update(key(&state), |_| 0);
                self.expand(&state, origin);
            }
            Some(_) => {}
            None => self.depth += 1,
        }
        ControlFlow::Continue(())
    }

    /// The best line so far, replayed by the engine. `known` is the line that the beam began with.
    pub fn line(&self, known: &[Move]) -> Option<Vec<Move>> {
        let (mut origin, mut plays) = (self.best?, Vec::new());
        let shared = loop {
            match origin {
                Origin::Known(count) => break &known[..count as usize],
                Origin::After(previous, play) => {
                    plays.push(play);
                    origin = self.origins[previous as usize];
                }
            }
        };
        plays.reverse();
        let mut fork = self.position.clone();
        fork.play_all(shared).ok()?;
        let rest = line::replay(&fork, self.goal, &self.problem, self.problem.state_of(&fork), &plays);
        debug_assert!(rest.is_some(), "the engine refused a line");
        Some([shared, &rest?].concat())
    }

    fn expand(&mut self, state: &State, origin: Origin) {
        let FewMoves { problem, width, layers, depth, expanded, origins, best, .. } = self;
        let own_index = origins.len() as u32;
        origins.push(origin);
        let unasked = problem.due_in_talon(state);
        problem.plays(state, problem.stops(state), problem.cards_to_move(state), |play| {
            let (mut child, mut moves) = (*state, *depth);
            problem.make(&mut child, play, &mut |action| match action {
                Action::Turn(times) => moves += usize::from(times),
                Action::MoveCard(card, _) => moves += usize::from(!unasked.contains(card)),
            });
            problem.settle(&mut child);
            let Some(layer) = layers.get_mut(moves) else { return };
            let origin = Origin::After(own_index, play);
            if problem.goal.is_met(&child) {
                layers.truncate(moves);
                *best = Some(origin);
                return;
            }
            let rank = rank(problem, &child);
            let has_room =
                layer.len() < *width || layer.last_key_value().is_some_and(|(&last, _)| rank < last);
            if has_room && expanded.get(key(&child)).is_none() {
                layer.insert(rank, (child, origin));
                if layer.len() > *width {
                    layer.pop_last();
                }
            }
        });
    }
}

/// Unlike the depth-first search's key, it tells all sizes of the waste apart, since turns count.
fn key(State { board, talon, .. }: &State) -> Key {
    let Board { up, in_columns, bottoms, .. } = *board;
    [in_columns.bits() | u64::from(talon.stop.0) << 52, (up | bottoms).bits(), board.crossings().bits()]
}

/// The cost, and then a hash that merges equal states. A collision only drops a state from the beam.
fn rank(problem: &Problem, state: &State) -> u64 {
    (cost(problem, state) as u64) << 48 | hash(key(state)) >> 16
}

/// How far a state seems to be from the goal.
fn cost(problem: &Problem, State { board, reserve, .. }: &State) -> usize {
    let needed = |cards: CardSet| (cards & problem.goal.up).len();
    let must_leave = reserve.saturating_sub(problem.goal.most_in_reserve);
    COST_IN_RESERVE * needed(problem.reserve_cards(*reserve)).max(must_leave.into())
        + COST_IN_TALON * needed(problem.talon_cards(board, *reserve))
        + COST_IN_COLUMN * needed(board.in_columns)
}
