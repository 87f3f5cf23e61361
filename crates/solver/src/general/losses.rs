//! The states that are proved lost. A loss also covers each state that differs only by turns that it could have made.

use bitboard::{Key, Setup, State, Talon};

use crate::search::transposition::TranspositionTable;

/// With unlimited passes, a value has six bits for a waste of 1, 4, 7, … cards, and six for one of 2, 5, 8, … Each holds
/// the smallest such waste that is lost, or this.
const NONE_LOST: u16 = 63;

pub struct Losses(TranspositionTable);

/// Turning cannot pass a halt, so on the last pass the states that share a key have the same halt ahead. Where turning goes
/// round, they have the same place in the talon.
pub fn key(setup: &Setup, state: &State) -> Key {
    let (talon @ Talon { waste, stock, redeals }, halts) = (state.talon, setup.autoplayed_from_waste(state));
    let halt_in = |places| setup.cards_in_order(places).find(|&card| halts.contains(card));
    let place = if waste.is_empty() && setup.limits_passes { stock.first() } else { talon.top() };
    state.key(match setup.limits_passes {
        _ if halts.is_empty() => None,
        // With the reserve gone, a card that goes up unasked does no harm.
        true if state.reserve == 0 => None,
        true if redeals == 0 => halt_in(stock),
        _ => halt_in(waste | stock).and(place).map(|place| setup.card_at(place)),
    })
}

impl Losses {
    pub fn new(bytes: usize) -> Losses {
        Losses(TranspositionTable::new(bytes))
    }

    pub fn has(&self, setup: &Setup, key: Key, state: &State) -> bool {
        self.0.get(key).is_some_and(|value| with(setup, Some(value), state.talon) == value)
    }

    pub fn add(&mut self, setup: &Setup, key: Key, state: &State) {
        self.0.update(key, |value| with(setup, value, state.talon));
    }

    pub fn prefetch(&self, key: Key) {
        self.0.prefetch(key);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// The table's value once this talon is lost too.
fn with(setup: &Setup, value: Option<u16>, Talon { waste, stock, redeals }: Talon) -> u16 {
    if setup.limits_passes {
        let turns_left = u16::from(redeals.min(62)) << 6 | stock.len() as u16;
        return value.unwrap_or(0).max(turns_left);
    }
    let value = value.unwrap_or(NONE_LOST << 6 | NONE_LOST);
    let (size, low, high) = (waste.len() as u16, value & NONE_LOST, value >> 6);
    match size % 3 {
        1 if !stock.is_empty() => high << 6 | low.min(size),
        2 if !stock.is_empty() => high.min(size) << 6 | low,
        _ => value,
    }
}
