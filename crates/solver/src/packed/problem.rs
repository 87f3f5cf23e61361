//! What stays fixed during a search: the rules, and the order of the reserve and the talon.

use engine::Position;

use super::cards::{Cards, DECK, STEP_0, STEP_1, each, index};
use super::{Board, State, Stops, Talon, pack};
use crate::variant::Variant;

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

pub struct Problem {
    pub ties: Ties,
    pub variant: Variant,
    /// The cards of a reserve of each size.
    reserves: [Cards; 14],
    /// Where each card lies in the first position's talon.
    places: [u8; 52],
    /// The card at each of those places.
    placed: [Cards; 34],
}

impl Problem {
    /// The problem and its first state, unless the solver cannot play these rules.
    pub fn new(position: &Position) -> Option<(Problem, State)> {
        let mut problem = Problem {
            ties: Ties::AnyOutcome,
            variant: Variant::of(position)?,
            reserves: [0; 14],
            places: [0; 52],
            placed: [0; 34],
        };
        for (below, &card) in position.reserve().iter().enumerate() {
            problem.reserves[below + 1] = problem.reserves[below] | pack(position, card);
        }
        for (&card, place) in position.talon().iter().zip(0..) {
            let card = pack(position, card);
            problem.places[usize::from(index(card))] = place;
            problem.placed[usize::from(place)] = card;
        }
        Some((problem, State::new(position)))
    }

    pub fn reserve(&self, size: u8) -> Cards {
        self.reserves[usize::from(size)]
    }

    /// The top card of a reserve of this size, or none.
    pub fn reserve_top(&self, size: u8) -> Cards {
        self.reserve(size) ^ self.reserve(size.saturating_sub(1))
    }

    /// The cards of the waste and the stock.
    pub fn talon(&self, board: &Board, reserve: u8) -> Cards {
        DECK ^ (board.up | board.laid | self.reserve(reserve))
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

    /// Those of `cards` that [`Problem::cards_at`] gives, found more quickly when they are few.
    pub fn showing(&self, talon: &Talon, cards: Cards, stops: Stops) -> Cards {
        each(cards).map(|card| card * (stops >> talon.stop_of(self.place(card)) & 1)).sum()
    }

    /// Whether the columns can be out of the foundations' order and never be split.
    pub fn can_deadlock(&self) -> bool {
        !self.variant.splits_columns && !self.variant.autoplay
    }

    /// The cards that fit their foundation, and on which nothing could ever stay.
    pub fn safe(&self, board: &Board) -> Cards {
        board.fitting() & (board.childless() | if self.variant.autoplay { STEP_0 | STEP_1 } else { 0 })
    }
}
