//! The search for a proof. Where the rules have a relaxation, it expands a real state only once a probe has won it there.

use std::collections::HashSet;

use bitboard::{Setup, State};

use super::Progress;
use super::exhaustive::{Entered, Exhaustive};
use super::goal::PackedGoal;
use crate::table::hash;

/// The most states that are remembered as won in the relaxation.
const MOST_WINS: usize = 100_000;

pub struct Proof {
    pub real: Exhaustive,
    /// None where the rules have no relaxation.
    prober: Option<Prober>,
    /// Whether the deepest real state waits for a probe.
    is_probing: bool,
}

/// The search of the relaxation.
struct Prober {
    search: Exhaustive,
    /// Hashes will do, since a false win only spares a real state from being cut.
    wins: HashSet<u64>,
}

impl Proof {
    pub fn new(setup: &Setup, start: State, goal: PackedGoal, bytes: usize) -> Proof {
        // The probes do nearly all the work, so they get most of the memory.
        let prober = setup.relaxation(&start).map(|relaxed| Prober {
            search: Exhaustive::new(relaxed, goal, bytes / 4 * 3),
            wins: HashSet::new(),
        });
        let real = Exhaustive::new(setup.clone(), goal, if prober.is_some() { bytes / 8 } else { bytes });
        let mut proof = Proof { real, prober, is_probing: false };
        proof.restart(start);
        proof
    }

    /// Keeps every loss.
    pub fn restart(&mut self, start: State) {
        self.real.start(start);
        if let Some(prober) = &mut self.prober {
            prober.wins.clear();
        }
        self.is_probing = false;
    }

    /// Starts again for a goal that is no easier than the last.
    pub fn raise_goal(&mut self, start: State, goal: PackedGoal) {
        self.real.raise_goal(goal);
        if let Some(prober) = &mut self.prober {
            prober.search.raise_goal(goal);
        }
        self.restart(start);
    }

    pub fn is_probing_start(&self) -> bool {
        self.is_probing && self.real.path().nth(1).is_none()
    }

    /// Looks at one state.
    pub fn advance(&mut self) -> Progress {
        if self.is_probing
            && let Some(prober) = &mut self.prober
        {
            let Some(is_won) = prober.advance() else { return Progress::Expanded };
            if is_won {
                self.real.expand();
            }
            self.is_probing = false;
        }
        match (self.real.enter(), &mut self.prober) {
            (Entered::Nothing, _) => return Progress::Exhausted,
            (Entered::Goal, _) => return Progress::Found(self.real.path().copied().collect()),
            (Entered::Open(_), None) => self.real.expand(),
            (Entered::Open(state), Some(Prober { search, .. })) => {
                search.start(search.problem.setup.relaxed(&state));
                self.is_probing = true;
            }
        }
        Progress::Expanded
    }
}

impl Prober {
    /// Looks at one state. Once the probe has ended, returns whether it is won.
    fn advance(&mut self) -> Option<bool> {
        let Prober { search, wins } = self;
        match search.enter() {
            Entered::Nothing => return Some(false),
            Entered::Open(state)
                if wins.is_empty() || !wins.contains(&hash_of(&search.problem.setup, &state)) =>
            {
                search.expand();
                return None;
            }
            Entered::Open(_) | Entered::Goal => {}
        }
        if wins.len() > MOST_WINS {
            wins.clear();
        }
        wins.extend(search.path().map(|state| hash_of(&search.problem.setup, state)));
        Some(true)
    }
}

fn hash_of(setup: &Setup, state: &State) -> u64 {
    hash(state.key(setup.waste_top(state.talon)))
}
