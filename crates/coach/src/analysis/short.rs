//! Winning lines that are short enough to watch.

use engine::Move;
use solver::Verdict;

use super::Verdicts;

/// A win from the position after `moves`, if that is proved winnable.
pub async fn short_win(verdicts: &Verdicts, moves: &[Move]) -> Option<Vec<Move>> {
    let Verdict::Winnable(line) = verdicts.verdict(moves).await else { return None };
    Some(line)
}
