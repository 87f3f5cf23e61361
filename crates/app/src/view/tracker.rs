//! The stock tracker: what a perfect memory would hold.

use engine::{Card, View};

/// One card of the waste or the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tracked {
    /// None until it has been turned.
    pub card: Option<Card>,
    /// On top of its packet in the next pass, if no card is taken before it.
    pub turns_up: bool,
    pub on_top_now: bool,
}

/// The cards in the order of a whole pass. It is given the view, so it cannot show an unseen card.
pub fn track(view: &View) -> Vec<Tracked> {
    let position = view.sorted_guess();
    let count = position.talon().len();
    let track = |(&card, place): (&Card, usize)| Tracked {
        card: (place + position.unseen_stock() <= count).then_some(card),
        turns_up: place.is_multiple_of(position.mode().draw.cards()) || place == count,
        on_top_now: place == position.waste().len(),
    };
    position.talon().iter().zip(1..).map(track).collect()
}
