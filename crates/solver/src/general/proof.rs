//! The exhaustive search, which expands a state only if a probe wins it in the relaxation.

use std::collections::HashSet;

use bitboard::{Setup, State};

use super::Progress;
use super::exhaustive::Exhaustive;
use super::goal::PackedGoal;
use crate::search::transposition::hash;

/// The most states that are remembered as won in the relaxation.
const MOST_WINS: usize = 100_000;

pub struct Proof {
    pub real: Exhaustive,
    /// None where the rules have no relaxation.
    prober: Option<Prober>,
    /// The real state that is being probed.
    probed: Option<State>,
}

struct Prober {
    setup: Setup,
    search: Exhaustive,
    /// Hashes will do, since a false win only spares a real state from being cut.
    wins: HashSet<u64>,
}

impl Proof {
    pub fn new(setup: &Setup, start: &State, bytes: usize) -> Proof {
        // The probes do nearly all the work.
        let for_probes = bytes / 4 * 3;
        let prober = setup.relaxation(start).map(|setup| Prober {
            setup,
            search: Exhaustive::new(for_probes),
            wins: HashSet::new(),
        });
        let real = Exhaustive::new(if prober.is_some() { bytes / 8 } else { bytes });
        Proof { real, prober, probed: None }
    }

    /// Keeps every loss from earlier starts, so the goal must be no easier than it was.
    pub fn start(&mut self, setup: &Setup, state: State) {
        self.real.start(setup, state);
        self.prober.iter_mut().for_each(|prober| prober.wins.clear());
        self.probed = None;
    }

    pub fn is_at_first_probe(&self) -> bool {
        self.probed.is_some() && self.real.path().nth(1).is_none()
    }

    /// Looks at one state.
    pub fn advance(&mut self, setup: &Setup, target: PackedGoal) -> Progress {
        if let (Some(state), Some(prober)) = (self.probed, &mut self.prober) {
            match prober.advance(target) {
                Some(true) => self.real.expand(setup, &state),
                Some(false) => {}
                None => return Progress::Expanded,
            }
            self.probed = None;
        }
        let Some(state) = self.real.enter(setup) else { return Progress::Exhausted };
        match &mut self.prober {
            _ if target.is_met(&state) => return Progress::Found(self.real.path().copied().collect()),
            Some(prober) => {
                prober.search.start(&prober.setup, prober.setup.relaxed(&state));
                self.probed = Some(state);
            }
            None => self.real.expand(setup, &state),
        }
        Progress::Expanded
    }
}

impl Prober {
    /// Looks at one state, and tells whether the probe is won once that is known.
    fn advance(&mut self, target: PackedGoal) -> Option<bool> {
        let Some(state) = self.search.enter(&self.setup) else { return Some(false) };
        let name = |state: &State| hash(state.key(self.setup.waste_top(state.talon)));
        if target.is_met(&state) || !self.wins.is_empty() && self.wins.contains(&name(&state)) {
            if self.wins.len() > MOST_WINS {
                self.wins.clear();
            }
            self.wins.extend(self.search.path().map(name));
            return Some(true);
        }
        self.search.expand(&self.setup, &state);
        None
    }
}
