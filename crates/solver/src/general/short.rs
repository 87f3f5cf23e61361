//! Short lines for the relatives. Only unlimited passes can make a line long.

use bitboard::Setup;
use engine::{Goal, Move, Position};

use super::beam::Beam;
use super::goal::PackedGoal;
use super::line::moves_along;
use super::{Progress, setup_for};

/// On the scale of `ordering::cost`, where a reserve card is about 300.
const TURN_COST: i32 = 60;

/// A beam that counts turns against a line.
pub struct FewTurns {
    position: Position,
    setup: Setup,
    target: PackedGoal,
    beam: Beam,
    pub line: Option<Vec<Move>>,
}

impl FewTurns {
    pub fn new(position: &Position, goal: Goal, width: usize) -> Option<FewTurns> {
        let (setup, start) = setup_for(position).filter(|(setup, _)| !setup.limits_passes)?;
        let (target, beam) =
            (PackedGoal::new(&setup, position, goal), Beam::new(start, width.max(1), TURN_COST));
        Some(FewTurns { position: position.clone(), setup, target, beam, line: None })
    }

    /// Expands one state, and tells whether there may be more to do.
    pub fn advance(&mut self) -> bool {
        match self.beam.advance(&self.setup, self.target) {
            Progress::Expanded => return true,
            Progress::Found(path) => self.line = moves_along(&self.setup, &self.position, &path).ok(),
            Progress::Exhausted => {}
        }
        false
    }
}
