//! Every real line must be a line of the relaxation.

use std::ops::Range;

use bitboard::Setup;
use engine::{Goal, Position};
use fastrand::Rng;

use super::{RESERVE_THAT_GOES_UP, after, assert_gets_up, dealt, laid_out, leads_to};
use crate::general::exhaustive::{Entered, Exhaustive};
use crate::general::goal::PackedGoal;
use crate::soundness::reckless_game;

/// Whether a short probe with this front refutes the goal.
fn is_refuted(position: &Position, goal: Goal, front: usize) -> bool {
    let (real, state) = Setup::new(position).unwrap();
    let Some(relaxed) = real.relaxation(&state, front) else { return false };
    let (start, goal) = (relaxed.relaxed(&state), PackedGoal::new(&real, position, goal));
    let mut search = Exhaustive::new(relaxed, &start, goal, 1 << 18);
    search.start(start);
    for _ in 0..1_000 {
        match search.enter() {
            Entered::Open(_) => search.expand(),
            Entered::Goal => return false,
            Entered::Nothing => return true,
        }
    }
    false
}

/// Returns how many positions beside the games were refuted.
fn probe_reckless_games(numbers: Range<u32>) -> usize {
    let mut refuted = 0;
    for number in numbers {
        let name = ["superior-3-safe", "superior-3-eager"][number as usize % 2];
        let (won, lost) = reckless_game(dealt(name, number), &mut Rng::with_seed(number.into()));
        for (position, front) in won.iter().zip([0, 3, 6, 12].into_iter().cycle()) {
            assert!(!is_refuted(position, Goal::Win, front), "front {front}: {position:?}");
        }
        refuted += lost.iter().filter(|position| is_refuted(position, Goal::Win, 3)).count();
    }
    refuted
}

#[test]
fn no_front_refutes_a_position_that_is_all_but_lost() {
    assert!(probe_reckless_games(1..9) > 0);
}

#[test]
#[ignore = "takes a minute; run it after any change to a shortcut"]
fn no_front_refutes_a_position_of_many_more_games() {
    assert!(probe_reckless_games(13..300) > 0);
}

#[test]
fn a_back_card_can_meet_a_goal_though_no_other_card_needs_it() {
    let start = laid_out("superior-3-safe", "KS KC KH JD", "KD QS QC QH AD", "5H 6H 7H 2C 3C");
    assert!(is_refuted(&start, Goal::Win, 0));
    assert!(!is_refuted(&start, Goal::GoUp("3C".parse().unwrap()), 0));
}

/// With the whole talon at hand, plays must lead to just these cards in the columns, and so many in the reserve.
#[track_caller]
fn assert_reaches(start: &Position, in_columns: &str, reserve: u8) {
    let (real, state) = Setup::new(start).unwrap();
    let relaxed = real.relaxation(&state, 0).unwrap();
    let mut end = relaxed.relaxed(&state);
    end.in_columns = in_columns.split(' ').map(|card| real.pack(card.parse().unwrap())).collect();
    end.reserve = reserve;
    assert!(leads_to(&relaxed, relaxed.relaxed(&state), &end), "{in_columns}");
}

#[test]
fn every_way_of_making_room_with_back_cards_is_tried() {
    let start = laid_out("superior-3-safe", "3S 5S 7C 9C", "KD KS AS AH 2C 4D 6D 8D", "4H 6H 8H");
    for link in ["4H", "6H", "8H"] {
        assert_reaches(&start, &format!("3S 5S 7C 9C KD {link}"), 12);
    }
}

#[test]
fn an_undecided_card_can_go_up_from_its_column_as_either_twin() {
    // A red 4 joins the 3S to the 5S, to make room for the KD. Only one of the red 4s can follow the 3S up.
    for (buried_ace, stock) in [("AD", "5H 5D 6H AS 4D 4H AH 2H 3H"), ("AH", "5H 5D 6H AS 4D 4H AD 2D 3D")] {
        let start =
            laid_out("superior-3-safe", "3S 5S KS KC", &format!("KD 2S KH QH QD 2C {buried_ace}"), stock);
        assert_reaches(&start, "5S KS KC KD", 11);
    }
}

#[track_caller]
fn assert_relaxation_keeps_line(start: &Position, moves: &str) {
    let (real, state) = Setup::new(start).unwrap();
    let (relaxed, end) = (real.relaxation(&state, 9).unwrap(), real.state_of(&after(start.clone(), moves)));
    assert!(leads_to(&relaxed, relaxed.relaxed(&state), &relaxed.relaxed(&end)), "{moves}");
}

#[test]
fn ignoring_parents_does_not_make_a_parent_as_good_as_a_space() {
    let start = laid_out("rainbow-1-safe", "9S 8H KH KD", RESERVE_THAT_GOES_UP, "7S");
    assert_relaxation_keeps_line(&after(start, "8H-1"), "D 7S-2");
}

#[test]
fn a_back_card_stands_in_between_two_column_cards() {
    assert_gets_up(&dealt("superior-3-eager", 4460), 11);
}

#[test]
fn a_card_that_is_not_safe_need_not_go_up_at_once_in_the_relaxation() {
    // The 2C goes up from the deal. The 3C could follow, but the 2H needs it.
    let start = laid_out("superior-3-safe", "3C 9C KH KD", "2C 2H QH AH AD", "");
    assert_relaxation_keeps_line(&start, "2H-1");
}

#[test]
fn a_front_card_that_could_go_up_may_be_built_instead() {
    let start = laid_out("superior-3-safe", "4H 9C KH KD", "2C QH AH AD", "5H 6H 3C");
    assert_relaxation_keeps_line(&start, "D 3C-1");
}

#[test]
fn a_front_card_does_not_halt_turning_because_a_back_card_went_up_early() {
    // In the relaxation the AD goes up at once, which makes the 2D safe.
    let start = laid_out("superior-3-eager", "9S 9C KH KD", "QH", "5C 6C 2D 5H 6H 8D 7C 7D 7H AD");
    assert_relaxation_keeps_line(&start, "D D 8D-1");
}

#[test]
fn the_talon_has_no_back_where_a_column_can_go_round_from_ace_to_king() {
    let moves = "D TC-1 3D-F 4D-F 5D-F D D D D D D 9D-1 6D-F 7D-F 4S-3 7S-4 D 4C-F D D D D D D D 6H-4 \
                 D D D D D D D D D D D 8D-F 9D-F TD-F D D";
    assert_gets_up(&after(dealt("superior-3-off", 5962), moves), 24);
}
