//! Shortens a known line, with the beam of whichever solver can play the rules.

use engine::{Goal, Move, Position};

use crate::general::FewTurns;
use crate::tuned::beam::FewMoves;

/// A search for a shorter line, in progress. How it is sliced makes no difference to its result.
pub struct BeamSearch {
    known: Vec<Move>,
    beam: Beam,
}

enum Beam {
    Tuned(Box<FewMoves>),
    General(Box<FewTurns>),
    /// Neither shortens lines under these rules.
    None,
}

impl BeamSearch {
    /// `known` must be a line from `position` that meets the goal. The search expands at most `width` states for each
    /// of its moves, and takes about 5 kB for each unit of width.
    pub fn new(position: &Position, goal: Goal, known: Vec<Move>, width: usize) -> BeamSearch {
        let tuned = FewMoves::new(position, goal, &known, width).map(Box::new).map(Beam::Tuned);
        // A relative's states have many more children, so its beam is narrower.
        let general = || FewTurns::new(position, goal, width / 4).map(Box::new).map(Beam::General);
        BeamSearch { known, beam: tuned.or_else(general).unwrap_or(Beam::None) }
    }

    /// Looks at up to `slice_nodes` more states, and at least one. `None` means that it must be called again. The
    /// result is a shorter line that the engine has replayed, or else the known one.
    pub fn run(&mut self, slice_nodes: u64) -> Option<Vec<Move>> {
        let mut slice = 0..slice_nodes.max(1);
        let found = match &mut self.beam {
            Beam::Tuned(beam) => slice.any(|_| beam.advance().is_break()).then(|| beam.line(&self.known))?,
            Beam::General(beam) => slice.any(|_| beam.advance().is_break()).then(|| beam.line.clone())?,
            Beam::None => None,
        };
        Some(found.filter(|line| line.len() <= self.known.len()).unwrap_or_else(|| self.known.clone()))
    }
}
