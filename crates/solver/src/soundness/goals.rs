//! Holds searches for lesser goals, and surveys, against the plain search.

use std::ops::Range;

use engine::{Card, Goal, Mode, Pile, Position};
use fastrand::Rng;

use super::{
    AMPLE, BUDGET, assert_no_relaxation_loses, assert_verdict, in_each_mode, plain_search, reckless_game,
};
use crate::{Spot, Survey, Whereabouts};

/// Tells whether the goal can be met.
fn assert_decided(start: &Position, reached: &[Position], goal: Goal) -> bool {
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

fn compare_with_plain_search(mode: Mode, seeds: Range<u64>) {
    let (mut met, mut missed) = (0, 0);
    for seed in seeds {
        let rng = &mut Rng::with_seed(seed);
        let (won, lost) = reckless_game(mode, rng);
        let late = won.iter().rev().step_by(12).take(2).chain(lost.iter().rev().step_by(4).take(3));
        for start in late {
            let Some(reached) = plain_search(start) else { continue };
            let reached: Vec<Position> = reached.into_iter().map(|(position, _)| position).collect();
            let leaving = start.reserve().iter().map(|&card| Goal::LeaveReserve(card));
            let goals = leaving.chain(Card::all().map(Goal::GoUp)).filter(|goal| !goal.is_met(start));
            let (within_reach, beyond): (Vec<Goal>, Vec<Goal>) =
                goals.partition(|&goal| assert_decided(start, &reached, goal));
            met += within_reach.len();
            missed += beyond.len();

            let milestone = rng.choice(within_reach);
            let findings = Survey::new(start, milestone, BUDGET.bytes).unwrap().run(u64::MAX).unwrap();
            for position in &reached {
                assert_listed(position, &findings.from_now);
                if milestone.is_none_or(|goal| goal.is_met(position)) {
                    assert_listed(position, &findings.from_milestone);
                }
            }
        }
    }
    eprintln!("{mode}: {met} goals can be met, and {missed} cannot");
    assert!(met > 0 && missed > 0, "{mode}");
}

#[test]
fn goals_and_surveys_agree_with_a_plain_search_in_every_mode() {
    in_each_mode(Mode::of_canfield(), |mode| compare_with_plain_search(mode, 0..8));
}

#[test]
#[ignore = "takes a minute; run it after any change to a shortcut"]
fn goals_and_surveys_agree_with_a_plain_search_on_many_more_games() {
    in_each_mode(Mode::of_canfield(), |mode| compare_with_plain_search(mode, 8..100));
}
