//! Judging an attempt at a goal.

use engine::{Goal, Position};
use protocol::Prospect;
use solver::{Budget, Verdict};

use super::slices::solve_in_slices;

/// Whether the goal can still be met.
pub async fn prospect(position: &Position, goal: Goal, budget: Budget) -> Prospect {
    match solve_in_slices(position, budget).await {
        Verdict::Winnable(line) => Prospect::Reachable(line),
        Verdict::Unwinnable if goal == Goal::Win => Prospect::Unreachable(None),
        Verdict::Unwinnable | Verdict::Unknown => Prospect::Unknown,
    }
}
