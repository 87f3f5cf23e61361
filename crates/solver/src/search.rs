//! A search by whichever solver can play the rules.

use engine::{Goal, Position};

use crate::general::GeneralSearch;
use crate::tuned::TunedSearch;
use crate::{Budget, Verdict};

/// A search in progress. How it is sliced makes no difference to its result.
pub struct Search(Solver);

enum Solver {
    Tuned(Box<TunedSearch>),
    General(Box<GeneralSearch>),
    /// Neither can play the rule set.
    None,
}

impl Search {
    /// Allocates a few kilobytes, whatever the budget.
    pub fn new(position: &Position, budget: Budget) -> Search {
        Search::for_goal(position, Goal::Win, budget)
    }

    /// A search that is won as soon as the goal is met.
    pub fn for_goal(position: &Position, goal: Goal, budget: Budget) -> Search {
        let tuned = TunedSearch::new(position, goal, budget).map(Box::new).map(Solver::Tuned);
        let general = || GeneralSearch::new(position, goal, budget).map(Box::new).map(Solver::General);
        Search(tuned.or_else(general).unwrap_or(Solver::None))
    }

    /// Expands up to `slice_nodes` more positions, and at least one. `None` means that it must be called again.
    pub fn run(&mut self, slice_nodes: u64) -> Option<Verdict> {
        match &mut self.0 {
            Solver::Tuned(search) => search.run(slice_nodes),
            Solver::General(search) => search.run(slice_nodes),
            Solver::None => Some(Verdict::Unknown),
        }
    }

    /// How many positions have been expanded so far.
    pub fn nodes(&self) -> u64 {
        match &self.0 {
            Solver::Tuned(search) => search.nodes(),
            Solver::General(search) => search.nodes(),
            Solver::None => 0,
        }
    }
}
