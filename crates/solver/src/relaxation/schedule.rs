//! When to *probe* a state: to look for a quick loss in an eased game. Nothing here can change a verdict.
//!
//! A state is probed once the search below it has cost enough to make a probe look cheap. What is enough is learned
//! as the search goes, since in one deal the easiest game cuts off nearly everything and in the next it never does.

/// The eased games, easiest first: the length of the front, and a first guess at the nodes for each loss found.
pub const LEVELS: [(u8, u64); 5] = [(0, 100), (3, 250), (6, 600), (9, 1500), (12, 4000)];
/// How many losses the first guess counts as.
const GUESS_WEIGHT: u64 = 4;
/// A probe is due when the effort below a state, times this, reaches the price of a loss.
const EAGERNESS: u64 = 5;

/// A probe that is due.
#[derive(Clone, Copy)]
pub struct Probe {
    level: usize,
    pub nodes: u64,
    pub node_limit: u64,
}

impl Probe {
    pub fn front(&self) -> u8 {
        LEVELS[self.level].0
    }
}

/// What is known of a state on the line of the exact walk.
struct Watch {
    /// The effort when the state was entered.
    since: u64,
    /// The effort at which to think of probing it.
    next_look: u64,
    /// The first of [`LEVELS`] that it is not known to win.
    level: usize,
}

/// What the probes of one level have cost and found.
struct Record {
    nodes: u64,
    losses: u64,
}

pub struct Probes {
    watches: Vec<Watch>,
    records: [Record; LEVELS.len()],
    /// The nodes so far, less those of probes that found no loss. Counting those would let probes feed on each other.
    effort: u64,
}

impl Probes {
    pub fn new() -> Probes {
        let records = LEVELS.map(|(_, price)| Record { nodes: price * GUESS_WEIGHT, losses: GUESS_WEIGHT });
        Probes { watches: Vec::new(), records, effort: 0 }
    }

    /// Follows the exact walk to a new state at this depth. The first state keeps its watch through a restart.
    pub fn entered(&mut self, depth: usize) {
        self.effort += 1;
        self.watches.truncate(1.max(depth - 1));
        if self.watches.len() < depth {
            self.watches.push(Watch { since: self.effort, next_look: 0, level: 0 });
        }
    }

    pub fn left(&mut self) {
        self.watches.pop();
    }

    /// The probe that the deepest state has earned, if any, with a front no longer than the one given.
    pub fn due(&mut self, longest_front: u8) -> Option<Probe> {
        let watch = self.watches.last_mut().filter(|watch| watch.next_look <= self.effort)?;
        watch.next_look = u64::MAX;
        let (price, level) = (watch.level..LEVELS.len())
            .filter(|&level| LEVELS[level].0 <= longest_front)
            .map(|level| (self.records[level].nodes / self.records[level].losses, level))
            .min()?;
        let spent = self.effort - watch.since;
        if spent < price / EAGERNESS {
            watch.next_look = watch.since + price / EAGERNESS;
            return None;
        }
        watch.next_look = self.effort + 1 + spent / 2;
        Some(Probe { level, nodes: 0, node_limit: 30 + spent / 2 })
    }

    pub fn ended(&mut self, probe: Probe) {
        // Starting a probe costs about as much as a node.
        self.records[probe.level].nodes += probe.nodes + 1;
    }

    pub fn lost(&mut self, probe: Probe) {
        self.ended(probe);
        self.records[probe.level].losses += 1;
        self.effort += probe.nodes;
    }

    /// Every state above the one probed leads to it, and so wins that game too.
    pub fn won(&mut self, probe: Probe) {
        self.ended(probe);
        for watch in self.watches.iter_mut().rev().take_while(|watch| watch.level <= probe.level) {
            (watch.level, watch.next_look) = (probe.level + 1, 0);
        }
    }
}
