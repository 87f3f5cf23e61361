//! The general solver, which plays Canfield's relatives by their rule sets.

mod beam;
mod exhaustive;
mod goal;
mod line;
mod losses;
mod most_up;
mod ordering;
mod proof;
mod short;
#[cfg(test)]
mod tests;

use bitboard::{Setup, State};
use engine::{Draw, Goal, Position};

use self::beam::Beam;
use self::goal::PackedGoal;
use self::line::moves_along;
pub use self::most_up::MostUp;
use self::proof::Proof;
pub use self::short::FewTurns;
use crate::{Budget, Verdict};

const FIRST_WIDTH: usize = 4;
const WIDEST: usize = 4_096;
/// Each beam is this many times as wide as the last.
const WIDENING: usize = 4;
/// A beam starts once there have been this many times as many nodes as when the last one ended.
const BEAM_SPACING: u64 = 2;
/// The same until the relaxation has a win. While even that has none, a beam is unlikely to find one.
const BEAM_SPACING_AT_FIRST: u64 = 12;

/// Ever wider beams look for a win, and take turns with the search for a proof.
pub struct GeneralSearch {
    position: Position,
    setup: Setup,
    start: State,
    goal: PackedGoal,
    proof: Proof,
    /// While there is one, the proof waits.
    beam: Option<Beam>,
    next_width: usize,
    widest: usize,
    last_beam_ended_at: u64,
    nodes: u64,
    node_limit: u64,
    verdict: Option<Verdict>,
}

/// What came of looking at one state.
enum Progress {
    Expanded,
    /// The states from the first to the goal, each a play or a turn after the last.
    Found(Vec<State>),
    /// There was none left to look at.
    Exhausted,
}

/// None for rules that this solver does not play. Its table of losses takes unlimited passes to be in Draw 3.
fn setup_for(position: &Position) -> Option<(Setup, State)> {
    Setup::new(position).filter(|(setup, _)| setup.limits_passes || setup.draw == Draw::Three)
}

impl GeneralSearch {
    /// None if it cannot play these rules.
    pub fn new(position: &Position, goal: Goal, budget: Budget) -> Option<GeneralSearch> {
        let (setup, start) = setup_for(position)?;
        let goal = PackedGoal::new(&setup, position, goal);
        let widest = WIDEST.min(budget.bytes / 4 / Beam::BYTES_PER_WIDTH);
        Some(GeneralSearch {
            position: position.clone(),
            proof: Proof::new(&setup, start, goal, budget.bytes - widest * Beam::BYTES_PER_WIDTH),
            setup,
            start,
            goal,
            beam: None,
            next_width: FIRST_WIDTH,
            widest,
            last_beam_ended_at: 0,
            nodes: 0,
            node_limit: budget.nodes,
            verdict: None,
        })
    }

    pub fn run(&mut self, slice_nodes: u64) -> Option<Verdict> {
        let pause_at = self.nodes.saturating_add(slice_nodes.max(1));
        while self.verdict.is_none() && self.nodes < pause_at {
            self.advance();
        }
        self.verdict.clone()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Goes on to a goal that is harder than the last, so that every loss still stands.
    fn raise_goal(&mut self, goal: Goal) {
        (self.goal, self.verdict) = (PackedGoal::new(&self.setup, &self.position, goal), None);
        self.proof.raise_goal(self.start, self.goal);
    }

    fn advance(&mut self) {
        if self.beam.is_none() && self.is_beam_due() {
            self.beam = Beam::new(self.start, self.next_width, 0).with_its_memory();
            if self.beam.is_none() {
                // Memory has run out, so the proof goes on alone.
                self.widest = 0;
            }
        }
        let progress = match &mut self.beam {
            Some(beam) => beam.advance(&self.setup, self.goal),
            None => self.proof.advance(),
        };
        match progress {
            Progress::Expanded if self.nodes == self.node_limit => self.verdict = Some(Verdict::Unknown),
            Progress::Expanded => self.nodes += 1,
            Progress::Found(path) => self.replay(&path),
            Progress::Exhausted if self.beam.is_some() => self.end_beam(),
            Progress::Exhausted if self.proof.real.has_barred_plays() => {
                self.verdict = Some(Verdict::Unknown)
            }
            Progress::Exhausted => self.verdict = Some(Verdict::Unwinnable),
        }
    }

    fn is_beam_due(&self) -> bool {
        let spacing = if self.proof.is_probing_start() { BEAM_SPACING_AT_FIRST } else { BEAM_SPACING };
        self.nodes >= spacing * self.last_beam_ended_at && self.next_width <= self.widest
    }

    /// Gives up the beam. The next will be wider.
    fn end_beam(&mut self) {
        self.beam = None;
        self.next_width *= WIDENING;
        self.last_beam_ended_at = self.nodes;
    }

    /// The path is a win once the engine has played it. It may need an order of the columns that is not the real one.
    fn replay(&mut self, path: &[State]) {
        match moves_along(&self.setup, &self.position, path) {
            Ok(line) => (self.beam, self.verdict) = (None, Some(Verdict::Winnable(line))),
            Err(_) if self.beam.is_some() => self.end_beam(),
            Err(index) => {
                self.proof.real.bar(&path[index], &path[index + 1]);
                self.proof.restart(self.start);
            }
        }
    }
}
