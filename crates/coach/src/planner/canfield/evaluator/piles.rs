//! A state laid out in the piles that the features are about.

use arrayvec::ArrayVec;
use bitboard::{BuildingRule, Card, CardSet, Column, Setup, State};
use engine::Building;

pub const BUILDING: BuildingRule = BuildingRule(Building::OtherColour);

pub struct Piles {
    pub up: CardSet,
    pub next_up: CardSet,
    /// The cards of the reserve.
    pub hidden: CardSet,
    pub columns: ArrayVec<Column, 4>,
    pub tops: CardSet,
    pub bottoms: CardSet,
    /// In the order of a whole pass.
    pub talon: ArrayVec<Card, 36>,
    pub in_talon: CardSet,
    /// The talon cards that turning shows.
    pub turned_to: CardSet,
    /// The cards that can stay in a column to be built on. Auto-play takes any of the base rank.
    pub may_stay: CardSet,
}

impl Piles {
    pub fn of(setup: &Setup, state: &State) -> Piles {
        let (hidden, columns) =
            (setup.hidden_reserve(state), setup.columns(state).collect::<ArrayVec<_, 4>>());
        Piles {
            up: state.up,
            next_up: state.next_up(),
            hidden,
            tops: columns.iter().map(|column| column.top).collect(),
            bottoms: state.bottoms,
            columns,
            talon: setup.cards_in_order(state.talon.places()).collect(),
            in_talon: !(state.up | state.in_columns | hidden),
            turned_to: setup.cards_turned_to(state.talon),
            may_stay: if setup.autoplay { !CardSet::of_step(0) } else { CardSet::ALL },
        }
    }
}
