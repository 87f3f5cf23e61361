//! Holds the shortcuts of both solvers against a plain search, which knows only the engine's legal moves.

mod general;
mod tuned;

use std::ops::Range;

use engine::{Deal, Goal, Mode, Move, Position};
use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::{Budget, Verdict, solve, solve_for};

const BUDGET: Budget = Budget { nodes: 5_000, bytes: 1 << 24 };
const AMPLE: Budget = Budget { nodes: 1_000_000, ..BUDGET };
/// Too little memory for a beam, so that the general solver's search for a proof has to find each win too.
pub const WITHOUT_BEAMS: Budget = Budget { bytes: 40_000, ..AMPLE };

/// How much a test compares.
struct Scope {
    seeds: Range<u64>,
    /// Beyond this, the plain search gives up.
    most_positions: usize,
}

/// Every position that can follow `start`, and whether it can be won; or `None` if there are too many.
fn plain_search(start: &Position, scope: &Scope) -> Option<Vec<(Position, bool)>> {
    let mut positions = vec![start.clone()];
    let mut numbers = FxHashMap::from_iter([(start.clone(), 0)]);
    let mut reached_from = vec![Vec::new()];
    for number in 0..scope.most_positions {
        let Some(position) = positions.get(number).cloned() else {
            let mut winnable = vec![false; positions.len()];
            let mut found: Vec<usize> = (0..positions.len()).filter(|&n| positions[n].is_won()).collect();
            while let Some(number) = found.pop() {
                winnable[number] = true;
                found.append(&mut reached_from[number]);
            }
            return Some(positions.into_iter().zip(winnable).collect());
        };
        for mv in position.legal_moves() {
            let next = *numbers.entry(position.after(mv).unwrap()).or_insert_with_key(|next| {
                positions.push(next.clone());
                reached_from.push(Vec::new());
                positions.len() - 1
            });
            reached_from[next].push(number);
        }
    }
    None
}

/// The plain search of the earliest of every `stride`th position that is small enough, going back from the last.
fn largest_plain_search(positions: &[Position], stride: usize, scope: &Scope) -> Vec<(Position, bool)> {
    positions
        .iter()
        .rev()
        .step_by(stride)
        .map_while(|start| plain_search(start, scope))
        .last()
        .unwrap_or_default()
}

fn any_deal(mode: Mode, rng: &mut Rng) -> Position {
    Position::new(&Deal::new(rng.u32(1..1 << 31)).unwrap().deck(), mode)
}

/// The positions of a game that is won as wastefully as possible, so that many of them are all but lost, and the
/// positions beside it that the solver calls lost. Some games hoard cards in the columns, and most put off the reserve's
/// last few.
pub fn reckless_game(mut position: Position, rng: &mut Rng) -> (Vec<Position>, Vec<Position>) {
    let (hoards, spared) = (rng.u8(..3) == 0, rng.usize(..6));
    let (mut won, mut lost) = (Vec::new(), Vec::new());
    let mut line = match solve(&position, BUDGET) {
        Verdict::Winnable(line) => line,
        Verdict::Unwinnable => return (won, vec![position]),
        Verdict::Unknown => return (won, lost),
    };
    let mut untried = position.legal_moves();
    for _ in 0..400 {
        if untried.is_empty() {
            break;
        }
        let mv = untried.swap_remove(rng.usize(..untried.len()));
        let next = position.after(mv).unwrap();
        if hoards && matches!(mv, Move::Up(_)) || next.reserve().len() < spared {
            continue;
        }
        let known = line.strip_prefix(&[mv]).map(|rest| Verdict::Winnable(rest.to_vec()));
        match known.unwrap_or_else(|| solve(&next, BUDGET)) {
            Verdict::Winnable(rest) => {
                won.push(std::mem::replace(&mut position, next));
                (line, untried) = (rest, position.legal_moves());
            }
            Verdict::Unwinnable => lost.push(next),
            Verdict::Unknown => {}
        }
    }
    for mv in line {
        won.push(position.clone());
        position.play(mv).unwrap();
    }
    (won, lost)
}

#[track_caller]
pub fn assert_verdict(start: &Position, goal: Goal, budget: Budget, can_be_met: bool) {
    match solve_for(start, goal, budget) {
        Verdict::Winnable(line) if can_be_met => {
            let mut end = start.clone();
            end.play_all(&line).unwrap();
            assert!(goal.is_met(&end));
        }
        Verdict::Unwinnable if !can_be_met => {}
        verdict => panic!("{goal:?} is {verdict:?}: {start:?}"),
    }
}

/// A thread to each mode, since these are the slowest tests.
fn in_each_mode(modes: impl Iterator<Item = Mode>, test: fn(Mode)) {
    std::thread::scope(|scope| {
        for mode in modes {
            scope.spawn(move || test(mode));
        }
    });
}
