//! Holds the tuned solver's verdicts, goals and surveys against the plain search.

use std::collections::BTreeMap;

use engine::{Card, Deal, Goal, Mode, Pile, Position};
use fastrand::Rng;

use super::{
    AMPLE, BUDGET, Scope, any_deal, assert_verdict, in_each_mode, largest_plain_search, plain_search,
    reckless_game,
};
use crate::depth_first::{DepthFirst, Event, Node};
use crate::table::TranspositionTable;
use crate::tuned::packed::{Problem, StopSet, Ties};
use crate::tuned::real::RealNode;
use crate::tuned::relaxation::RelaxedNode;
use crate::tuned::relaxation::schedule::LEVELS;
use crate::{Spot, Survey, Verdict, Whereabouts, solve};

/// Whether a position is winnable, and whether it has a reserve.
const KINDS: [(bool, bool); 4] = [(true, true), (true, false), (false, true), (false, false)];

/// The result of one search with no probes and no restarts.
fn depth_first(problem: &Problem, node: impl Node<Game = Problem>) -> Option<bool> {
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
    depth_first(&problem, RealNode::root(state))
}

fn assert_no_relaxation_loses(start: &Position, goal: Goal) {
    let (problem, state) = Problem::for_goal(start, goal).unwrap();
    for (front, _) in LEVELS {
        let result = depth_first(&problem, RelaxedNode::new(&problem, &state, front));
        assert_ne!(result, Some(false), "{goal:?}, front {front}: {start:?}");
    }
}

fn assert_no_shortcut_loses(position: &Position) {
    assert_ne!(solve(position, BUDGET), Verdict::Unwinnable, "{position:?}");
    let (problem, state) = Problem::for_goal(position, Goal::Win).unwrap();
    assert_ne!(depth_first(&problem, RealNode::root(state)), Some(false), "{position:?}");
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

/// Returns whether the goal can be met.
fn assert_goal_decided(start: &Position, reached: &[Position], goal: Goal) -> bool {
    let can_be_met = reached.iter().any(|position| goal.is_met(position));
    assert_verdict(start, goal, AMPLE, can_be_met);
    if can_be_met {
        assert_no_relaxation_loses(start, goal);
    }
    can_be_met
}

fn assert_listed(position: &Position, whereabouts: &Whereabouts) {
    let check = |cards: &[Card], spot| {
        for &card in cards {
            assert!(whereabouts.of(card).contains(&spot), "{card} is {spot:?}: {position:?}");
        }
    };
    check(position.reserve(), Spot::Reserve);
    check(position.talon(), Spot::Talon);
    check(position.top(Pile::Waste).as_slice(), Spot::WasteTop);
    for column in position.columns() {
        check(position.top(Pile::Column(column)).as_slice(), Spot::Uncovered);
        position.column(column).windows(2).for_each(|pair| check(&pair[..1], Spot::Under(pair[1])));
    }
    for suit in engine::Suit::ALL {
        check(position.top(Pile::Foundation(suit)).as_slice(), Spot::Up);
    }
}

/// How many of each sort of case were compared, to show that none is missing.
#[derive(Debug, Default)]
struct Compared {
    /// By the [`KINDS`].
    positions: BTreeMap<(bool, bool), usize>,
    goals_met: usize,
    goals_missed: usize,
}

impl Compared {
    fn has_each_sort(&self) -> bool {
        [(true, false), (false, true)].iter().all(|kind| self.positions.contains_key(kind))
            && self.goals_met > 0
            && self.goals_missed > 0
    }
}

fn compare_verdicts(
    won: &[Position],
    lost: &[Position],
    scope: &Scope,
    rng: &mut Rng,
    compared: &mut Compared,
) {
    won.iter().step_by(3).for_each(assert_no_shortcut_loses);
    lost.iter().step_by(3).for_each(assert_lost_without_probes);
    for solved in
        [largest_plain_search(won, 12, scope), largest_plain_search(lost, 1 + lost.len() / 3, scope)]
    {
        for kind in KINDS {
            let of_kind = solved
                .iter()
                .filter(|(position, winnable)| (*winnable, !position.reserve().is_empty()) == kind);
            for (position, winnable) in rng.choose_multiple(of_kind, 25) {
                assert_decided(position, *winnable);
                *compared.positions.entry(kind).or_default() += 1;
            }
        }
    }
}

fn compare_goals_and_survey(start: &Position, scope: &Scope, rng: &mut Rng, compared: &mut Compared) {
    let Some(reached) = plain_search(start, scope) else { return };
    let reached: Vec<Position> = reached.into_iter().map(|(position, _)| position).collect();
    let leaving = start.reserve().iter().map(|&card| Goal::LeaveReserve(card));
    let goals = leaving.chain(Card::all().map(Goal::GoUp)).filter(|goal| !goal.is_met(start));
    let (within_reach, beyond): (Vec<Goal>, Vec<Goal>) =
        goals.partition(|&goal| assert_goal_decided(start, &reached, goal));
    compared.goals_met += within_reach.len();
    compared.goals_missed += beyond.len();

    let milestone = rng.choice(within_reach);
    let findings = Survey::new(start, milestone, BUDGET.bytes).unwrap().run(u64::MAX).unwrap();
    for position in &reached {
        assert_listed(position, &findings.from_now);
        if milestone.is_none_or(|goal| goal.is_met(position)) {
            assert_listed(position, &findings.from_milestone);
        }
    }
}

/// Goes on past the last seed until it has compared some of each sort.
fn compare_with_plain_search(mode: Mode, scope: &Scope) {
    let mut compared = Compared::default();
    for seed in scope.seeds.start.. {
        if seed >= scope.seeds.end && compared.has_each_sort() {
            break;
        }
        let rng = &mut Rng::with_seed(seed);
        let (won, lost) = reckless_game(any_deal(mode, rng), rng);
        compare_verdicts(&won, &lost, scope, rng, &mut compared);
        for late in won.iter().rev().step_by(12).take(2).chain(lost.iter().rev().step_by(4).take(3)) {
            compare_goals_and_survey(late, scope, rng, &mut compared);
        }
    }
    eprintln!("{mode}: {compared:?}");
}

/// The worked example of `docs/solver.md`.
#[test]
fn a_blocked_reserve_leaves_plays_in_the_real_game_and_none_in_the_relaxation() {
    fn children(problem: &Problem, node: impl Node<Game = Problem, Untried = StopSet>) -> usize {
        let mut count = 0;
        node.expand(problem, StopSet::ALL, |_, _| count += 1);
        count
    }
    let position = Position::new(&Deal::new(209).unwrap().deck(), Mode::default());
    let (problem, state) = Problem::for_goal(&position, Goal::Win).unwrap();
    assert_eq!(children(&problem, RealNode::root(state)), 3);
    assert_eq!(children(&problem, RelaxedNode::new(&problem, &state, 0)), 0);
    assert_eq!(solve(&position, BUDGET), Verdict::Unwinnable);
}

#[test]
fn the_tuned_solver_agrees_with_a_plain_search_in_every_mode() {
    in_each_mode(Mode::of_canfield(), |mode| {
        compare_with_plain_search(mode, &Scope { seeds: 0..8, most_positions: 10_000 })
    });
}

#[test]
#[ignore = "takes minutes; run it after any change to a shortcut"]
fn the_tuned_solver_agrees_with_a_plain_search_on_many_more_games() {
    in_each_mode(Mode::of_canfield(), |mode| {
        compare_with_plain_search(mode, &Scope { seeds: 8..300, most_positions: 10_000 })
    });
}
