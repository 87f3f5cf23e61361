//! Judging an attempt at a goal: a puzzle, or a losing move that is tried again.

use engine::{Goal, Position};
use protocol::Prospect;
use solver::{Budget, Verdict};

use super::doom::{why_lost, why_not_up, why_stuck};
use super::obstacle::Secrecy;
use super::short::shorten;
use super::slices::solve_for_in_slices;

/// Whether the goal can still be met, spending at most `budget` on any one search.
///
/// Why a card cannot leave the reserve or go up is told of that card, and names no other that is face down in the
/// reserve. Why the game cannot be won is told as in a review.
pub async fn prospect(position: &Position, goal: Goal, budget: Budget) -> Prospect {
    match solve_for_in_slices(position, goal, budget).await {
        Verdict::Winnable(line) => Prospect::Reachable(shorten(position, goal, line).await),
        Verdict::Unwinnable => Prospect::Unreachable(match goal {
            Goal::Win | Goal::CardsUp(_) => why_lost(position, None, budget).await,
            Goal::LeaveReserve(card) => {
                Some(why_stuck(position, card, None, Secrecy::HideReserve, budget).await)
            }
            Goal::GoUp(card) => Some(why_not_up(position, card, budget).await),
        }),
        Verdict::Unknown => Prospect::Unknown,
    }
}
