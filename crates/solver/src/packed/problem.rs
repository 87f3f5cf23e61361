//! What stays fixed during a search: the rules, the goal, and the order of the reserve and the talon.

use engine::{Goal, Position};

use super::cards::{Cards, DECK, STEP_0, STEP_1, each, index};
use super::{Board, PackedGoal, State, Stops, Talon, pack};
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
    pub goal: PackedGoal,
    /// The cards that count as [safe](Problem::safe) when they are.
    may_be_safe: Cards,
    /// The cards of a reserve of each size.
    reserves: [Cards; 14],
    /// Where each card lies in the first position's talon.
    places: [u8; 52],
    /// The card at each of those places.
    placed: [Cards; 34],
}

impl Problem {
    /// The problem and its first state, unless the solver cannot play these rules.
    pub fn for_goal(position: &Position, goal: Goal) -> Option<(Problem, State)> {
        let mut problem = Problem {
            ties: Ties::AnyOutcome,
            variant: Variant::of(position)?,
            goal: PackedGoal::new(position, goal)?,
            may_be_safe: DECK,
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

    /// A problem whose search never ends early, and hurries no card up, so that it comes to every position.
    pub fn exhaustive(position: &Position) -> Option<(Problem, State)> {
        let (problem, state) = Problem::for_goal(position, Goal::Win)?;
        let may_be_safe = if problem.variant.autoplay { DECK } else { 0 };
        Some((Problem { goal: PackedGoal::NEVER, may_be_safe, ..problem }, state))
    }

    /// The state of a position that follows from the first.
    pub fn state_of(&self, position: &Position) -> State {
        let places = position.talon().iter().map(|&card| 1 << self.place(pack(position, card))).sum();
        let state = State::new(position);
        State { talon: state.talon.at_places(places), ..state }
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

    /// Whether the columns can be out of the foundations' order and never be split. That rules out only the win.
    pub fn can_deadlock(&self) -> bool {
        !self.variant.splits_columns && !self.variant.autoplay && self.goal.is_win()
    }

    /// The cards that fit their foundation, and on which nothing could ever stay.
    pub fn safe(&self, board: &Board) -> Cards {
        let low = if self.variant.autoplay { STEP_0 | STEP_1 } else { 0 };
        board.fitting() & (board.childless() | low) & self.may_be_safe
    }
}
