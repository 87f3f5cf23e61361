//! The waste and the stock. Turning never reorders them, so each card has a fixed *place*, and a pile is a set of places.

use crate::cards::{Cards, count, each, first};
use crate::{Setup, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Talon {
    pub waste: u64,
    pub stock: u64,
    /// 0 where passes are not limited.
    pub redeals: u8,
}

impl Talon {
    /// The place of the top waste card, or none.
    #[inline]
    pub fn top(self) -> u64 {
        self.waste.checked_ilog2().map_or(0, |place| 1 << place)
    }

    pub fn len(self) -> usize {
        count(self.waste | self.stock)
    }

    pub fn is_empty(self) -> bool {
        self.waste | self.stock == 0
    }
}

impl Setup {
    /// None if the talon cannot be turned.
    pub fn turned(&self, mut talon: Talon) -> Option<Talon> {
        if talon.stock == 0 {
            let redeals =
                talon.redeals.checked_sub(self.limits_passes.into()).filter(|_| talon.waste != 0)?;
            return Some(Talon { waste: 0, stock: talon.waste, redeals });
        }
        for _ in 0..if self.limits_passes { 1 } else { 3 } {
            talon.waste |= first(talon.stock);
            talon.stock &= !talon.waste;
        }
        Some(talon)
    }

    /// The talon as it is, and after each turn, until nothing new can come. It ends early at a *halt*, where a card goes up
    /// unasked, and before a card that is not known.
    pub fn stops(&self, state: &State) -> impl Iterator<Item = Talon> {
        let (start, halts) = (state.talon, self.halts(state));
        let mut has_turned_over = false;
        std::iter::successors(Some(start), move |&talon| {
            if self.hides_stock || self.card_at(talon.top()) & halts != 0 {
                return None;
            }
            let next = self.turned(talon)?;
            let is_stale = match (talon.stock, has_turned_over) {
                (0, true) => true,
                (0, false) => start.waste == 0,
                _ => has_turned_over && next.waste == start.waste,
            };
            has_turned_over |= talon.stock == 0;
            (!is_stale).then_some(next)
        })
    }

    /// The cards that go up unasked from the waste.
    pub fn halts(&self, state: &State) -> Cards {
        if self.autoplays_waste { self.safe(state) } else { 0 }
    }

    /// The cards at these places.
    pub fn cards_at(&self, places: u64) -> Cards {
        each(places).map(|place| self.card_at(place)).sum()
    }
}
