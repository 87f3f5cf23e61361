//! Holds the search for the relatives against the plain search.

use std::ops::Range;

use engine::{Card, Goal, Mode, Position};
use fastrand::Rng;

use super::{AMPLE, assert_verdict, in_each_mode, plain_search, reckless_game};
use crate::{Budget, MostUp, Verdict, solve_for};

/// Too little memory for a beam, so that the search for a proof has to find each win too.
const WITHOUT_BEAMS: Budget = Budget { bytes: 40_000, ..AMPLE };

fn assert_decided(start: &Position, goal: Goal, can_be_met: bool) {
    for budget in [WITHOUT_BEAMS, AMPLE] {
        assert_verdict(start, goal, budget, can_be_met);
    }
}

fn assert_goals_decided(start: &Position, reached: &[(Position, bool)], rng: &mut Rng) {
    let leaving = start.reserve().iter().map(|&card| Goal::LeaveReserve(card));
    for goal in rng.choose_multiple(leaving.chain(Card::all().map(Goal::GoUp)), 12) {
        assert_decided(start, goal, reached.iter().any(|(position, _)| goal.is_met(position)));
    }
    let mut search = MostUp::new(start, AMPLE);
    assert!(std::iter::repeat_with(|| search.run(u64::MAX)).flatten().next().unwrap(), "{start:?}");
    let most_up = reached.iter().map(|(position, _)| position.cards_up()).max();
    assert_eq!(Some(search.best().0), most_up, "{start:?}");
}

/// Goes on until it has compared positions that are won and ones that are lost.
fn compare_with_plain_search(mode: Mode, seeds: Range<u64>) {
    let mut compared = [0, 0];
    for seed in seeds.start.. {
        if seed >= seeds.end && compared.iter().all(|&count| count > 0) {
            break;
        }
        let rng = &mut Rng::with_seed(seed);
        let (won, mut lost) = reckless_game(mode, rng);
        // A deal that is lost from the start is played on, until few positions are left.
        while let Some(last) = lost.last().filter(|_| won.is_empty() && lost.len() < 60)
            && let Some(mv) = rng.choice(last.legal_moves())
        {
            lost.push(last.after(mv).unwrap());
        }
        for position in won.iter().step_by(6) {
            assert_ne!(
                solve_for(position, Goal::Win, Budget { nodes: 5_000, ..WITHOUT_BEAMS }),
                Verdict::Unwinnable
            );
        }
        let largest = |positions: &[Position], stride| {
            positions.iter().rev().step_by(stride).map_while(plain_search).last()
        };
        for solved in [largest(&won, 12), largest(&lost, 1 + lost.len() / 4)].into_iter().flatten() {
            assert_goals_decided(&solved[0].0, &solved, rng);
            for (position, winnable) in rng.choose_multiple(solved.iter(), 30) {
                assert_decided(position, Goal::Win, *winnable);
                compared[usize::from(*winnable)] += 1;
            }
        }
    }
}

#[test]
fn the_search_agrees_with_a_plain_search_in_every_relative() {
    in_each_mode(Mode::of_relatives(), |mode| compare_with_plain_search(mode, 0..1));
}

#[test]
#[ignore = "takes minutes; run it after any change to a shortcut"]
fn the_search_agrees_with_a_plain_search_on_many_more_games_of_the_relatives() {
    in_each_mode(Mode::of_relatives(), |mode| compare_with_plain_search(mode, 1..40));
}
