//! Where every card lies.

use std::fmt;

use arrayvec::ArrayVec;

use crate::{Card, Column, Deck, Mode, Rank, Suit};

/// A place where cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pile {
    Stock,
    Waste,
    Reserve,
    Column(Column),
    Foundation(Suit),
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Pile::Stock => f.write_str("stock"),
            Pile::Waste => f.write_str("waste"),
            Pile::Reserve => f.write_str("reserve"),
            Pile::Column(column) => write!(f, "column {column}"),
            Pile::Foundation(_) => f.write_str("foundation"),
        }
    }
}

/// A game between moves: always 52 distinct cards, with every refill and auto-play already made.
///
/// Piles run from bottom to top, except the stock, which starts with the card turned next.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub(crate) mode: Mode,
    pub(crate) base: Rank,
    pub(crate) foundations: [u8; 4],
    pub(crate) reserve: ArrayVec<Card, 13>,
    pub(crate) columns: [ArrayVec<Card, 51>; 4],
    /// The waste, then the stock. Turning never reorders these cards; it only moves the boundary.
    pub(crate) talon: ArrayVec<Card, 34>,
    pub(crate) waste_len: u8,
    pub(crate) unseen_stock: u8,
}

impl Position {
    /// Lays out the deck. Cards that go up straight away are part of the deal.
    pub fn new(deck: &Deck, mode: Mode) -> Position {
        Position::deal_observed(deck, mode, |_| {})
    }

    /// The cards as laid out, before any goes up.
    pub(crate) fn lay_out(deck: &Deck, mode: Mode) -> Position {
        let cards = deck.cards();
        let mut foundations = [0; 4];
        foundations[cards[0].suit().index()] = 1;
        Position {
            mode,
            base: cards[0].rank(),
            foundations,
            reserve: cards[1..14].iter().copied().collect(),
            columns: Column::ALL.map(|column| ArrayVec::from_iter([cards[17 - column.index()]])),
            talon: cards[18..].iter().copied().collect(),
            waste_len: 0,
            unseen_stock: 34,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The rank that every foundation starts from.
    pub fn base(&self) -> Rank {
        self.base
    }

    /// How far the card's rank is above the base rank: 0 to 12.
    pub fn step(&self, card: Card) -> u8 {
        card.rank().steps_above(self.base)
    }

    /// How many cards of the suit are up.
    pub fn foundation(&self, suit: Suit) -> u8 {
        self.foundations[suit.index()]
    }

    pub fn reserve(&self) -> &[Card] {
        &self.reserve
    }

    pub fn column(&self, column: Column) -> &[Card] {
        &self.columns[column.index()]
    }

    pub fn waste(&self) -> &[Card] {
        &self.talon[..self.waste_len.into()]
    }

    pub fn stock(&self) -> &[Card] {
        &self.talon[self.waste_len.into()..]
    }

    /// The waste and the stock together, in the order of a whole pass.
    pub fn talon(&self) -> &[Card] {
        &self.talon
    }

    /// How many cards at the end of the stock have never been turned.
    pub fn unseen_stock(&self) -> usize {
        self.unseen_stock.into()
    }

    /// The cards of any pile, the stock too, from bottom to top.
    pub fn cards(&self, pile: Pile) -> Vec<Card> {
        match pile {
            Pile::Stock => self.stock().iter().rev().copied().collect(),
            Pile::Waste => self.waste().to_vec(),
            Pile::Reserve => self.reserve.to_vec(),
            Pile::Column(column) => self.column(column).to_vec(),
            Pile::Foundation(suit) => {
                (0..self.foundation(suit)).map(|step| Card::new(self.base.above(step), suit)).collect()
            }
        }
    }

    /// The face-up card on top of a pile. The stock has none.
    pub fn top(&self, pile: Pile) -> Option<Card> {
        match pile {
            Pile::Stock => None,
            Pile::Waste => self.waste().last().copied(),
            Pile::Reserve => self.reserve.last().copied(),
            Pile::Column(column) => self.column(column).last().copied(),
            Pile::Foundation(suit) => {
                Some(Card::new(self.base.above(self.foundation(suit).checked_sub(1)?), suit))
            }
        }
    }

    pub fn pile_of(&self, card: Card) -> Pile {
        if self.is_up(card) {
            Pile::Foundation(card.suit())
        } else if let Some(column) =
            Column::ALL.into_iter().find(|&column| self.column(column).contains(&card))
        {
            Pile::Column(column)
        } else if self.reserve.contains(&card) {
            Pile::Reserve
        } else if self.waste().contains(&card) {
            Pile::Waste
        } else {
            Pile::Stock
        }
    }

    pub fn is_up(&self, card: Card) -> bool {
        self.step(card) < self.foundation(card.suit())
    }

    /// Whether the card is the one that its foundation takes next.
    pub fn fits_foundation(&self, card: Card) -> bool {
        self.step(card) == self.foundation(card.suit())
    }

    /// Whether the card fits its foundation and auto-play would take it from a column: its step is 0 or 1,
    /// or both cards that could be built on it are up.
    pub fn is_safe_up(&self, card: Card) -> bool {
        let step = self.step(card);
        self.fits_foundation(card)
            && (step <= 1 || card.suit().opposites().iter().all(|&suit| self.foundation(suit) >= step))
    }

    pub fn cards_up(&self) -> u8 {
        self.foundations.iter().sum()
    }

    pub fn score(&self) -> u16 {
        5 * u16::from(self.cards_up())
    }

    pub fn is_won(&self) -> bool {
        self.cards_up() == 52
    }
}
