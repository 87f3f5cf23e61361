//! Which of the puzzles that can be mined are shipped, and in what order.

use deals::{Level, Puzzle};
use engine::{Deal, Goal};

use crate::mining::{Game, plays};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    LeaveReserve,
    GoUp,
    Win,
}

/// A win takes too many plays to be anything but hard.
const QUOTAS: [(Level, Kind, usize); 7] = [
    (Level::Easy, Kind::LeaveReserve, 80),
    (Level::Easy, Kind::GoUp, 40),
    (Level::Medium, Kind::LeaveReserve, 80),
    (Level::Medium, Kind::GoUp, 40),
    (Level::Hard, Kind::LeaveReserve, 50),
    (Level::Hard, Kind::GoUp, 20),
    (Level::Hard, Kind::Win, 50),
];

fn kind(goal: Goal) -> Kind {
    match goal {
        Goal::LeaveReserve(_) => Kind::LeaveReserve,
        Goal::GoUp(_) => Kind::GoUp,
        Goal::Win | Goal::CardsUp(_) => Kind::Win,
    }
}

/// Fills the quotas from deal 1 on, with at most one puzzle from each deal. The shortest come first.
pub fn collect() -> Vec<Puzzle> {
    let mut open = QUOTAS.to_vec();
    let mut puzzles = Vec::new();
    for game in (1..).map_while(Deal::new).map(Game::played) {
        let wanted =
            game.missed_goals().into_iter().filter(|&goal| open.iter().any(|quota| quota.1 == kind(goal)));
        let found = wanted.filter_map(|goal| game.puzzle(goal)).find_map(|puzzle| {
            let quota = open
                .iter()
                .position(|&(level, wanted, _)| (level, wanted) == (puzzle.level, kind(puzzle.goal)))?;
            Some((puzzle, quota))
        });
        if let Some((puzzle, quota)) = found {
            puzzles.push(puzzle);
            open[quota].2 -= 1;
            open.retain(|&(.., left)| left > 0);
        }
        if open.is_empty() {
            break;
        }
    }
    puzzles.sort_by_key(|puzzle| (puzzle.level, plays(&puzzle.solution), puzzle.solution.len()));
    puzzles
}
