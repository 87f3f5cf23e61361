//! The part of a position that changes during a search.

use engine::{Card, Column, Position, Suit};

use super::cards::{self, Cards, index};
use super::{Board, Talon};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    pub board: Board,
    pub talon: Talon,
    /// The index of each column's bottom card, from the left. Kept only while the reserve lasts.
    pub order: [u8; 4],
    /// How many cards the reserve holds.
    pub reserve: u8,
}

/// A card's bit, in a game with the base rank of `position`.
pub fn pack(position: &Position, card: Card) -> Cards {
    let suit = card.suit();
    cards::card(position.step(card), suit.is_red().into(), matches!(suit, Suit::Hearts | Suit::Spades).into())
}

/// The card of each bit's index.
pub fn unpacking(position: &Position) -> [Card; 52] {
    let mut cards = Card::all();
    for card in Card::all() {
        cards[usize::from(index(pack(position, card)))] = card;
    }
    cards
}

impl State {
    pub(super) fn new(position: &Position) -> State {
        let mut board = Board::default();
        for card in Card::all().into_iter().filter(|&card| position.is_up(card)) {
            board.send_up(pack(position, card));
        }
        let order = Column::ALL.map(|column| {
            let mut cards = position.column(column).iter().map(|&card| pack(position, card));
            let Some(bottom) = cards.next() else { return 0 };
            board.start_column(bottom);
            cards.fold(bottom, |parent, card| {
                board.build(card, parent);
                card
            });
            index(bottom)
        });
        let talon = Talon::new(position.talon().len(), position.waste().len(), position.mode().draw.cards());
        State { board, talon, order, reserve: position.reserve().len() as u8 }
    }
}
