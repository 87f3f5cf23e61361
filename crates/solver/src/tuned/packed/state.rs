//! The part of a position that changes during a search.

use engine::{Column, Position};

use super::{Board, Card, Talon};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    pub board: Board,
    pub talon: Talon,
    /// Each column's bottom card, from the left. It means something only while the reserve lasts, when no column is empty.
    pub order: [Card; 4],
    /// How many cards the reserve holds.
    pub reserve: u8,
}

impl State {
    pub(super) fn new(position: &Position) -> State {
        let pack = |&card: &engine::Card| Card::pack(position, card);
        let mut board = Board::default();
        board.up = engine::Card::all().iter().filter(|&&card| position.is_up(card)).map(pack).collect();
        let order = Column::ALL.map(|column| {
            let mut cards = position.column(column).iter().map(pack);
            let Some(bottom) = cards.next() else { return Card::default() };
            board.start_column(bottom);
            cards.fold(bottom, |parent, card| {
                board.build(card, parent);
                card
            });
            bottom
        });
        let talon = Talon::new(position.talon().len(), position.waste().len(), position.mode().draw);
        State { board, talon, order, reserve: position.reserve().len() as u8 }
    }
}
