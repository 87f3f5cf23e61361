//! The search for Canfield's relatives, driven by the rule set. `docs/relatives-solver.md` explains it.

mod beam;
mod exhaustive;
mod goal;
mod line;
mod losses;
mod most_up;
mod ordering;
mod proof;
mod short;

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

/// Ever wider beams look for a win, and take turns with the search for a proof.
pub struct GeneralSearch {
    position: Position,
    setup: Setup,
    start: State,
    target: PackedGoal,
    proof: Proof,
    beam: Option<Beam>,
    next_width: usize,
    widest: usize,
    last_beam_ended_at: u64,
    nodes: u64,
    node_limit: u64,
    verdict: Option<Verdict>,
}

enum Progress {
    Expanded,
    /// The states from the first to the goal, each a play or a turn after the last.
    Found(Vec<State>),
    Exhausted,
}

/// None for rules that this search does not play. Its table of losses takes unlimited passes to be in Draw 3.
fn setup_for(position: &Position) -> Option<(Setup, State)> {
    Setup::new(position).filter(|(setup, _)| setup.limits_passes || setup.draw == Draw::Three)
}

impl GeneralSearch {
    /// None if it cannot play these rules.
    pub fn new(position: &Position, goal: Goal, budget: Budget) -> Option<GeneralSearch> {
        let (setup, start) = setup_for(position)?;
        let widest = WIDEST.min(budget.bytes / 4 / Beam::BYTES);
        let mut proof = Proof::new(&setup, &start, budget.bytes - widest * Beam::BYTES);
        proof.start(&setup, start);
        Some(GeneralSearch {
            position: position.clone(),
            target: PackedGoal::new(&setup, position, goal),
            setup,
            start,
            proof,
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
        (self.target, self.verdict) = (PackedGoal::new(&self.setup, &self.position, goal), None);
        self.proof.real.forget_refusals();
        self.proof.start(&self.setup, self.start);
    }

    fn advance(&mut self) {
        // While even the relaxation has no win, a beam is unlikely to find one.
        let patience = if self.proof.is_at_first_probe() { 12 } else { 2 };
        if self.beam.is_none()
            && self.nodes >= patience * self.last_beam_ended_at
            && self.next_width <= self.widest
        {
            self.beam = Some(Beam::new(self.start, self.next_width, 0));
        }
        let progress = match &mut self.beam {
            Some(beam) => beam.advance(&self.setup, self.target),
            None => self.proof.advance(&self.setup, self.target),
        };
        match progress {
            Progress::Expanded if self.nodes == self.node_limit => self.verdict = Some(Verdict::Unknown),
            Progress::Expanded => self.nodes += 1,
            Progress::Found(path) => self.replay(&path),
            Progress::Exhausted if self.beam.is_some() => self.widen(),
            Progress::Exhausted if self.proof.real.tries_every_step() => {
                self.verdict = Some(Verdict::Unwinnable)
            }
            Progress::Exhausted => self.verdict = Some(Verdict::Unknown),
        }
    }

    fn widen(&mut self) {
        (self.beam, self.next_width, self.last_beam_ended_at) =
            (None, self.next_width * WIDENING, self.nodes);
    }

    /// The path is a win once the engine has played it. It may need an order of the columns that is not the real one.
    fn replay(&mut self, path: &[State]) {
        match moves_along(&self.setup, &self.position, path) {
            Ok(line) => (self.beam, self.verdict) = (None, Some(Verdict::Winnable(line))),
            Err(_) if self.beam.is_some() => self.widen(),
            Err(step) => {
                self.proof.real.refuse(&path[step], &path[step + 1]);
                self.proof.start(&self.setup, self.start);
            }
        }
    }
}
