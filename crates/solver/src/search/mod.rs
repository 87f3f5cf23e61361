//! Steers the search: a walk through the real game, with restarts, and with probes into eased games.

use engine::Position;

use crate::eased::Eased;
use crate::exact::Exact;
use crate::game::{Game, State, Ties};
use crate::probes::{Probe, Probes};
use crate::table::Table;
use crate::walk::{Event, Walk};
use crate::{Budget, Verdict, line};

/// The nodes between restarts at first. The gap grows by a tenth of all nodes so far.
const FIRST_RESTART: u64 = 1000;
/// The most that chance adds to a promise after a restart.
const RESTART_NOISE: u32 = 350;
/// The same in a probe, so that a second try goes another way.
const PROBE_NOISE: u32 = 50;

/// A search in progress. How it is sliced makes no difference to its result.
pub struct Search {
    position: Position,
    game: Game,
    start: State,
    table: Table,
    exact: Walk<Exact>,
    eased: Walk<Eased>,
    probes: Probes,
    /// What `eased` is doing, while `exact` waits for it.
    probe: Option<Probe>,
    nodes: u64,
    node_limit: u64,
    restart_at: u64,
    verdict: Option<Verdict>,
}

impl Search {
    /// Allocates a few kilobytes, whatever the budget.
    pub fn new(position: &Position, budget: Budget) -> Search {
        let (game, start) = Game::new(position);
        let mut exact = Walk::new();
        exact.start(&game, Exact::first(start), 0);
        Search {
            position: position.clone(),
            game,
            start,
            table: Table::new(budget.bytes),
            exact,
            eased: Walk::new(),
            probes: Probes::new(),
            probe: None,
            nodes: 0,
            node_limit: budget.nodes,
            restart_at: FIRST_RESTART,
            verdict: None,
        }
    }

    /// Expands up to `slice_nodes` more positions, and at least one. `None` means that it must be called again.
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

    /// How many positions have been expanded so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn advance(&mut self) {
        if self.nodes >= self.restart_at {
            self.restart();
        }
        let event = self.exact.advance(&self.game, &mut self.table);
        self.follow(event);
    }

    fn follow(&mut self, event: Event) {
        match event {
            Event::Entered => {
                self.count_node();
                self.probes.entered(self.exact.depth());
            }
            Event::Left => self.probes.left(),
            Event::Won if self.exact.line().all(|exact| exact.is_real) => {
                let steps = self.exact.line().filter_map(|exact| exact.step).collect();
                let line = line::tidy(&self.position, &self.game, self.start, steps);
                debug_assert!(line.is_some(), "the engine refused a line");
                self.verdict = Some(line.map_or(Verdict::Unknown, Verdict::Winnable));
            }
            Event::Won => {
                self.game.ties = Ties::RealOutcome;
                self.restart();
            }
            Event::Lost if self.game.ties == Ties::RealOutcome => {
                self.game.ties = Ties::Ordered;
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

    /// Walks again in another order, for the wins that hide behind a bad early choice. The table keeps every loss.
    fn restart(&mut self) {
        self.exact.start(&self.game, Exact::first(self.start), RESTART_NOISE);
        self.restart_at = self.nodes + FIRST_RESTART + self.nodes / 10;
    }

    fn start_probe(&mut self) -> Option<Probe> {
        let state = &self.exact.line().next_back()?.state;
        // With less than a packet at hand, an eased game is hardly smaller than the real one.
        let longest_front = if self.game.draws_one { 0 } else { state.talon.len().saturating_sub(3) };
        let probe = self.probes.due(longest_front)?;
        self.eased.start(&self.game, Eased::new(&self.game, state, probe.front()), PROBE_NOISE);
        Some(probe)
    }

    fn advance_probe(&mut self, mut probe: Probe) {
        match self.eased.advance(&self.game, &mut self.table) {
            Event::Left => self.probe = Some(probe),
            Event::Entered => {
                self.count_node();
                probe.nodes += 1;
                if probe.nodes < probe.node_limit {
                    self.probe = Some(probe);
                } else {
                    self.probes.ended(probe);
                }
            }
            Event::Won => {
                self.eased.note_win(&mut self.table);
                self.probes.won(probe);
            }
            Event::Lost => {
                self.probes.lost(probe);
                let event = self.exact.leave(&mut self.table);
                self.follow(event);
            }
        }
    }
}
