//! Short lines for the relatives. Only unlimited passes can make a line long.

use std::ops::ControlFlow;

use bitboard::Setup;
use engine::{Goal, Move, Position};

use super::beam::Beam;
use super::goal::PackedGoal;
use super::line::moves_along;
use super::{Progress, setup_for};

/// On the scale of `ordering::cost`, where a reserve card is about 300.
const COST_PER_TURN: i32 = 60;

/// A beam that counts turns against a line.
pub struct FewTurns {
    position: Position,
    setup: Setup,
    goal: PackedGoal,
    beam: Beam,
    /// Once it has ended, if it found one that the engine has replayed.
    pub line: Option<Vec<Move>>,
}

impl FewTurns {
    pub fn new(position: &Position, goal: Goal, width: usize) -> Option<FewTurns> {
        let (setup, start) = setup_for(position).filter(|(setup, _)| !setup.limits_passes)?;
        let (goal, beam) =
            (PackedGoal::new(&setup, position, goal), Beam::new(start, width.max(1), COST_PER_TURN));
        Some(FewTurns { position: position.clone(), setup, goal, beam, line: None })
    }

    /// Expands one state, or breaks once the beam has ended.
    pub fn advance(&mut self) -> ControlFlow<()> {
        if self.line.is_some() {
            return ControlFlow::Break(());
        }
        match self.beam.advance(&self.setup, self.goal) {
            Progress::Expanded => return ControlFlow::Continue(()),
            Progress::Found(path) => self.line = moves_along(&self.setup, &self.position, &path).ok(),
            Progress::Exhausted => {}
        }
        ControlFlow::Break(())
    }
}
