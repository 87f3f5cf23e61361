//! Steers the search: when to start afresh, and when to try an eased game in the hope of a quick loss.

use engine::Position;

use crate::eased::Eased;
use crate::exact::Exact;
use crate::game::{Game, State, Ties};
use crate::table::Table;
use crate::walk::{Event, Walk};
use crate::{Budget, Verdict, line};

/// The eased games from the easiest on: the length of the front, and the effort below a state that earns a probe.
const LEVELS: [(u8, u64); 5] = [(0, 20), (3, 50), (6, 125), (9, 300), (12, 800)];
/// The nodes between restarts at first. The gap grows by a tenth of all nodes so far.
const FIRST_RESTART: u64 = 1000;
/// The most that chance adds to a promise: after a restart, and in a probe.
const RESTART_NOISE: u32 = 350;
const PROBE_NOISE: u32 = 50;

/// What is known of a state on the line of the exact walk.
#[derive(Clone, Copy)]
struct Watch {
    /// The effort when the state was entered.
    since: u64,
    /// The effort at which to think of probing it.
    next_look: u64,
    /// The first of [`LEVELS`] that it is not known to win.
    level: usize,
}

/// A walk through an eased game, from the deepest state of the exact walk.
#[derive(Clone, Copy)]
struct Probe {
    started_at: u64,
    deadline: u64,
}

/// A search in progress. How it is sliced makes no difference to its result.
pub struct Search {
    position: Position,
    game: Game,
    start: State,
    table: Table,
    exact: Walk<Exact>,
    watches: Vec<Watch>,
    eased: Walk<Eased>,
    probe: Option<Probe>,
    nodes: u64,
    node_limit: u64,
    /// The nodes, less those of probes that proved no loss. Counting those would let probes feed on each other.
    effort: u64,
    restart_at: u64,
    verdict: Option<Verdict>,
}

impl Search {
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
            watches: Vec::new(),
            eased: Walk::new(),
            probe: None,
            nodes: 0,
            node_limit: budget.nodes,
            effort: 0,
            restart_at: FIRST_RESTART,
            verdict: None,
        }
    }

    /// Expands up to `slice_nodes` more positions, and at least one. `None` means that it must be called again.
    pub fn run(&mut self, slice_nodes: u64) -> Option<Verdict> {
        let pause_at = self.nodes.saturating_add(slice_nodes.max(1));
        while self.verdict.is_none() && self.nodes < pause_at {
            match self.probe {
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
        if self.watches.last().is_some_and(|watch| self.effort >= watch.next_look) {
            return self.consider_probe();
        }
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
                self.effort += 1;
                // The first state keeps its watch through a restart.
                if self.watches.len() < self.exact.depth() {
                    self.watches.push(Watch {
                        since: self.effort,
                        next_look: self.effort + LEVELS[0].1,
                        level: 0,
                    });
                }
            }
            Event::Left => _ = self.watches.pop(),
            Event::Won => self.conclude_win(),
            Event::Lost if self.game.ties == Ties::RealOutcome => {
                self.table.clear();
                self.start_over(Ties::Ordered);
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
        self.watches.truncate(1);
        self.restart_at = self.nodes + FIRST_RESTART + self.nodes / 10;
    }

    fn start_over(&mut self, ties: Ties) {
        self.game.ties = ties;
        self.watches.clear();
        self.restart();
    }

    fn conclude_win(&mut self) {
        if self.exact.line().all(|exact| exact.is_real) {
            let steps = self.exact.line().filter_map(|exact| exact.step).collect();
            let line = line::tidy(&self.position, &self.game, self.start, steps);
            debug_assert!(line.is_some(), "the engine refused a line");
            self.verdict = Some(line.map_or(Verdict::Unknown, Verdict::Winnable));
        } else {
            self.start_over(Ties::RealOutcome);
        }
    }

    fn consider_probe(&mut self) {
        let (Some(watch), Some(Exact { state, .. })) =
            (self.watches.last_mut(), self.exact.line().next_back())
        else {
            return;
        };
        let worthwhile =
            |&&(front, _): &&(u8, u64)| front == 0 || !self.game.draws_one && front + 3 <= state.talon.len();
        let spent = self.effort - watch.since;
        match LEVELS.get(watch.level).filter(worthwhile) {
            None => watch.next_look = u64::MAX,
            Some(&(_, due)) if spent < due => watch.next_look = watch.since + due,
            Some(&(front, _)) => {
                watch.next_look = self.effort + spent / 2;
                self.eased.start(&self.game, Eased::new(&self.game, state, front), PROBE_NOISE);
                self.probe =
                    Some(Probe { started_at: self.nodes, deadline: self.nodes + 10 + spent * 3 / 5 });
            }
        }
    }

    fn advance_probe(&mut self, probe: Probe) {
        match self.eased.advance(&self.game, &mut self.table) {
            Event::Left => {}
            Event::Entered => {
                self.count_node();
                self.probe = (self.nodes < probe.deadline).then_some(probe);
            }
            Event::Lost => {
                self.probe = None;
                self.effort += self.nodes - probe.started_at;
                let event = self.exact.leave(&mut self.table);
                self.follow(event);
            }
            Event::Won => {
                self.probe = None;
                self.eased.note_win(&mut self.table);
                // Every state above leads here, and so wins that game too.
                let level = self.watches.last().map_or(0, |watch| watch.level) + 1;
                for watch in self.watches.iter_mut().filter(|watch| watch.level < level) {
                    *watch = Watch { level, next_look: 0, ..*watch };
                }
            }
        }
    }
}
