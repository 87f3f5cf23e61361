//! A goal, as the cards that must be up and the size that the reserve must be down to.

use engine::{Card, Goal, Position};

use super::cards::{Cards, DECK};
use super::{State, pack};

#[derive(Clone, Copy)]
pub struct PackedGoal {
    pub up: Cards,
    /// The most cards that may be left in the reserve.
    pub reserve: u8,
}

impl PackedGoal {
    pub const NEVER: PackedGoal = PackedGoal { up: Cards::MAX, reserve: 0 };

    /// None for a goal that names no cards.
    pub fn new(position: &Position, goal: Goal) -> Option<PackedGoal> {
        Some(match goal {
            Goal::CardsUp(_) => return None,
            Goal::Win => PackedGoal { up: DECK, reserve: 0 },
            Goal::LeaveReserve(card) => {
                let beneath = position.reserve().iter().position(|&other| other == card);
                PackedGoal { up: 0, reserve: beneath.map_or(u8::MAX, |count| count as u8) }
            }
            Goal::GoUp(card) => {
                let suit =
                    (0..=position.step(card)).map(|step| Card::new(position.base().above(step), card.suit()));
                PackedGoal { up: suit.map(|card| pack(position, card)).sum(), reserve: u8::MAX }
            }
        })
    }

    pub fn is_win(self) -> bool {
        self.up == DECK
    }

    pub fn is_met(self, state: &State) -> bool {
        self.is_met_by(state.board.up, state.reserve)
    }

    pub fn is_met_by(self, up: Cards, reserve: u8) -> bool {
        self.up & !up == 0 && reserve <= self.reserve
    }
}
