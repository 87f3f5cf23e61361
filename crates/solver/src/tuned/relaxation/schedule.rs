//! When to probe a state, which is to look for a quick loss in a relaxation. Nothing here can change a verdict.
//!
//! A state is probed once the search below it has cost enough to make a probe look cheap. What is enough is learned
//! as the search goes, since in one deal the easiest relaxation cuts nearly every branch, and in the next none.

/// The relaxations, easiest first: the length of the front, and a first guess at the nodes for each loss found.
pub const LEVELS: [(u8, u64); 5] = [(0, 100), (3, 250), (6, 600), (9, 1500), (12, 4000)];
/// How many losses the first guess counts as.
const GUESS_WEIGHT: u64 = 4;
/// A probe is due when the effort below a state, times this, reaches the cost of a loss.
const LOSS_COST_RATIO: u64 = 5;

/// A probe that is due or under way.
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

/// What is known of a state on the path of the real search.
struct PathEntry {
    /// The effort when the state was entered.
    entered_at: u64,
    /// The effort at which to check again whether a probe is due.
    next_check: u64,
    /// The first of [`LEVELS`] that it is not known to win.
    level: usize,
}

/// What the probes of one level have cost and found.
struct LevelStats {
    nodes: u64,
    losses: u64,
}

pub struct ProbeSchedule {
    path: Vec<PathEntry>,
    stats: [LevelStats; LEVELS.len()],
    /// The nodes so far, less those of probes that found no loss. If those counted, each probe would bring the
    /// next one on.
    effort: u64,
}

impl ProbeSchedule {
    pub fn new() -> ProbeSchedule {
        let stats = LEVELS.map(|(_, cost)| LevelStats { nodes: cost * GUESS_WEIGHT, losses: GUESS_WEIGHT });
        ProbeSchedule { path: Vec::new(), stats, effort: 0 }
    }

    /// Notes that the real search has entered a state at this depth. The first state keeps its entry through a restart.
    pub fn on_enter(&mut self, depth: usize) {
        self.effort += 1;
        self.path.truncate(1.max(depth - 1));
        if self.path.len() < depth {
            self.path.push(PathEntry { entered_at: self.effort, next_check: 0, level: 0 });
        }
    }

    pub fn on_leave(&mut self) {
        self.path.pop();
    }

    /// The probe that is due at the deepest state, if any, with a front no longer than the one given.
    #[inline]
    pub fn probe_due(&mut self, longest_front: u8) -> Option<Probe> {
        let entry = self.path.last_mut().filter(|entry| entry.next_check <= self.effort)?;
        entry.next_check = u64::MAX;
        let (cost, level) = (entry.level..LEVELS.len())
            .filter(|&level| LEVELS[level].0 <= longest_front)
            .map(|level| (self.stats[level].nodes / self.stats[level].losses, level))
            .min()?;
        let spent = self.effort - entry.entered_at;
        if spent < cost / LOSS_COST_RATIO {
            entry.next_check = entry.entered_at + cost / LOSS_COST_RATIO;
            return None;
        }
        entry.next_check = self.effort + 1 + spent / 2;
        Some(Probe { level, nodes: 0, node_limit: 30 + spent / 2 })
    }

    pub fn on_probe_end(&mut self, probe: Probe) {
        // Starting a probe costs about as much as a node.
        self.stats[probe.level].nodes += probe.nodes + 1;
    }

    pub fn on_probe_loss(&mut self, probe: Probe) {
        self.on_probe_end(probe);
        self.stats[probe.level].losses += 1;
        self.effort += probe.nodes;
    }

    /// Every state on the path leads to the one probed, and so wins that relaxation too.
    pub fn on_probe_win(&mut self, probe: Probe) {
        self.on_probe_end(probe);
        for entry in self.path.iter_mut().rev().take_while(|entry| entry.level <= probe.level) {
            (entry.level, entry.next_check) = (probe.level + 1, 0);
        }
    }
}
