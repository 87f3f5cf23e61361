//! Which states look best, and which are much the same. Nothing here can change a verdict.
//!
//! The weights were tuned by how many deals from 100,000 on a narrow beam wins.

use bitboard::{CardSet, Member, PlaceSet, Set, Setup, State};

use crate::table::hash;

/// For the beams. Lower is better.
pub fn cost(setup: &Setup, state: &State) -> i32 {
    let (tops, spaces) = setup.tops_and_spaces(state);
    let reserve = setup.reserve_cards(state);
    let (in_reserve, in_columns, spaces) = (i32::from(state.reserve), size(state.in_columns), spaces as i32);
    if setup.limits_passes {
        let (waste, waste_cost) = waste_cost(setup, state, reserve);
        let room_to_build = tops.iter().map(|top| top.step() as i32).sum::<i32>() + 13 * spaces;
        let held_down = size(state.in_columns & (waste | reserve).higher_in_suit());
        (88 + 4 * in_reserve) * in_reserve
            + waste_cost
            + 52 * size(state.talon.stock)
            + 88 * in_columns
            + 64 * held_down
            - 40 * spaces
            - 17 * room_to_build
    } else {
        let talon = !(state.up | state.in_columns | reserve);
        let lowest_foundation = (0..4).map(|suit| size(state.up & CardSet::of_suit(suit))).min().unwrap_or(0);
        let fits = setup.building.children(tops);
        312 * in_reserve + 88 * in_columns + 36 * reserve_distance(setup, state, fits, talon)
            - 56 * size(talon)
            - 500 * spaces
            - 116 * lowest_foundation
            - 20 * size(fits & talon)
    }
}

/// For the depth-first search. Lower is better. With limited passes the nearest play comes first, as its loss covers the most.
pub fn quick_cost(setup: &Setup, state: &State) -> i32 {
    if setup.limits_passes {
        -size(state.talon.stock)
    } else {
        8 * i32::from(state.reserve) + 2 * state.talon.len() as i32 + size(state.in_columns)
    }
}

fn size(set: Set<impl Member>) -> i32 {
    set.len() as i32
}

/// The waste's cards, and how hard they will be to get out again.
fn waste_cost(setup: &Setup, state: &State, reserve: CardSet) -> (CardSet, i32) {
    let (mut beneath, mut step_beneath, mut cost) = (CardSet::EMPTY, 0, 0);
    for card in setup.cards_in_order(state.talon.waste) {
        let waits_for = |cards: CardSet| i32::from(card.lower_in_suit().intersects(cards));
        let takes_card_beneath = i32::from(card.step() == step_beneath + 1);
        cost += 364 + 4 * size(beneath) + 60 * waits_for(beneath) + 40 * waits_for(reserve)
            - 14 * card.step() as i32
            - 64 * takes_card_beneath;
        (beneath, step_beneath) = (beneath | card, card.step());
    }
    (beneath, cost)
}

/// How many other cards must be played before the reserve's top card can, up to six.
fn reserve_distance(setup: &Setup, state: &State, fits: CardSet, talon: CardSet) -> i32 {
    let Some(top) = setup.reserve_top(state) else { return 0 };
    let ever_lower = std::iter::successors(Some(fits), |&fits| Some(setup.building.children(fits & talon)));
    let to_column = ever_lower.take(5).position(|fits| fits.contains(top)).unwrap_or(6);
    to_column.min(top.lower_in_suit().without(state.up).len() + 1) as i32
}

/// Equal for states that offer much the same plays. A beam keeps only the best of each kind, or it would fill with one
/// idea in every choice of suits. A finer kind also tells which cards have left the talon.
pub fn kind(setup: &Setup, state: &State, is_fine: bool) -> u32 {
    let (tops, spaces) = setup.tops_and_spaces(state);
    let ranks = |cards: CardSet| cards.iter().map(|card| 1 << (4 * card.step())).sum::<u64>();
    let columns = hash([ranks(tops), ranks(state.bottoms), u64::from(state.reserve) << 8 | spaces as u64]);
    let talon = if is_fine { state.talon.places().bits() } else { 0 };
    let top = PlaceSet::from(state.talon.top());
    let pass =
        if setup.limits_passes { hash([state.up.bits(), top.bits(), state.talon.stock.bits()]) } else { 0 };
    (hash([columns, pass, talon]) >> 32) as u32
}
