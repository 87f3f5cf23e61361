//! What a player with a perfect memory knows.

use arrayvec::ArrayVec;

use crate::{Card, Pile, Position};

/// A position without the order of the cards that have never been face up: those under the top of a
/// closed reserve, and those of the stock not yet turned.
///
/// Two positions that differ only in that order have equal views, so code that is given a view cannot peek.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View(Position);

impl Position {
    pub fn view(&self) -> View {
        View(self.with_unseen(<[Card]>::sort_unstable))
    }

    /// Lists the unseen cards, those of the reserve first, and deals them back as `arrange` leaves them.
    fn with_unseen(&self, arrange: impl FnOnce(&mut [Card])) -> Position {
        let mut position = self.clone();
        let mut unseen: ArrayVec<Card, 52> = position.unseen_places().map(|card| *card).collect();
        arrange(&mut unseen);
        position.unseen_places().zip(unseen).for_each(|(place, card)| *place = card);
        position
    }

    fn unseen_places(&mut self) -> impl Iterator<Item = &mut Card> {
        let hidden_in_reserve = self.reserve.len() - self.face_up(Pile::Reserve);
        let seen_in_talon = self.talon.len() - self.unseen_stock();
        self.reserve[..hidden_in_reserve].iter_mut().chain(&mut self.talon[seen_in_talon..])
    }
}

impl View {
    /// A position that fits the view, with the unseen cards in sorted order. Its seen cards are the real
    /// ones, and so are its legal moves.
    pub fn sorted_guess(&self) -> &Position {
        &self.0
    }

    /// Another position that fits the view. `shuffle` is given the unseen cards, sorted, and must only reorder them.
    pub fn guess(&self, shuffle: impl FnOnce(&mut [Card])) -> Position {
        self.0.with_unseen(shuffle)
    }
}
