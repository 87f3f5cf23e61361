//! The game in packed form: what stays fixed during a search, and the state that changes.

use engine::{Autoplay, Card, Column, Position, Rules, Suit};

use crate::cards::{self, Cards, DECK, STEP_0, STEP_1, each, index};
use crate::layout::Layout;
use crate::talon::{Stops, Talon};

/// How a search treats the order of the columns, which decides ties in auto-play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ties {
    /// Ignores the order, and tries every outcome of a tie. A loss is a proof, but a win may not be real.
    AnyOutcome,
    /// Ignores the order, and tries the real outcome alone. A win is real, but a loss is no proof.
    RealOutcome,
    /// Tells the orders apart.
    Ordered,
}

pub struct Game {
    pub ties: Ties,
    pub relaxed: bool,
    pub autoplay: bool,
    pub autoplays_waste: bool,
    pub draws_one: bool,
    /// The cards of a reserve of each size.
    reserves: [Cards; 14],
    /// Where each card lies in the first position's talon.
    places: [u8; 52],
    /// The card at each of those places.
    placed: [Cards; 34],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    pub layout: Layout,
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

impl Game {
    pub fn new(position: &Position) -> (Game, State) {
        let mode = position.mode();
        let mut game = Game {
            ties: Ties::AnyOutcome,
            relaxed: mode.rules == Rules::Relaxed,
            autoplay: mode.autoplay != Autoplay::Off,
            autoplays_waste: mode.autoplays_waste(),
            draws_one: mode.draw.cards() == 1,
            reserves: [0; 14],
            places: [0; 52],
            placed: [0; 34],
        };
        for (below, &card) in position.reserve().iter().enumerate() {
            game.reserves[below + 1] = game.reserves[below] | pack(position, card);
        }
        for (&card, place) in position.talon().iter().zip(0..) {
            let card = pack(position, card);
            game.places[usize::from(index(card))] = place;
            game.placed[usize::from(place)] = card;
        }
        (game, State::new(position))
    }

    pub fn reserve(&self, size: u8) -> Cards {
        self.reserves[usize::from(size)]
    }

    /// The top card of a reserve of this size, or none.
    pub fn reserve_top(&self, size: u8) -> Cards {
        self.reserve(size) ^ self.reserve(size.saturating_sub(1))
    }

    /// The cards of the waste and the stock.
    pub fn talon(&self, layout: &Layout, reserve: u8) -> Cards {
        DECK ^ (layout.up | layout.laid | self.reserve(reserve))
    }

    pub fn place(&self, card: Cards) -> u8 {
        self.places[usize::from(index(card))]
    }

    /// The cards of a talon that are on top of the waste at one of `stops`.
    pub fn cards_at(&self, talon: &Talon, stops: Stops) -> Cards {
        talon
            .places()
            .zip(1..)
            .map(|(place, stop)| self.placed[usize::from(place)] * (stops >> stop & 1))
            .sum()
    }

    /// Those of `cards` that [`Game::cards_at`] gives, found more quickly when they are few.
    pub fn showing(&self, talon: &Talon, cards: Cards, stops: Stops) -> Cards {
        each(cards).map(|card| card * (stops >> talon.stop_of(self.place(card)) & 1)).sum()
    }

    /// Whether the columns can be out of the foundations' order and never be split.
    pub fn can_deadlock(&self) -> bool {
        !self.relaxed && !self.autoplay
    }

    /// The cards that fit their foundation, and on which nothing could ever stay.
    pub fn safe(&self, layout: &Layout) -> Cards {
        layout.fitting() & (layout.childless() | if self.autoplay { STEP_0 | STEP_1 } else { 0 })
    }
}

impl State {
    fn new(position: &Position) -> State {
        let mut layout = Layout::default();
        for card in Card::all().into_iter().filter(|&card| position.is_up(card)) {
            layout.send_up(pack(position, card));
        }
        let order = Column::ALL.map(|column| {
            let mut cards = position.column(column).iter().map(|&card| pack(position, card));
            let Some(bottom) = cards.next() else { return 0 };
            layout.start_column(bottom);
            cards.fold(bottom, |parent, card| {
                layout.build(card, parent);
                card
            });
            index(bottom)
        });
        let talon = Talon::new(position.talon().len(), position.waste().len(), position.mode().draw.cards());
        State { layout, talon, order, reserve: position.reserve().len() as u8 }
    }

    pub fn is_won(&self) -> bool {
        self.layout.up == DECK
    }
}
