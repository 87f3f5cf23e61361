//! Holds every shortcut against a plain search, which knows only the engine's legal moves.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use engine::{Deal, Goal, Mode, Move, Position};
use fastrand::Rng;

use crate::exact::ExactNode;
use crate::packed::{Problem, Ties};
use crate::relaxation::Relaxation;
use crate::relaxation::schedule::LEVELS;
use crate::search::depth_first::{DepthFirst, Event, Node};
use crate::search::transposition::TranspositionTable;
use crate::{Budget, Verdict, solve, solve_for};

mod general;
mod goals;

const BUDGET: Budget = Budget { nodes: 5_000, bytes: 1 << 24 };
const AMPLE: Budget = Budget { nodes: 1_000_000, ..BUDGET };
/// Whether a position is winnable, and whether it has a reserve.
const KINDS: [(bool, bool); 4] = [(true, true), (true, false), (false, true), (false, false)];

/// Every position that can follow `start`, and whether it can be won; or `None` if there are too many.
fn plain_search(start: &Position) -> Option<Vec<(Position, bool)>> {
    let mut positions = vec![start.clone()];
    let mut numbers = HashMap::from([(start.clone(), 0)]);
    let mut reached_from = vec![Vec::new()];
    for number in 0..10_000 {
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

/// The positions of a game that is won as wastefully as possible, so that many of them are all but lost, and the
/// positions beside it that the solver calls lost. Some games hoard cards in the columns, and most put off the reserve's last few.
fn reckless_game(mode: Mode, rng: &mut Rng) -> (Vec<Position>, Vec<Position>) {
    let mut position = Position::new(&Deal::new(rng.u32(1..1 << 31)).unwrap().deck(), mode);
    let (hoards, spared) = (rng.u8(..3) == 0, rng.usize(..6));
    let (mut won, mut lost) = (Vec::new(), Vec::new());
    let mut line = match solve(&position, BUDGET) {
        Verdict::Winnable(line) => line,
        Verdict::Unwinnable => return (won, vec![position]),
        Verdict::Unknown => return (won, lost),
    };
    for _ in 0..400 {
        let Some(mv) = rng.choice(position.legal_moves()) else { break };
        let next = position.after(mv).unwrap();
        if hoards && matches!(mv, Move::Up(_)) || next.reserve().len() < spared {
            continue;
        }
        match solve(&next, BUDGET) {
            Verdict::Winnable(rest) => {
                won.push(std::mem::replace(&mut position, next));
                line = rest;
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

/// The result of one search with no probes and no restarts.
fn depth_first<N: Node>(problem: &Problem, node: N) -> Option<bool> {
    let (mut search, mut table) = (DepthFirst::new(), TranspositionTable::new(BUDGET.bytes));
    search.start(problem, node, 0);
    (0..BUDGET.nodes * 4).find_map(|_| match search.advance(problem, &mut table) {
        Event::Won => Some(true),
        Event::Lost => Some(false),
        Event::Entered | Event::Left => None,
    })
}

/// One search with no probes, in which the order of the columns counts.
fn with_ordered_columns(position: &Position) -> Option<bool> {
    let (mut problem, state) = Problem::for_goal(position, Goal::Win).unwrap();
    problem.ties = Ties::Ordered;
    depth_first(&problem, ExactNode::root(state))
}

fn assert_verdict(start: &Position, goal: Goal, budget: Budget, can_be_met: bool) {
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

fn assert_no_relaxation_loses(start: &Position, goal: Goal) {
    let (problem, state) = Problem::for_goal(start, goal).unwrap();
    for (front, _) in LEVELS {
        let result = depth_first(&problem, Relaxation::new(&problem, &state, front));
        assert_ne!(result, Some(false), "{goal:?}, front {front}: {start:?}");
    }
}

fn assert_no_shortcut_loses(position: &Position) {
    assert_ne!(solve(position, BUDGET), Verdict::Unwinnable, "{position:?}");
    let (problem, state) = Problem::for_goal(position, Goal::Win).unwrap();
    assert_ne!(depth_first(&problem, ExactNode::root(state)), Some(false), "{position:?}");
    assert_no_relaxation_loses(position, Goal::Win);
}

/// Reaches positions far too large for the plain search.
fn assert_lost_without_probes(position: &Position) {
    assert_ne!(with_ordered_columns(position), Some(true), "{position:?}");
}

fn assert_decided(position: &Position, winnable: bool) {
    assert_verdict(position, Goal::Win, AMPLE, winnable);
    if winnable {
        assert_no_shortcut_loses(position);
    }
    assert_ne!(with_ordered_columns(position), Some(!winnable), "ordered: {position:?}");
}

/// A thread to each mode, since these are the slowest tests of all.
fn in_each_mode(modes: impl Iterator<Item = Mode>, test: fn(Mode)) {
    std::thread::scope(|scope| {
        for mode in modes {
            scope.spawn(move || test(mode));
        }
    });
}

fn compare_with_plain_search(mode: Mode, seeds: Range<u64>) {
    let mut compared = BTreeMap::new();
    for seed in seeds {
        let rng = &mut Rng::with_seed(seed);
        let (won, lost) = reckless_game(mode, rng);
        won.iter().step_by(3).for_each(assert_no_shortcut_loses);
        lost.iter().step_by(3).for_each(assert_lost_without_probes);
        let small = |positions: &[Position], stride| {
            positions.iter().rev().step_by(stride).map_while(plain_search).last().unwrap_or_default()
        };
        for solved in [small(&won, 12), small(&lost, 1 + lost.len() / 3)] {
            for (winnable, has_reserve) in KINDS {
                let of_kind = solved.iter().filter(|(position, won)| {
                    (*won, !position.reserve().is_empty()) == (winnable, has_reserve)
                });
                for (position, _) in rng.choose_multiple(of_kind, 25) {
                    assert_decided(position, winnable);
                    *compared.entry((winnable, has_reserve)).or_insert(0) += 1;
                }
            }
        }
    }
    eprintln!("{mode}: compared, by (winnable, has a reserve): {compared:?}");
    assert!(compared.contains_key(&(true, false)) && compared.contains_key(&(false, true)), "{mode}");
}

/// The worked example of `docs/solver.md`.
#[test]
fn a_blocked_reserve_leaves_macro_moves_in_the_real_game_and_none_in_the_relaxation() {
    fn children(problem: &Problem, node: impl Node) -> usize {
        let mut count = 0;
        node.expand(problem, node.talon().stops(0), |_, _| count += 1);
        count
    }
    let position = Position::new(&Deal::new(209).unwrap().deck(), Mode::default());
    let (problem, state) = Problem::for_goal(&position, Goal::Win).unwrap();
    assert_eq!(children(&problem, ExactNode::root(state)), 3);
    assert_eq!(children(&problem, Relaxation::new(&problem, &state, 0)), 0);
    assert_eq!(solve(&position, BUDGET), Verdict::Unwinnable);
}

#[test]
fn the_solver_agrees_with_a_plain_search_in_every_mode() {
    in_each_mode(Mode::of_canfield(), |mode| compare_with_plain_search(mode, 0..8));
}

#[test]
#[ignore = "takes minutes; run it after any change to a shortcut"]
fn the_solver_agrees_with_a_plain_search_on_many_more_games() {
    in_each_mode(Mode::of_canfield(), |mode| compare_with_plain_search(mode, 8..300));
}
