//! The search itself: depth first, with a transposition table, a slice at a time.

pub mod depth_first;
mod driver;
pub mod transposition;

pub use depth_first::Node;
use driver::Driver;
use engine::{Goal, Position};
pub use transposition::Key;

use crate::general::GeneralSearch;
use crate::{Budget, Verdict};

/// A search in progress. How it is sliced makes no difference to its result.
pub struct Search(Method);

enum Method {
    Tuned(Box<Driver>),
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
        let tuned = Driver::new(position, goal, budget).map(Box::new).map(Method::Tuned);
        let general = || GeneralSearch::new(position, goal, budget).map(Box::new).map(Method::General);
        Search(tuned.or_else(general).unwrap_or(Method::None))
    }

    /// Expands up to `slice_nodes` more positions, and at least one. `None` means that it must be called again.
    pub fn run(&mut self, slice_nodes: u64) -> Option<Verdict> {
        match &mut self.0 {
            Method::Tuned(driver) => driver.run(slice_nodes),
            Method::General(search) => search.run(slice_nodes),
            Method::None => Some(Verdict::Unknown),
        }
    }

    /// How many positions have been expanded so far.
    pub fn nodes(&self) -> u64 {
        match &self.0 {
            Method::Tuned(driver) => driver.nodes(),
            Method::General(search) => search.nodes(),
            Method::None => 0,
        }
    }
}
