//! The stock tracker: what a perfect memory would hold, and where the packets fall.

use engine::{Card, Pile, Position};

/// One card of the waste or the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tracked {
    /// None until it has been turned.
    pub card: Option<Card>,
    /// On top of its packet in the next pass, if no card is taken before it.
    pub turns_up: bool,
    /// The same, if the top waste card is taken first.
    pub turns_up_if_taken: bool,
    pub on_top_now: bool,
    /// The coach is speaking of it.
    pub is_marked: bool,
    /// Playing it helps to bring up the buried card that has been pressed.
    pub can_leave: bool,
}

/// The cards in the order of a whole pass. The last `unseen` have never been turned, in any attempt.
pub fn track(position: &Position, unseen: usize) -> Vec<Tracked> {
    let (count, top) = (position.talon().len(), position.waste().len());
    let spent = if position.redeals_left() == Some(0) { top } else { 0 };
    let can_be_taken = regrouping_card(position).is_some();
    let track = |(&card, place): (&Card, usize)| Tracked {
        card: (place + unseen <= count).then_some(card),
        turns_up: place > spent && ends_packet(position, place, count),
        turns_up_if_taken: match place {
            _ if place <= spent => false,
            _ if !can_be_taken => ends_packet(position, place, count),
            _ if place == top => false,
            _ => ends_packet(position, place - usize::from(place > top), count - 1),
        },
        on_top_now: place == top,
        is_marked: false,
        can_leave: false,
    };
    position.talon().iter().zip(1..).map(track).collect()
}

/// The top waste card, if it can be played and that would regroup the packets.
pub fn regrouping_card(position: &Position) -> Option<Card> {
    let can_move = |&card: &Card| position.legal_moves().iter().any(|mv| mv.card() == Some(card));
    position.top(Pile::Waste).filter(|_| position.mode().draw.cards() > 1).filter(can_move)
}

/// Whether turning the stock brings the card to the top of the waste, in this pass or the next. That follows from
/// its place alone, so it gives away no unseen card.
pub fn can_turn_to(position: &Position, card: Card) -> bool {
    let place = position.talon().iter().zip(1..).find(|&(&other, _)| other == card);
    place.is_some_and(|(_, place)| place != position.waste().len() && is_stop(position, place))
}

/// Whether a card of the waste or the stock is not on top, and no turn brings it there.
pub fn is_buried(position: &Position, card: Card) -> bool {
    position.top(Pile::Waste) != Some(card) && !can_turn_to(position, card)
}

/// Whether a turn of this pass or the next ends on the card at `place`, counted from 1.
pub fn is_stop(position: &Position, place: usize) -> bool {
    let (count, top) = (position.talon().len(), position.waste().len());
    place > top && ends_packet(position, place - top, count - top)
        || position.redeals_left() != Some(0) && ends_packet(position, place, count)
}

/// Whether the card at `place`, counted from 1 among `count` yet to be turned, is the top of its packet.
fn ends_packet(position: &Position, place: usize, count: usize) -> bool {
    place.is_multiple_of(position.mode().draw.cards()) || place == count
}
