//! Cards that may not be looked at. Play stops at one, and goes on under a setup that shows it or guesses it.

use engine::{Pile, Position};

use crate::{Card, CardSet, Setup, State};

impl Setup {
    /// With only the cards of the position that have been seen.
    pub fn as_seen(position: &Position) -> Option<(Setup, State)> {
        let (setup, state) = Setup::new(position)?;
        let hidden_reserve = position.reserve().len() - position.face_up(Pile::Reserve);
        Some((setup.hiding(hidden_reserve as u8, position.unseen_stock() > 0), state))
    }

    /// The same deal, in which so many cards at the bottom of the reserve may not be looked at, and perhaps the stock.
    pub fn hiding(&self, hidden_reserve: u8, hides_stock: bool) -> Setup {
        Setup { hidden_reserve, hides_stock, ..self.clone() }
    }

    /// A guess at the reserve, from the bottom, with all of it known. A state that awaited a card is then
    /// [settled](Setup::settled).
    pub fn with_reserve(&self, cards: impl IntoIterator<Item = Card>) -> Setup {
        Setup { reserve: cards.into_iter().collect(), hidden_reserve: 0, ..self.clone() }
    }

    /// Whether the reserve has a top card that is not known.
    #[inline]
    pub fn awaits_reserve_card(&self, state: &State) -> bool {
        (1..=self.hidden_reserve).contains(&state.reserve)
    }

    /// The cards of the reserve that may not be looked at. A player can work out which they are once the stock has been
    /// seen, but not their order.
    pub fn hidden_reserve(&self, state: &State) -> CardSet {
        self.reserve[..state.reserve.min(self.hidden_reserve).into()].iter().copied().collect()
    }
}
