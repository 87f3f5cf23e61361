//! A play is barred when the engine cannot replay it, which leaves the search incomplete.

use bitboard::Setup;
use engine::{Goal, Position};

use super::{both_orders_of_a_tie, dealt};
use crate::Verdict;
use crate::general::GeneralSearch;
use crate::general::line::moves_along;
use crate::soundness::WITHOUT_BEAMS;

/// A search for a goal that can be met, in which every first play is barred.
fn barred_search(goal: Goal) -> GeneralSearch {
    let mut search = GeneralSearch::new(&dealt("casino-1-safe", 93525), goal, WITHOUT_BEAMS).unwrap();
    let GeneralSearch { setup, start, proof, .. } = &mut search;
    setup.plays(start, |_, next| proof.real.bar(start, &next));
    search
}

#[test]
fn running_out_of_states_with_a_play_barred_proves_nothing() {
    assert_eq!(barred_search(Goal::CardsUp(9)).run(u64::MAX), Some(Verdict::Unknown));
}

#[test]
fn losses_that_rest_on_a_barred_play_are_forgotten_when_the_goal_is_raised() {
    let mut search = barred_search(Goal::CardsUp(9));
    search.run(u64::MAX);
    search.raise_goal(Goal::CardsUp(10));
    assert!(matches!(search.run(u64::MAX), Some(Verdict::Winnable(_))));
}

#[test]
fn the_engine_replays_only_the_real_order_of_a_tie() {
    let [(start, real), (_, unreal)] = both_orders_of_a_tie();
    let (setup, first) = Setup::new(&start).unwrap();
    let replay =
        |end: &Position| moves_along(&setup, &start, &[first, setup.state_of(end)]).map(|line| line.len());
    assert_eq!([replay(&real), replay(&unreal)], [Ok(2), Err(0)]);
}
