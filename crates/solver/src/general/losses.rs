//! Which states a loss covers. If a state is lost, so is every state that it can turn to.
//!
//! States that differ only in how far the talon is turned share a key, and the key's value says which of them are lost.

use bitboard::{Card, Key, Setup, State, Talon};

use crate::lost_wastes::LostWastes;

pub fn key(setup: &Setup, state: &State) -> Key {
    state.key(mark_for_halts(setup, state))
}

/// Turning cannot pass a halt. So where there is one, states share a key only if this card is the same for both.
fn mark_for_halts(setup: &Setup, state: &State) -> Option<Card> {
    let (talon, autoplayed) = (state.talon, setup.autoplayed_from_waste(state));
    // With no reserve card to force up and no packets to regroup, a halt does no harm.
    if autoplayed.is_empty() || setup.limits_passes && state.reserve == 0 {
        return None;
    }
    let first_halt = |places| setup.cards_in_order(places).find(|&card| autoplayed.contains(card));
    if setup.limits_passes && talon.redeals == 0 {
        // On the last pass, states with the same halt ahead have none between them.
        return first_halt(talon.stock);
    }
    first_halt(talon.places())?;
    // The top waste card tells the stop. For an empty waste, a card that is up serves, since it marks no other stop.
    setup.waste_top(talon).or(state.up.first())
}

/// Whether the losses that a key's value stands for include the state with this talon.
pub fn covers(setup: &Setup, value: u16, talon: Talon) -> bool {
    if setup.limits_passes {
        value >= turns_left(talon)
    } else {
        unaligned_waste(talon).is_none_or(|waste| LostWastes::from_value(value).covers(waste))
    }
}

/// The key's value once the state with this talon is lost too.
pub fn merge_loss(setup: &Setup, value: Option<u16>, talon: Talon) -> u16 {
    if setup.limits_passes {
        return value.unwrap_or(0).max(turns_left(talon));
    }
    let mut lost = value.map(LostWastes::from_value).unwrap_or_default();
    if let Some(waste) = unaligned_waste(talon) {
        lost.add(waste);
    }
    lost.value()
}

/// Greater for a talon with more redeals, or with as many and more cards in the stock. It has to fit 12 bits, and
/// no line needs 62 passes, since each takes a card from the talon or is wasted.
fn turns_left(Talon { stock, redeals, .. }: Talon) -> u16 {
    u16::from(redeals.min(62)) << 6 | stock.len() as u16
}

/// The size of the waste, unless every pass in Draw 3 comes back to it.
fn unaligned_waste(Talon { waste, stock, .. }: Talon) -> Option<u8> {
    let size = waste.len() as u8;
    (!size.is_multiple_of(3) && !stock.is_empty()).then_some(size)
}
