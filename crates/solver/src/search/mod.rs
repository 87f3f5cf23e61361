//! The search itself: depth first, with a transposition table, a slice at a time.

pub mod depth_first;
mod driver;
pub mod transposition;

pub use depth_first::Node;
use driver::Driver;
use engine::{Goal, Position};
pub use transposition::Key;

use crate::{Budget, Verdict};

/// A search in progress. How it is sliced makes no difference to its result.
pub struct Search {
    /// None for a rule set that the solver cannot play.
    driver: Option<Driver>,
}

impl Search {
    /// Allocates a few kilobytes, whatever the budget.
    pub fn new(position: &Position, budget: Budget) -> Search {
        Search::for_goal(position, Goal::Win, budget)
    }

    /// A search that is won as soon as the goal is met.
    pub fn for_goal(position: &Position, goal: Goal, budget: Budget) -> Search {
        Search { driver: Driver::new(position, goal, budget) }
    }

    /// Expands up to `slice_nodes` more positions, and at least one. `None` means that it must be called again.
    pub fn run(&mut self, slice_nodes: u64) -> Option<Verdict> {
        match &mut self.driver {
            Some(driver) => driver.run(slice_nodes),
            None => Some(Verdict::Unknown),
        }
    }

    /// How many positions have been expanded so far.
    pub fn nodes(&self) -> u64 {
        self.driver.as_ref().map_or(0, Driver::nodes)
    }
}
