//! The beam search.

use std::collections::HashSet;

use engine::{Deal, Goal, Mode, Move, Position};
use solver::{BeamSearch, Budget, Verdict, solve_for};

const BUDGET: Budget = Budget { nodes: 20_000, bytes: 1 << 24 };

/// The first deals in which the solver meets a goal, with its lines.
fn solved(mode: Mode, goal: fn(&Position) -> Goal) -> impl Iterator<Item = (Position, Goal, Vec<Move>)> {
    (1..).filter_map(Deal::new).filter_map(move |deal| {
        let position = Position::new(&deal.deck(), mode);
        let goal = goal(&position);
        let Verdict::Winnable(line) = solve_for(&position, goal, BUDGET) else { return None };
        Some((position, goal, line))
    })
}

fn shortened(position: &Position, goal: Goal, known: &[Move], width: usize, slice: u64) -> Vec<Move> {
    let mut search = BeamSearch::new(position, goal, known.to_vec(), width);
    let line = std::iter::repeat_with(|| search.run(slice)).flatten().next().unwrap();
    let mut end = position.clone();
    end.play_all(&line).unwrap();
    assert!(goal.is_met(&end) && line.len() <= known.len(), "{position:?}");
    line
}

#[test]
fn wins_get_shorter_in_every_mode() {
    for mode in Mode::distinct().filter(|mode| mode.rules.rule_set().passes.is_none()) {
        let (mut long, mut short) = (0, 0);
        for (position, goal, line) in solved(mode, |_| Goal::Win).take(5) {
            long += line.len();
            short += shortened(&position, goal, &line, 100, u64::MAX).len();
        }
        // The relatives' search finds shorter lines to begin with.
        let most = if mode.rules.is_relative() { long } else { long * 4 / 5 };
        assert!(short < most, "{mode}: from {long} to {short}");
    }
}

#[test]
fn the_narrowest_beam_still_gives_a_win_however_it_is_sliced() {
    for (position, goal, line) in solved(Mode::default(), |_| Goal::Win).take(10) {
        for width in [0, 20] {
            let whole = shortened(&position, goal, &line, width, u64::MAX);
            assert_eq!(shortened(&position, goal, &line, width, 0), whole);
        }
    }
}

#[test]
fn a_near_goal_is_met_in_the_fewest_moves() {
    let frees_top = |position: &Position| Goal::LeaveReserve(*position.reserve().last().unwrap());
    for (position, goal, line) in solved(Mode::default(), frees_top).take(20) {
        let (mut reached, mut fewest) = (HashSet::from([position.clone()]), 0);
        while !reached.iter().any(|position| goal.is_met(position)) {
            let next = |from: Position| from.legal_moves().into_iter().map(move |mv| from.after(mv).unwrap());
            reached = reached.into_iter().flat_map(next).collect();
            fewest += 1;
        }
        assert_eq!(shortened(&position, goal, &line, 1_000, u64::MAX).len(), fewest, "{position:?}");
    }
}
