//! What the network is told of a state: where each card is, as far as that is known, and how near it is to a place.

use bitboard::{Card, CardSet, Setup, State};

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
    let phase = if setup.hides_stock { state.talon.stock.len().div_ceil(8).min(PHASES - 1) } else { 0 };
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
    let (waste, fits) = (setup.cards_at(talon.waste), setup.building.children(tops));
    let seen_stock = if setup.hides_stock { CardSet::EMPTY } else { setup.cards_at(talon.stock) };
    let unseen = !(state.up | state.in_columns | waste | seen_stock | reserve_top);
    let buried = if talon.redeals == 0 { waste } else { CardSet::EMPTY };

    let mut describe = |card: Card, whereabouts: Whereabouts, beneath: CardSet| {
        let waits_for = card.lower_in_suit().without(state.up);
        let blocked_by =
            usize::from(waits_for.intersects(buried)) + usize::from(waits_for.intersects(buried & beneath));
        let prospects = (waits_for.len().min(5) * 3 + blocked_by) * 2 + usize::from(fits.contains(card));
        on(Family::Step, whereabouts as usize * 13 + card.step());
        on(Family::Prospects, whereabouts as usize * 36 + prospects);
    };
    for (cards, whereabouts) in [
        (unseen, Whereabouts::Unseen),
        (reserve_top.into(), Whereabouts::ReserveTop),
        (tops, Whereabouts::Uncovered),
        (state.in_columns.without(tops), Whereabouts::Covered),
        (seen_stock | waste.without(buried), Whereabouts::Coming),
    ] {
        cards.iter().for_each(|card| describe(card, whereabouts, CardSet::EMPTY));
    }
    let (mut beneath, mut last, mut sequences) = (CardSet::EMPTY, None, [0; 9]);
    for card in setup.cards_in_order(talon.waste).filter(|&card| buried.contains(card)) {
        let depth = [0, 1, 1, 2][(buried.without(beneath).len() - 1).min(3)];
        describe(
            card,
            [Whereabouts::WasteTop, Whereabouts::NearWasteTop, Whereabouts::DeepInWaste][depth],
            beneath,
        );
        let relation =
            if setup.building.children(card).intersects(last) { 2 } else { usize::from(last > Some(card)) };
        sequences[depth * 3 + relation] += 1;
        (beneath, last) = (beneath | card, Some(card));
    }
    (0..9).for_each(|index| (0..sequences[index]).for_each(|_| on(Family::Sequence, index)));

    for top in tops {
        on(Family::Top, top.step() * 5 + (setup.building.children(top) & unseen).len());
    }
    for bottom in state.bottoms {
        let parents = if fits.contains(bottom) {
            3
        } else {
            (setup.building.parents(bottom) & unseen).len().div_ceil(2)
        };
        on(Family::Bottom, bottom.step() * 4 + parents);
    }
    let (reserve, stock) = (usize::from(state.reserve), talon.stock.len());
    on(Family::Spaces, spaces);
    on(Family::Reserve, reserve * 2 + usize::from(reserve_top.is_none()));
    on(Family::Stock, stock);
    on(Family::Waste, talon.waste.len() / 2);
    on(Family::ReserveAndStock, reserve * 10 + stock.div_ceil(4));
    on(Family::Passes, usize::from(talon.redeals.min(2)) * 2 + usize::from(setup.autoplay));
    features
}
