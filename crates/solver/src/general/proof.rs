//! The search for a proof. Where the rules have a relaxation, probes go down the real search's path and cut it at the
//! first state that they lose. The real search goes on meanwhile, since a relaxation can be far larger than the real game.

use std::collections::HashSet;

use bitboard::{DeadlockTester, Setup, State};

use super::Progress;
use super::exhaustive::{Entered, Exhaustive};
use super::goal::PackedGoal;
use crate::table::hash;

/// The most states that are remembered as won in the relaxation.
const MOST_WINS: usize = 100_000;
/// While there is a probe, the real search gets one node in so many.
const REAL_SHARE: u32 = 8;
/// Where the relaxation has a front, how many cards it has at first, and how many it gains at a time.
const FIRST_FRONT: usize = 3;
const FRONT_GROWTH: usize = 3;
/// The states after which the first front is lengthened, if the start is won with it. Each later one gets twice as many.
const FIRST_PATIENCE: u64 = 10_000;

pub struct Proof {
    pub real: Exhaustive,
    /// None where the rules have no relaxation.
    prober: Option<Prober>,
}

/// The search of the relaxation.
struct Prober {
    search: Exhaustive,
    /// Hashes will do, since a false win only spares a real state from being cut.
    wins: HashSet<u64>,
    /// How many states at the start of the real path are won here. The next is the one to probe.
    cleared: usize,
    is_probing: bool,
    /// Since the real search last had a node.
    nodes: u32,
    /// How many times the front has been lengthened, and how many states have been looked at since.
    lengthenings: usize,
    states_with_this_front: u64,
}

impl Proof {
    pub fn new(setup: &Setup, start: State, goal: PackedGoal, bytes: usize) -> Proof {
        // The test for deadlocks sees which card lies on which, and so cuts more than a probe that does not.
        let is_tested = goal.is_win()
            && DeadlockTester::new(setup, &start).is_some()
            && DeadlockTester::can_judge(setup, &start);
        // The probes do nearly all the work, so they get most of the memory.
        let prober = setup.relaxation(&start, FIRST_FRONT).filter(|_| !is_tested).map(|relaxed| Prober {
            search: Exhaustive::new(relaxed, &start, goal, bytes / 4 * 3),
            wins: HashSet::new(),
            cleared: 0,
            is_probing: false,
            nodes: 0,
            lengthenings: 0,
            states_with_this_front: 0,
        });
        let real =
            Exhaustive::new(setup.clone(), &start, goal, if prober.is_some() { bytes / 8 } else { bytes });
        let mut proof = Proof { real, prober };
        proof.restart(start);
        proof
    }

    /// Keeps every loss.
    pub fn restart(&mut self, start: State) {
        self.real.start(start);
        if let Some(prober) = &mut self.prober {
            prober.wins.clear();
            prober.keep_to(0);
        }
    }

    /// Starts again for a goal that is no easier than the last.
    pub fn raise_goal(&mut self, start: State, goal: PackedGoal) {
        self.real.raise_goal(goal);
        if let Some(prober) = &mut self.prober {
            prober.search.raise_goal(goal);
        }
        self.restart(start);
    }

    /// Whether even the easiest relaxation has no win from the start yet.
    pub fn is_probing_start(&self) -> bool {
        let is_first_probe = |prober: &Prober| prober.cleared == 0 && prober.lengthenings == 0;
        self.prober.as_ref().is_some_and(|prober| prober.is_probing && is_first_probe(prober))
    }

    /// Looks at one state.
    pub fn advance(&mut self) -> Progress {
        if let Some(prober) = &mut self.prober
            && prober.cleared < self.real.depth()
            && prober.nodes + 1 < REAL_SHARE
        {
            prober.nodes += 1;
            if !prober.search.takes_node_for_tests() {
                prober.advance(&mut self.real);
            }
            return Progress::Expanded;
        }
        let unchanged = if self.real.takes_node_for_tests() {
            self.real.depth()
        } else {
            match self.real.enter() {
                Entered::Nothing => return Progress::Exhausted,
                Entered::Goal => return Progress::Found(self.real.path().copied().collect()),
                Entered::Open(_) => self.real.expand(),
            }
            self.real.depth() - 1
        };
        if let Some(prober) = &mut self.prober {
            prober.nodes = 0;
            prober.keep_to(unchanged);
        }
        Progress::Expanded
    }
}

impl Prober {
    /// Only so many states at the start of the real path are still there. A probe of another ends, and keeps its losses.
    fn keep_to(&mut self, unchanged: usize) {
        if self.cleared >= unchanged {
            (self.cleared, self.is_probing) = (unchanged, false);
        }
    }

    /// A longer front refutes more states, at a higher cost. Its probes begin again from the start.
    fn lengthen_front(&mut self, real: &Exhaustive) {
        (self.lengthenings, self.states_with_this_front) = (self.lengthenings + 1, 0);
        let front = FIRST_FRONT + FRONT_GROWTH * self.lengthenings;
        let longer = real.path().next().and_then(|start| real.problem.setup.relaxation(start, front));
        if let Some(longer) = longer.filter(|longer| *longer != self.search.problem.setup) {
            self.search.change_to(longer);
            self.wins.clear();
            self.keep_to(0);
        }
    }

    fn advance(&mut self, real: &mut Exhaustive) {
        self.states_with_this_front += 1;
        if self.cleared > 0 && self.states_with_this_front >> self.lengthenings >= FIRST_PATIENCE {
            self.lengthen_front(real);
        }
        if !self.is_probing
            && let Some(state) = real.path().nth(self.cleared)
        {
            self.search.start(self.search.problem.setup.relaxed(state));
        }
        let is_won = self.step();
        self.is_probing = is_won.is_none();
        match is_won {
            Some(true) => self.cleared += 1,
            Some(false) => real.give_up_from(self.cleared),
            None => {}
        }
    }

    /// Looks at one state. Once the probe has ended, returns whether it is won.
    fn step(&mut self) -> Option<bool> {
        let Prober { search, wins, .. } = self;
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
        if wins.try_reserve(search.depth()).is_ok() {
            wins.extend(search.path().map(|state| hash_of(&search.problem.setup, state)));
        }
        Some(true)
    }
}

fn hash_of(setup: &Setup, state: &State) -> u64 {
    hash(state.key(setup.waste_top(state.talon)))
}
