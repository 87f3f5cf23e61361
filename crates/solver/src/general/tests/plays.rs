//! The plays that are left out must not be needed.

use bitboard::Setup;

use super::{
    RESERVE_THAT_GOES_UP, after, assert_gets_up, assert_keeps_line, both_orders_of_a_tie, dealt, laid_out,
};

#[test]
fn a_play_can_turn_into_the_next_pass() {
    // The TD goes up, after 14 more turns.
    assert_gets_up(&after(dealt("superior-3-off", 22409), "D 6D-2 D D D D D D"), 2);
}

#[test]
fn a_play_that_makes_a_halt_can_wait_until_it_is_passed_so_that_the_packets_stay() {
    // Moving the 8H sends the AD up. The 2D would then go up from the waste, and the 7S would not show.
    let start = laid_out("superior-3-eager", "9S 9C KH KD", "8H AD", "5C 6C 2D 5H 6H 7S");
    assert_keeps_line(&start, "D D 8H-1 7S-1");
}

#[test]
fn a_play_that_makes_a_halt_can_wait_until_it_is_passed_so_that_the_reserve_card_stays() {
    // The 2D would go up from the waste, and force the 3D up after it.
    let start = laid_out("casino-1-safe", "9S 9C KH KD", "8H AD 3D", "2D 5H 7S");
    assert_keeps_line(&start, "D D D 8H-1 7S-1");
}

#[test]
fn a_card_that_fits_but_is_not_safe_need_not_go_up_at_once() {
    // The 2C goes up from the deal. The 3C could follow, but the 2H needs it.
    assert_keeps_line(&laid_out("casino-1-safe", "3C 9C KH KD", "2C 2H", ""), "2H-1");
}

#[test]
fn a_card_that_fits_but_is_not_safe_can_be_built() {
    assert_gets_up(&after(dealt("casino-1-safe", 93525), "D D D"), 10);
}

#[test]
fn without_auto_play_a_base_rank_card_is_not_safe_while_it_has_a_child() {
    // The KS would lose its only parent.
    assert_keeps_line(&laid_out("casino-1-off", "AH 9C 9S 5D", "KS", ""), "KS-1");
}

#[test]
fn a_safe_waste_card_can_stay_in_draw_3_so_that_the_packets_do() {
    // The AH is safe, but taking it would hide the 8D.
    let start = laid_out("superior-3-safe", "9S 9C KH KD", "QH", "5C 6C AH 5H 6H 8D");
    assert_keeps_line(&after(start, "D"), "D 8D-1");
}

#[test]
fn each_parent_is_tried_where_columns_do_not_split() {
    assert_gets_up(&after(dealt("casino-1-safe", 96725), "4S-4 D D D 5H-3 D D D D D 5C-1"), 19);
}

#[test]
fn a_covered_card_can_go_up_once_its_cover_has_shifted_to_its_twin() {
    let start = laid_out("superior-3-off", "2C 2S 9H 9D", "AH 5D", "");
    assert_keeps_line(&after(start, "AH-1"), "AH-2 2C-F");
}

#[test]
fn a_covered_card_can_go_up_once_its_cover_has_shifted_to_a_space() {
    let start = laid_out("superior-3-off", "2C AH 9H 9D", "5D", "");
    assert_keeps_line(&after(start, "AH-1"), "AH-2 2C-F");
}

#[test]
fn joining_two_columns_is_a_play_while_the_reserve_refills_them() {
    let moves = "D D D D 4H-F D D D D D D D D D D D D D D D D TS-2";
    // The line starts with `9H-2`.
    assert_gets_up(&after(dealt("chameleon-1-off", 75407), moves), 5);
}

#[test]
fn a_card_with_a_parent_is_tried_in_a_space_too_where_columns_do_not_split() {
    let start = laid_out("casino-1-safe", "9S 8H KH KD", RESERVE_THAT_GOES_UP, "7S");
    assert_keeps_line(&after(start, "8H-1"), "D 7S-2");
}

#[test]
fn bottoms_are_kept_until_the_last_reserve_card_has_left() {
    // All but the 9H go up from the deal. No column is empty, so it stays in the reserve.
    let start = laid_out("chameleon-1-safe", "9S KH KD", "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC 9H", "8D");
    assert_keeps_line(&start, "D 8D-1");
}

#[test]
fn every_order_of_a_tie_is_tried() {
    let [(start, up), (_, in_column)] = both_orders_of_a_tie();
    assert_eq!([&up, &in_column].map(|end| end.is_up("6C".parse().unwrap())), [true, false]);
    let (setup, state) = Setup::new(&start).unwrap();
    let mut offered = Vec::new();
    setup.plays(&state, |_, next| offered.push(next));
    assert!([up, in_column].iter().all(|end| offered.contains(&setup.state_of(end))));
}
