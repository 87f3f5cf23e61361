//! Drives the search of the real game, with restarts, and with probes into relaxations.

use engine::{Goal, Position};

use super::depth_first::{DepthFirst, Event};
use super::transposition::TranspositionTable;
use crate::exact::{ExactNode, line};
use crate::packed::{Problem, State, Ties};
use crate::relaxation::Relaxation;
use crate::relaxation::schedule::{Probe, ProbeSchedule};
use crate::{Budget, Verdict};

/// The nodes between restarts at first. The gap grows by a tenth of all nodes so far.
const FIRST_RESTART: u64 = 1000;
/// The most that noise adds to a priority after a restart.
const RESTART_NOISE: u32 = 350;
/// The same in a probe, so that a second try goes another way.
const PROBE_NOISE: u32 = 50;

pub struct Driver {
    position: Position,
    goal: Goal,
    problem: Problem,
    start: State,
    table: TranspositionTable,
    exact: DepthFirst<ExactNode>,
    relaxation: DepthFirst<Relaxation>,
    schedule: ProbeSchedule,
    /// What `relaxation` is doing, while `exact` waits for it.
    probe: Option<Probe>,
    nodes: u64,
    node_limit: u64,
    restart_at: u64,
    verdict: Option<Verdict>,
}

impl Driver {
    /// None if the solver cannot play these rules.
    pub fn new(position: &Position, goal: Goal, budget: Budget) -> Option<Driver> {
        let (problem, start) = Problem::for_goal(position, goal)?;
        let mut exact = DepthFirst::new();
        exact.start(&problem, ExactNode::root(start), 0);
        Some(Driver {
            position: position.clone(),
            goal,
            problem,
            start,
            table: TranspositionTable::new(budget.bytes),
            exact,
            relaxation: DepthFirst::new(),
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
                None => self.advance(),
            }
        }
        self.verdict.clone()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn advance(&mut self) {
        if self.nodes >= self.restart_at {
            self.restart();
        }
        let event = self.exact.advance(&self.problem, &mut self.table);
        self.follow(event);
    }

    fn follow(&mut self, event: Event) {
        match event {
            Event::Entered => {
                self.count_node();
                self.schedule.entered(self.exact.depth());
            }
            Event::Left => self.schedule.left(),
            Event::Won if self.exact.path().all(|exact| exact.is_real) => {
                let macro_moves = self.exact.path().filter_map(|exact| exact.macro_move).collect();
                let line = line::shorten(&self.position, self.goal, &self.problem, self.start, macro_moves);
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

    /// Searches again in another order, for the wins that hide behind a bad early choice. The table
    /// keeps every loss.
    fn restart(&mut self) {
        self.exact.start(&self.problem, ExactNode::root(self.start), RESTART_NOISE);
        self.restart_at = self.nodes + FIRST_RESTART + self.nodes / 10;
    }

    fn start_probe(&mut self) -> Option<Probe> {
        let state = &self.exact.path().next_back()?.state;
        // With less than a packet at hand, a relaxation is hardly smaller than the real game.
        let longest_front =
            if self.problem.variant.draws_one { 0 } else { state.talon.len().saturating_sub(3) };
        let probe = self.schedule.due(longest_front)?;
        self.relaxation.start(
            &self.problem,
            Relaxation::new(&self.problem, state, probe.front()),
            PROBE_NOISE,
        );
        Some(probe)
    }

    fn advance_probe(&mut self, mut probe: Probe) {
        match self.relaxation.advance(&self.problem, &mut self.table) {
            Event::Left => self.probe = Some(probe),
            Event::Entered => {
                self.count_node();
                probe.nodes += 1;
                if probe.nodes < probe.node_limit {
                    self.probe = Some(probe);
                } else {
                    self.schedule.ended(probe);
                }
            }
            Event::Won => {
                self.relaxation.store_win(&mut self.table);
                self.schedule.won(probe);
            }
            Event::Lost => {
                self.schedule.lost(probe);
                let event = self.exact.leave(&mut self.table);
                self.follow(event);
            }
        }
    }
}
