//! One deal, under a limit on CPU time.

use std::time::Duration;

use engine::{Deal, Mode, Position};
use nix::time::ClockId;
use solver::{Budget, Search, Verdict};

pub struct Run {
    pub deal: Deal,
    pub verdict: Verdict,
    pub nodes: u64,
    /// From dealing the cards to freeing the table.
    pub time: Duration,
}

fn cpu_time() -> Duration {
    ClockId::CLOCK_THREAD_CPUTIME_ID.now().expect("a thread can read its own clock").into()
}

pub fn run(deal: Deal, mode: Mode, limit: Duration, bytes: usize) -> Run {
    let start = cpu_time();
    let mut search = Search::new(&Position::new(&deal.deck(), mode), Budget { nodes: u64::MAX, bytes });
    let verdict = loop {
        match search.run(4096) {
            _ if cpu_time() - start > limit => break Verdict::Unknown,
            Some(verdict) => break verdict,
            None => {}
        }
    };
    let nodes = search.nodes();
    drop(search);
    Run { deal, verdict, nodes, time: cpu_time() - start }
}
