//! Shortens a line by beam search: of the states that take the same number of moves to reach, turns included, only the
//! most promising are expanded.
//!
//! The states of the known line are always among them. So when the beam runs into a dead end it starts again from that
//! line, and what it finds is never longer.

mod estimate;

use std::collections::BTreeMap;

use engine::{Goal, Move, Position};

use crate::exact::line;
use crate::exact::macro_move::{Action, MacroMove};
use crate::general::FewTurns;
use crate::packed::{Problem, State};
use crate::search::Key;
use crate::search::transposition::{TranspositionTable, hash};

/// The most memory for the states that have been expanded.
const TABLE_BYTES: usize = 16 << 20;

/// A search for a shorter line, in progress. How it is sliced makes no difference to its result.
pub struct BeamSearch {
    position: Position,
    goal: Goal,
    known: Vec<Move>,
    /// For the rule sets of the tuned search.
    beam: Option<Beam>,
    /// For the others with unlimited passes.
    few_turns: Option<FewTurns>,
}

struct Beam {
    problem: Problem,
    width: usize,
    /// The states that wait, by the number of moves that reach them and then by [`rank`]. There is a layer for each
    /// length that would be shorter than the best line so far.
    layers: Vec<BTreeMap<u64, (State, Origin)>>,
    /// The layer that is being expanded.
    depth: usize,
    expanded: TranspositionTable,
    /// The origin of each state that has been expanded.
    trail: Vec<Origin>,
    best: Option<Origin>,
}

/// How a state was reached.
#[derive(Clone, Copy)]
enum Origin {
    /// By this many moves of the known line.
    Known(u32),
    /// By a macro move, from the state at this index of the trail.
    After(u32, MacroMove),
}

impl BeamSearch {
    /// `known` must be a line from `position` that meets the goal. The search expands at most `width` states for each
    /// of its moves, and takes about 5 kB for each unit of width.
    pub fn new(position: &Position, goal: Goal, known: Vec<Move>, width: usize) -> BeamSearch {
        let beam = Beam::new(position, goal, &known, width);
        // A relative's states have many more children, so its beam is narrower.
        let few_turns = FewTurns::new(position, goal, width / 4).filter(|_| beam.is_none());
        BeamSearch { beam, few_turns, position: position.clone(), goal, known }
    }

    /// Looks at up to `slice_nodes` more states, and at least one. `None` means that it must be called again. The
    /// result is a shorter line that the engine has replayed, or else the known one.
    pub fn run(&mut self, slice_nodes: u64) -> Option<Vec<Move>> {
        if let Some(beam) = &mut self.beam
            && (0..slice_nodes.max(1)).all(|_| beam.advance())
        {
            return None;
        }
        if let Some(search) = &mut self.few_turns
            && (0..slice_nodes.max(1)).all(|_| search.advance())
        {
            return None;
        }
        let best = self.best_line().or_else(|| self.few_turns.take()?.line);
        Some(best.filter(|line| line.len() <= self.known.len()).unwrap_or_else(|| self.known.clone()))
    }

    fn best_line(&self) -> Option<Vec<Move>> {
        let beam = self.beam.as_ref()?;
        let (mut origin, mut macro_moves) = (beam.best?, Vec::new());
        let shared = loop {
            match origin {
                Origin::Known(count) => break &self.known[..count as usize],
                Origin::After(parent, macro_move) => {
                    macro_moves.push(macro_move);
                    origin = beam.trail[parent as usize];
                }
            }
        };
        macro_moves.reverse();
        let mut fork = self.position.clone();
        fork.play_all(shared).ok()?;
        let rest = line::moves(&fork, self.goal, &beam.problem, beam.problem.state_of(&fork), &macro_moves);
        debug_assert!(rest.is_some(), "the engine refused a line");
        Some([shared, &rest?].concat())
    }
}

impl Beam {
    fn new(position: &Position, goal: Goal, known: &[Move], width: usize) -> Option<Beam> {
        let (problem, _) = Problem::for_goal(position, goal)?;
        let mut layers = vec![BTreeMap::new(); known.len()];
        let mut position = position.clone();
        for (count, &mv) in known.iter().enumerate() {
            // Turns belong to the macro move that follows them.
            if count == 0 || known[count - 1] != Move::Turn {
                layers[count].insert(0, (problem.state_of(&position), Origin::Known(count as u32)));
            }
            position.play(mv).ok()?;
        }
        let expanded = TranspositionTable::new(TABLE_BYTES);
        Some(Beam { problem, width: width.max(1), layers, depth: 0, expanded, trail: Vec::new(), best: None })
    }

    /// Expands the next state, and tells whether there may be more.
    fn advance(&mut self) -> bool {
        let Some(layer) = self.layers.get_mut(self.depth) else { return false };
        match layer.pop_first() {
            Some((_, (state, origin))) if self.expanded.get(key(&state)).is_none() => {
                self.expanded.update(key(&state), |_| 0);
                self.expand(&state, origin);
            }
            Some(_) => {}
            None => self.depth += 1,
        }
        true
    }

    fn expand(&mut self, state: &State, origin: Origin) {
        let Beam { problem, width, layers, depth, expanded, trail, best } = self;
        let parent = trail.len() as u32;
        trail.push(origin);
        let (stops, unasked) = (state.talon.stops(problem.halts(state)), problem.due_in_talon(state));
        problem.macro_moves(state, stops, problem.cards_to_move(state), |macro_move| {
            let (mut child, mut moves) = (*state, *depth);
            problem.make(&mut child, macro_move, &mut |action| match action {
                Action::Turn(times) => moves += usize::from(times),
                Action::MoveCard(card, _) => moves += usize::from(card & unasked == 0),
            });
            problem.settle(&mut child);
            let Some(layer) = layers.get_mut(moves) else { return };
            let origin = Origin::After(parent, macro_move);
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

/// Unlike the exact search's key, it tells all sizes of the waste apart, since turns count.
fn key(State { board, talon, .. }: &State) -> Key {
    [board.laid | u64::from(talon.waste) << 52, board.up | board.bottoms, board.crossings()]
}

/// The estimate, and then a hash that merges equal states. A collision only drops a state from the beam.
fn rank(problem: &Problem, state: &State) -> u64 {
    u64::from(problem.estimate(state)) << 48 | hash(key(state)) >> 16
}
