//! Which states look best, and which look alike. Nothing here can change a verdict.
//!
//! The weights were tuned by how many deals from 100,000 on a narrow beam wins.

use bitboard::cards::{Cards, DECK, FIRST_SUIT, above, below, count, each, step};
use bitboard::{Setup, State};

use crate::search::transposition::hash;

/// Lower is better.
pub fn cost(setup: &Setup, state: &State) -> i32 {
    let (tops, spaces) = setup.tops_and_spaces(state);
    let reserve: Cards = setup.reserve(state).iter().sum();
    let (in_reserve, laid, spaces) = (i32::from(state.reserve), size(state.laid), spaces as i32);
    if setup.limits_passes {
        let (waste, waste_cost) = waste_cost(setup, state, reserve);
        let room_to_build = each(tops).map(|top| step(top) as i32).sum::<i32>() + 13 * spaces;
        let held_down = size(state.laid & above(waste | reserve));
        (88 + 4 * in_reserve) * in_reserve
            + waste_cost
            + 52 * size(state.talon.stock)
            + 88 * laid
            + 64 * held_down
            - 40 * spaces
            - 17 * room_to_build
    } else {
        let talon = DECK & !(state.up | state.laid | reserve);
        let lowest_foundation = (0..4).map(|suit| size(state.up & FIRST_SUIT << suit)).min().unwrap_or(0);
        let fits = setup.builds.children(tops);
        312 * in_reserve + 88 * laid + 36 * distance(setup, state, fits, talon)
            - 56 * size(talon)
            - 500 * spaces
            - 116 * lowest_foundation
            - 20 * size(fits & talon)
    }
}

/// For the exhaustive search. With limited passes the nearest play comes first, as its loss covers the most.
pub fn quick_cost(setup: &Setup, state: &State) -> i32 {
    if setup.limits_passes {
        -size(state.talon.stock)
    } else {
        8 * i32::from(state.reserve) + 2 * state.talon.len() as i32 + size(state.laid)
    }
}

fn size(set: u64) -> i32 {
    count(set) as i32
}

/// The waste's cards, and how hard they will be to get out again.
fn waste_cost(setup: &Setup, state: &State, reserve: Cards) -> (Cards, i32) {
    let (mut beneath, mut last_step, mut cost) = (0, 0, 0);
    for card in each(state.talon.waste).map(|place| setup.card_at(place)) {
        let waits_for = |cards: Cards| i32::from(below(card) & cards != 0);
        let takes_next = i32::from(step(card) == last_step + 1);
        cost += 364 + 4 * size(beneath) + 60 * waits_for(beneath) + 40 * waits_for(reserve)
            - 14 * step(card) as i32
            - 64 * takes_next;
        (beneath, last_step) = (beneath | card, step(card));
    }
    (beneath, cost)
}

/// How many other cards must be played before the reserve's top card can, up to six.
fn distance(setup: &Setup, state: &State, fits: Cards, talon: Cards) -> i32 {
    let top = setup.reserve_top(state);
    if top == 0 {
        return 0;
    }
    let ever_lower = std::iter::successors(Some(fits), |&fits| Some(setup.builds.children(fits & talon)));
    let to_column = ever_lower.take(5).position(|fits| fits & top != 0).unwrap_or(6);
    to_column.min(count(below(top) & !state.up) + 1) as i32
}

/// Equal for states that offer much the same plays. A beam keeps only the best of each kind, or it would fill with one
/// idea in every choice of suits. A finer kind also tells which cards have left the talon.
pub fn kind(setup: &Setup, state: &State, is_fine: bool) -> u32 {
    let (tops, spaces) = setup.tops_and_spaces(state);
    let ranks = |cards: Cards| each(cards).map(|card| 1 << (4 * step(card))).sum::<u64>();
    let columns = hash([ranks(tops), ranks(state.bottoms), u64::from(state.reserve) << 8 | spaces as u64]);
    let talon = if is_fine { state.talon.waste | state.talon.stock } else { 0 };
    let pass = if setup.limits_passes { hash([state.up, state.talon.top(), state.talon.stock]) } else { 0 };
    (hash([columns, pass, talon]) >> 32) as u32
}
