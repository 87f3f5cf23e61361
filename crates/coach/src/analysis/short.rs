//! Lines that are short enough to watch.

use engine::{Goal, Move, Position};
use solver::{BeamSearch, MostUp, Verdict};

use super::Verdicts;
use super::slices::{SLICE_NODES, in_slices};

/// A few tenths of a second for a whole game.
const BEAM_WIDTH: usize = 1_500;

/// A short win from the position after `moves`, if that is proved winnable.
pub async fn short_win(verdicts: &Verdicts, moves: &[Move]) -> Option<Vec<Move>> {
    let Verdict::Winnable(line) = verdicts.verdict(moves).await else { return None };
    let line = shorten(&verdicts.after(moves)?, verdicts.goal, line).await;
    verdicts.remember_win(moves, &line);
    Some(line)
}

/// The most cards that the deal lets go up, if that is proved.
pub async fn most_up(verdicts: &Verdicts) -> Option<usize> {
    let mut search = MostUp::new(&verdicts.start, verdicts.budget);
    in_slices(|| search.run(SLICE_NODES)).await.then(|| search.best().0.into())
}

/// A line that meets the goal as `known` does, and is no longer.
pub async fn shorten(position: &Position, goal: Goal, known: Vec<Move>) -> Vec<Move> {
    let mut search = BeamSearch::new(position, goal, known, BEAM_WIDTH);
    // A node of the beam costs about twice one of the exact search.
    in_slices(|| search.run(SLICE_NODES / 2)).await
}
