//! The tuned solver, a fast path for Canfield itself. It searches the real game, with restarts, and with probes of
//! relaxations.

pub mod beam;
pub mod packed;
pub mod real;
pub mod relaxation;
pub mod survey;

use engine::{Goal, Position};

use self::packed::{Problem, State, Ties};
use self::real::{RealNode, line};
use self::relaxation::RelaxedNode;
use self::relaxation::schedule::{Probe, ProbeSchedule};
use crate::depth_first::{DepthFirst, Event};
use crate::table::TranspositionTable;
use crate::{Budget, Verdict};

/// The nodes between restarts at first. The gap grows by a tenth of all nodes so far.
const FIRST_RESTART: u64 = 1000;
/// The most that is added at random to a priority after a restart.
const RESTART_NOISE: u32 = 350;
/// The same in a probe, so that a second try goes another way.
const PROBE_NOISE: u32 = 50;

pub struct TunedSearch {
    position: Position,
    goal: Goal,
    problem: Problem,
    start: State,
    /// Shared by the real game and the relaxations.
    table: TranspositionTable,
    real: DepthFirst<RealNode>,
    relaxed: DepthFirst<RelaxedNode>,
    schedule: ProbeSchedule,
    /// What `relaxed` is doing, while `real` waits for it.
    probe: Option<Probe>,
    nodes: u64,
    node_limit: u64,
    restart_at: u64,
    verdict: Option<Verdict>,
}

impl TunedSearch {
    /// None if it cannot play these rules, or aim at this goal.
    pub fn new(position: &Position, goal: Goal, budget: Budget) -> Option<TunedSearch> {
        let (problem, start) = Problem::for_goal(position, goal)?;
        let mut real = DepthFirst::new();
        real.start(&problem, RealNode::root(start), 0);
        Some(TunedSearch {
            position: position.clone(),
            goal,
            problem,
            start,
            table: TranspositionTable::new(budget.bytes),
            real,
            relaxed: DepthFirst::new(),
            schedule: ProbeSchedule::new(),
            probe: None,
            nodes: 0,
            node_limit: budget.nodes,
            restart_at: FIRST_RESTART,
            verdict: None,
        })
    }

    pub fn run(&mut self, slice_nodes: u64) -> Option<Verdict> {
        let pause_at = self.nodes.saturating_add(slice_nodes.max(1));
        while self.verdict.is_none() && self.nodes < pause_at {
            match self.probe.take().or_else(|| self.start_probe()) {
                Some(probe) => self.advance_probe(probe),
                None => self.advance_real(),
            }
        }
        self.verdict.clone()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn advance_real(&mut self) {
        if self.nodes >= self.restart_at {
            self.restart();
        }
        let event = self.real.advance(&self.problem, &mut self.table);
        self.on_real_event(event);
    }

    fn on_real_event(&mut self, event: Event) {
        match event {
            Event::Entered => {
                self.count_node();
                self.schedule.on_enter(self.real.depth());
            }
            Event::Left => self.schedule.on_leave(),
            Event::Won if self.real.path().all(|node| node.follows_real_order) => {
                let plays = self.real.path().filter_map(|node| node.play).collect();
                let line = line::shorten(&self.position, self.goal, &self.problem, self.start, plays);
                debug_assert!(line.is_some(), "the engine refused a line");
                self.verdict = Some(line.map_or(Verdict::Unknown, Verdict::Winnable));
            }
            Event::Won => {
                self.problem.ties = Ties::RealOutcome;
                self.restart();
            }
            Event::Lost if self.problem.ties == Ties::RealOutcome => {
                self.problem.ties = Ties::Ordered;
                self.table.clear();
                self.restart();
            }
            Event::Lost => self.verdict = Some(Verdict::Unwinnable),
        }
    }

    fn count_node(&mut self) {
        if self.nodes == self.node_limit {
            self.verdict = Some(Verdict::Unknown);
        } else {
            self.nodes += 1;
        }
    }

    /// Searches again in another order, for the wins that hide behind a bad early choice. The table keeps every loss.
    fn restart(&mut self) {
        self.real.start(&self.problem, RealNode::root(self.start), RESTART_NOISE);
        self.restart_at = self.nodes + FIRST_RESTART + self.nodes / 10;
    }

    /// Starts a probe of the deepest real state, if one is due.
    fn start_probe(&mut self) -> Option<Probe> {
        let state = &self.real.deepest()?.state;
        // With less than a packet in the back, a relaxation is hardly smaller than the real game.
        let longest_front =
            if self.problem.variant.draws_one { 0 } else { state.talon.len().saturating_sub(3) };
        let probe = self.schedule.probe_due(longest_front)?;
        self.relaxed.start(&self.problem, RelaxedNode::new(&self.problem, state, probe.front()), PROBE_NOISE);
        Some(probe)
    }

    fn advance_probe(&mut self, mut probe: Probe) {
        match self.relaxed.advance(&self.problem, &mut self.table) {
            Event::Left => self.probe = Some(probe),
            Event::Entered => {
                self.count_node();
                probe.nodes += 1;
                if probe.nodes < probe.node_limit {
                    self.probe = Some(probe);
                } else {
                    self.schedule.on_probe_end(probe);
                }
            }
            Event::Won => {
                self.relaxed.path().for_each(|node| node.store_win(&self.problem, &mut self.table));
                self.schedule.on_probe_win(probe);
            }
            Event::Lost => {
                self.schedule.on_probe_loss(probe);
                let event = self.real.leave(&self.problem, &mut self.table);
                self.on_real_event(event);
            }
        }
    }
}
