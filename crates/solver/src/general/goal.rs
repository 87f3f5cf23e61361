//! A goal, as the cards that must be up, how many must be, and the size that the reserve must be down to.

use bitboard::{CardSet, Setup, State};
use engine::{Goal, Position};

#[derive(Clone, Copy)]
pub struct PackedGoal {
    up: CardSet,
    fewest_up: usize,
    most_in_reserve: u8,
}

impl PackedGoal {
    pub fn new(setup: &Setup, position: &Position, goal: Goal) -> PackedGoal {
        let met = PackedGoal { up: CardSet::EMPTY, fewest_up: 0, most_in_reserve: u8::MAX };
        match goal {
            Goal::Win => PackedGoal { up: CardSet::ALL, ..met },
            Goal::GoUp(card) => PackedGoal { up: setup.pack(card).into(), ..met },
            Goal::CardsUp(count) => PackedGoal { fewest_up: count.into(), ..met },
            Goal::LeaveReserve(card) => {
                let beneath = position.reserve().iter().position(|&other| other == card);
                PackedGoal { most_in_reserve: beneath.map_or(u8::MAX, |count| count as u8), ..met }
            }
        }
    }

    pub fn is_win(self) -> bool {
        self.up == CardSet::ALL
    }

    pub fn is_met(self, state: &State) -> bool {
        self.up.is_subset(state.up)
            && state.reserve <= self.most_in_reserve
            && state.cards_up() >= self.fewest_up
    }
}
