//! What stays the same during a search: the rules, the goal, and the order of the reserve and the talon.

use std::hint::select_unpredictable;

use bitboard::{Member, Place};
use engine::{Goal, Position};

use super::cards::{STEP_0, STEP_1};
use super::variant::Variant;
use super::{Board, Card, CardSet, PackedGoal, State, Stop, StopSet, Talon};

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
    /// Whether the search must come to every state: it does not stop at the goal or at a deadlock, and hurries no card up.
    pub visits_all: bool,
    /// The cards that count as [safe](Problem::safe) when they are.
    may_be_safe: CardSet,
    /// The cards of a reserve of each size.
    reserves: [CardSet; 14],
    /// The place of each card of the first position's talon, by the card's index.
    places: [Place; 52],
    /// The card at each of those places, as a set of one.
    at_places: [CardSet; Place::COUNT as usize],
}

impl Problem {
    /// The problem and its first state. None if the tuned solver cannot play these rules, or aim at this goal.
    pub fn for_goal(position: &Position, goal: Goal) -> Option<(Problem, State)> {
        let mut problem = Problem {
            ties: Ties::AnyOutcome,
            variant: Variant::of(position)?,
            goal: PackedGoal::new(position, goal)?,
            visits_all: false,
            may_be_safe: CardSet::ALL,
            reserves: [CardSet::EMPTY; _],
            places: [Place::from_index(0); _],
            at_places: [CardSet::EMPTY; _],
        };
        for (&card, size) in position.reserve().iter().zip(1..) {
            problem.reserves[size] = problem.reserves[size - 1] | Card::pack(position, card);
        }
        for (&card, place) in position.talon().iter().zip(0..) {
            let card = Card::pack(position, card);
            problem.places[usize::from(card.index())] = Place::from_index(place);
            problem.at_places[usize::from(place)] = card.into();
        }
        Some((problem, State::new(position)))
    }

    /// A problem whose search [visits all](Problem::visits_all) states.
    pub fn for_survey(position: &Position) -> Option<(Problem, State)> {
        let (problem, state) = Problem::for_goal(position, Goal::Win)?;
        let may_be_safe = if problem.variant.autoplay { CardSet::ALL } else { CardSet::EMPTY };
        Some((Problem { visits_all: true, may_be_safe, ..problem }, state))
    }

    /// The state of a position that follows from the first.
    pub fn state_of(&self, position: &Position) -> State {
        let places = position.talon().iter().map(|&card| self.place(Card::pack(position, card))).collect();
        let state = State::new(position);
        State { talon: state.talon.at_places(places), ..state }
    }

    pub fn reserve_cards(&self, size: u8) -> CardSet {
        self.reserves[usize::from(size)]
    }

    pub fn reserve_top(&self, size: u8) -> Option<Card> {
        self.reserve_top_set(size).first()
    }

    /// The same as a set, which needs no branch.
    pub fn reserve_top_set(&self, size: u8) -> CardSet {
        self.reserve_cards(size).without(self.reserve_cards(size.saturating_sub(1)))
    }

    /// The cards of the waste and the stock.
    pub fn talon_cards(&self, board: &Board, reserve: u8) -> CardSet {
        !(board.up | board.in_columns | self.reserve_cards(reserve))
    }

    /// Of a talon card.
    pub fn place(&self, card: Card) -> Place {
        self.places[usize::from(card.index())]
    }

    /// The stop at which a card of the talon is on top of the waste.
    pub fn stop_of(&self, talon: &Talon, card: Card) -> Stop {
        talon.stop_of(self.place(card))
    }

    /// The cards of a talon that are on top of the waste at one of `stops`.
    pub fn cards_at(&self, talon: &Talon, stops: StopSet) -> CardSet {
        talon.places().iter().zip(1..).fold(CardSet::EMPTY, |cards, (place, waste)| {
            let card = self.at_places[usize::from(place.index())];
            cards | select_unpredictable(stops.contains(Stop(waste)), card, CardSet::EMPTY)
        })
    }

    /// Those of `cards` that [`Problem::cards_at`] gives, found more quickly when they are few.
    pub fn showing(&self, talon: &Talon, cards: CardSet, stops: StopSet) -> CardSet {
        cards.iter().fold(CardSet::EMPTY, |showing, card| {
            showing
                | select_unpredictable(stops.contains(self.stop_of(talon, card)), card.into(), CardSet::EMPTY)
        })
    }

    /// Whether the columns can be out of the foundations' order and never be split. That rules out only the win.
    pub fn can_deadlock(&self) -> bool {
        !self.variant.splits_columns && !self.variant.autoplay && self.goal.is_win()
    }

    /// The cards that fit their foundation, and on which nothing could ever stay.
    pub fn safe(&self, board: &Board) -> CardSet {
        let first_steps = if self.variant.autoplay { STEP_0 | STEP_1 } else { CardSet::EMPTY };
        board.next_up() & (board.with_children_up() | first_steps) & self.may_be_safe
    }
}
