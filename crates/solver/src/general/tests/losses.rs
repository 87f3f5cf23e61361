//! A loss must cover only the states that turning reaches.

use std::iter::successors;

use bitboard::{PlaceSet, Setup, State, Talon};
use engine::{Building, Deal, Position, RuleSet};

use super::{RESERVE_THAT_GOES_UP, dealt, laid_out, mode};
use crate::general::losses::{covers, key, merge_loss};

/// The position's state with its talon turned to each card of each pass, wherever it can rest.
fn at_every_stop(setup: &Setup, state: State) -> Vec<State> {
    let places = state.talon.places();
    let stocks = successors(Some(places), |stock| (!stock.is_empty()).then(|| stock.without_first()));
    let passes = |stock: PlaceSet| {
        (0..=state.talon.redeals).map(move |redeals| Talon { waste: places.without(stock), stock, redeals })
    };
    let states = stocks.flat_map(passes).map(|talon| {
        let mut turned = state;
        turned.talon = talon;
        turned
    });
    states.filter(|&state| setup.settled(state) == state).collect()
}

/// Whether turning, with no card going up, leads to the same waste with no fewer redeals.
fn turns_to(setup: &Setup, from: State, to: State) -> bool {
    let turned = successors(Some(from), |state| setup.after_turn(state).filter(|next| next.up == from.up));
    turned
        .take(120)
        .any(|State { talon, .. }| talon.waste == to.talon.waste && talon.redeals >= to.talon.redeals)
}

/// Returns how many states that turning reaches are left uncovered.
#[track_caller]
fn assert_losses_cover_only_what_turning_reaches(position: &Position) -> usize {
    let (setup, state) = Setup::new(position).unwrap();
    let (states, mut uncovered) = (at_every_stop(&setup, state), 0);
    for lost in &states {
        let value = merge_loss(&setup, None, lost.talon);
        for other in &states {
            let is_covered = key(&setup, lost) == key(&setup, other) && covers(&setup, value, other.talon);
            let is_reached = turns_to(&setup, *lost, *other);
            assert!(is_reached || !is_covered, "{:?} covers {:?}", lost.talon, other.talon);
            uncovered += usize::from(is_reached && !is_covered);
        }
    }
    uncovered
}

#[test]
fn with_limited_passes_a_loss_covers_exactly_the_later_turns() {
    assert_eq!(assert_losses_cover_only_what_turning_reaches(&dealt("storehouse-1-off", 1)), 0);
}

#[test]
fn with_unlimited_passes_a_loss_covers_exactly_the_rest_of_its_pass_and_the_aligned_stops() {
    assert_eq!(assert_losses_cover_only_what_turning_reaches(&dealt("superior-3-off", 1)), 0);
}

#[test]
fn on_the_last_pass_a_loss_covers_exactly_the_stops_before_the_next_halt() {
    let position = laid_out("rainbow-1-safe", "9S 9C KH KD", "", "5C 6C 5H AD");
    assert_eq!(assert_losses_cover_only_what_turning_reaches(&position), 0);
}

#[test]
fn with_passes_to_come_a_loss_covers_nothing_beyond_a_halt() {
    const THREE_PASSES: RuleSet = RuleSet { building: Building::AnySuit, ..RuleSet::STOREHOUSE };
    assert_losses_cover_only_what_turning_reaches(&Position::with_rule_set(
        &Deal::FIRST.deck(),
        mode("storehouse-1-safe"),
        &THREE_PASSES,
    ));
}

#[test]
fn in_draw_3_a_loss_covers_nothing_beyond_a_halt_even_with_the_reserve_gone() {
    for reserve in ["", RESERVE_THAT_GOES_UP] {
        let position = laid_out("superior-3-eager", "9S 9H KH KD", reserve, "5D 6D 5H 6H 7H AH");
        assert_losses_cover_only_what_turning_reaches(&position);
    }
}
