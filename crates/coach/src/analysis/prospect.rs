//! Judging an attempt at a puzzle's goal.

use engine::{Goal, Move, Position};
use protocol::{Prospect, Why};
use solver::{Budget, Verdict};

use super::Verdicts;
use super::doom::{why_lost, why_not_up, why_stuck};
use super::rescue::MissedWin;
use super::short::shorten;
use super::slices::solve_for_in_slices;
use super::viewpoint::Viewpoint;

/// Whether the goal can still be met, spending at most `budget` on any one search.
///
/// Why a card cannot leave the reserve or go up is told of that card. No other is named that is face down in the reserve.
pub async fn prospect(position: &Position, goal: Goal, budget: Budget) -> Prospect {
    prospect_from(position, None, goal, budget).await
}

/// The [`prospect`] after a line. If its last move put the goal out of reach, the cause is one that this move brought about.
pub async fn prospect_after(verdicts: &Verdicts, moves: &[Move], goal: Goal) -> Prospect {
    let Some(position) = verdicts.after(moves) else { return Prospect::Unknown };
    let last = moves.split_last().and_then(|(&played, earlier)| Some((verdicts.after(earlier)?, played)));
    prospect_from(&position, last, goal, verdicts.budget).await
}

/// `last` is the position before this one, and the move between them.
async fn prospect_from(
    position: &Position,
    last: Option<(Position, Move)>,
    goal: Goal,
    budget: Budget,
) -> Prospect {
    match solve_for_in_slices(position, goal, budget).await {
        Verdict::Winnable(line) => Prospect::Reachable(shorten(position, goal, line).await),
        Verdict::Unknown => Prospect::Unknown,
        Verdict::Unwinnable => {
            let mut missed = None;
            if let Some((position, played)) = last
                && let Verdict::Winnable(line) = solve_for_in_slices(&position, goal, budget).await
            {
                missed = Some(MissedWin { line: shorten(&position, goal, line).await, position, played });
            }
            let viewpoint = Viewpoint::of_puzzle(position, goal, missed.as_ref());
            Prospect::Unreachable(why_unreachable(position, goal, &viewpoint, budget).await)
        }
    }
}

async fn why_unreachable(
    position: &Position,
    goal: Goal,
    viewpoint: &Viewpoint<'_>,
    budget: Budget,
) -> Option<Why> {
    match goal {
        Goal::Win | Goal::CardsUp(_) => why_lost(position, viewpoint, budget).await,
        Goal::LeaveReserve(card) => Some(why_stuck(position, card, viewpoint, budget).await),
        Goal::GoUp(card) => Some(why_not_up(position, card, viewpoint, budget).await),
    }
}
