//! What the network is told of a state: where each card is, as far as that is known, and how near it is to a place.

use bitboard::cards::{Cards, DECK, below, count, each, step};
use bitboard::{Setup, State};

use crate::network::{Features, offsets};

/// The families of inputs, in the order of [`SIZES`].
#[derive(Clone, Copy)]
enum Family {
    Step,
    Prospects,
    Top,
    Bottom,
    Spaces,
    Sequence,
    Reserve,
    Stock,
    Waste,
    ReserveAndStock,
    Passes,
}

#[derive(Clone, Copy)]
enum Whereabouts {
    Unseen,
    ReserveTop,
    Uncovered,
    Covered,
    WasteTop,
    NearWasteTop,
    DeepInWaste,
    /// Seen, and turning will bring it again.
    Coming,
}

const WHEREABOUTS: usize = Whereabouts::Coming as usize + 1;
const SIZES: [usize; Family::Passes as usize + 1] = [
    WHEREABOUTS * 13,        // Step
    WHEREABOUTS * 6 * 3 * 2, // Prospects
    13 * 5,                  // Top
    13 * 4,                  // Bottom
    5,                       // Spaces
    3 * 3,                   // Sequence
    14 * 2,                  // Reserve
    37,                      // Stock
    19,                      // Waste
    14 * 10,                 // ReserveAndStock
    3 * 2,                   // Passes
];
const OFFSETS: [usize; SIZES.len() + 1] = offsets(&SIZES);

pub const INPUTS: usize = OFFSETS[SIZES.len()];
const PHASES: usize = 6;
/// For each of the two outputs, a row of its own and one for each phase.
pub const OUTPUT_ROWS: usize = 2 * (1 + PHASES);

/// The rows of the output for the win, and of that for the cards up.
pub fn output_rows(setup: &Setup, state: &State) -> [[usize; 2]; 2] {
    let phase = if setup.hides_stock { count(state.talon.stock).div_ceil(8).min(PHASES - 1) } else { 0 };
    [0, 1 + PHASES].map(|first| [first, first + 1 + phase])
}

pub fn features(setup: &Setup, state: &State) -> Features {
    let mut features = Features::new();
    let mut on = |family: Family, index: usize| {
        debug_assert!(index < SIZES[family as usize]);
        features.push((OFFSETS[family as usize] + index) as u16);
    };
    let (talon, reserve_top) = (state.talon, setup.reserve_top(state));
    let (tops, spaces) = setup.tops_and_spaces(state);
    let (waste, fits) = (setup.cards_at(talon.waste), setup.builds.children(tops));
    let seen_stock = if setup.hides_stock { 0 } else { setup.cards_at(talon.stock) };
    let unseen = DECK & !(state.up | state.laid | waste | seen_stock | reserve_top);
    let buried = if talon.redeals == 0 { waste } else { 0 };

    let mut describe = |card: Cards, whereabouts: Whereabouts, beneath: Cards| {
        let waits_for = below(card) & !state.up;
        let hold_up = usize::from(waits_for & buried != 0) + usize::from(waits_for & buried & beneath != 0);
        let prospects = (count(waits_for).min(5) * 3 + hold_up) * 2 + usize::from(card & fits != 0);
        on(Family::Step, whereabouts as usize * 13 + step(card));
        on(Family::Prospects, whereabouts as usize * 36 + prospects);
    };
    for (cards, whereabouts) in [
        (unseen, Whereabouts::Unseen),
        (reserve_top, Whereabouts::ReserveTop),
        (tops, Whereabouts::Uncovered),
        (state.laid & !tops, Whereabouts::Covered),
        (seen_stock | waste & !buried, Whereabouts::Coming),
    ] {
        each(cards).for_each(|card| describe(card, whereabouts, 0));
    }
    let (mut beneath, mut last, mut sequences) = (0, 0, [0; 9]);
    for card in each(talon.waste).map(|place| setup.card_at(place)).filter(|card| card & buried != 0) {
        let depth = [0, 1, 1, 2][(count(buried & !beneath) - 1).min(3)];
        describe(
            card,
            [Whereabouts::WasteTop, Whereabouts::NearWasteTop, Whereabouts::DeepInWaste][depth],
            beneath,
        );
        let relation = if setup.builds.children(card) & last != 0 { 2 } else { usize::from(last > card) };
        sequences[depth * 3 + relation] += 1;
        (beneath, last) = (beneath | card, card);
    }
    (0..9).for_each(|index| (0..sequences[index]).for_each(|_| on(Family::Sequence, index)));

    for top in each(tops) {
        on(Family::Top, step(top) * 5 + count(setup.builds.children(top) & unseen));
    }
    for bottom in each(state.bottoms) {
        let parents =
            if bottom & fits == 0 { count(setup.builds.parents(bottom) & unseen).div_ceil(2) } else { 3 };
        on(Family::Bottom, step(bottom) * 4 + parents);
    }
    let (reserve, stock) = (usize::from(state.reserve), count(talon.stock));
    on(Family::Spaces, spaces);
    on(Family::Reserve, reserve * 2 + usize::from(reserve_top == 0));
    on(Family::Stock, stock);
    on(Family::Waste, count(talon.waste) / 2);
    on(Family::ReserveAndStock, reserve * 10 + stock.div_ceil(4));
    on(Family::Passes, usize::from(talon.redeals.min(2)) * 2 + usize::from(setup.autoplay));
    features
}
