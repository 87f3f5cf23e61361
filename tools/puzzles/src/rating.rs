//! A puzzle's rating: the one at which the simulated solvers would be expected to solve it as often as they do.

use deals::{Aim, Puzzle, RATING_STEP, expected_score};
use engine::{Goal, Move, Pile, Position};
use oorandom::Rand32;
use protocol::Attempt;

use crate::referee::Referee;
use crate::solvers::{SOLVERS, Solver};

pub const LOWEST: u16 = 400;
/// That of a puzzle which no solver solves.
pub const HIGHEST: u16 = 2400;

const TRIES_OF_EACH_SOLVER: u64 = 8;

/// The same every time. `referee` is for this puzzle, and is asked only if the aim is a better play.
pub fn rating(puzzle: &Puzzle, start: &Position, referee: &mut Referee) -> u16 {
    let mut solved = 0.0;
    for solver in &SOLVERS {
        for number in 0..TRIES_OF_EACH_SOLVER {
            let seed = u64::from(puzzle.deal.number()) << 32 | u64::from(solver.rating) << 16 | number;
            let line = solution_by(solver, puzzle, start, referee, &mut Rand32::new(seed));
            solved += line.map_or(0.0, |line| solver.patience(&line));
        }
    }
    let expected = |rating: u16| {
        let shares = SOLVERS.iter().map(|solver| expected_score(solver.rating.into(), rating.into()));
        shares.sum::<f32>() * TRIES_OF_EACH_SOLVER as f32
    };
    (LOWEST..HIGHEST).step_by(RATING_STEP.into()).find(|&at| expected(at) <= solved).unwrap_or(HIGHEST)
}

/// None if its try fails.
fn solution_by(
    solver: &Solver,
    puzzle: &Puzzle,
    start: &Position,
    referee: &mut Referee,
    random: &mut Rand32,
) -> Option<Vec<Move>> {
    // With no goal given, it heads for the next reserve card, as the hints do.
    let goal = match puzzle.aim {
        Aim::Goal(goal) => goal,
        Aim::BetterPlay => start.top(Pile::Reserve).map_or(Goal::Win, Goal::LeaveReserve),
    };
    let (mut position, mut tried) = (start.clone(), Vec::new());
    // No play can be undone under the classic rules, so this ends.
    loop {
        let plan = solver.plan(&position, goal, tried.is_empty().then_some(puzzle.tempting), random);
        if plan.is_empty() {
            return None;
        }
        for step in plan {
            tried.extend(step.moves());
            position = step.after;
            let attempt = match puzzle.aim {
                Aim::Goal(_) if goal.is_met(&position) => Attempt::Good,
                Aim::Goal(_) => Attempt::Open,
                Aim::BetterPlay => referee.judge(&tried),
            };
            if attempt != Attempt::Open {
                return (attempt == Attempt::Good).then_some(tried);
            }
        }
    }
}
