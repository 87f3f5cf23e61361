//! A goal, as the cards that must be up and the size that the reserve must be down to.

use engine::{Goal, Position};

use super::{Card, CardSet, State};

#[derive(Clone, Copy)]
pub struct PackedGoal {
    pub up: CardSet,
    pub most_in_reserve: u8,
}

impl PackedGoal {
    /// None for a goal that names no cards.
    pub fn new(position: &Position, goal: Goal) -> Option<PackedGoal> {
        Some(match goal {
            Goal::CardsUp(_) => return None,
            Goal::Win => PackedGoal { up: CardSet::ALL, most_in_reserve: 0 },
            Goal::LeaveReserve(card) => {
                let beneath = position.reserve().iter().position(|&other| other == card);
                PackedGoal {
                    up: CardSet::EMPTY,
                    most_in_reserve: beneath.map_or(u8::MAX, |count| count as u8),
                }
            }
            Goal::GoUp(card) => {
                let of_step =
                    |step| Card::pack(position, engine::Card::new(position.base().above(step), card.suit()));
                PackedGoal { up: (0..=position.step(card)).map(of_step).collect(), most_in_reserve: u8::MAX }
            }
        })
    }

    pub fn is_win(self) -> bool {
        self.up == CardSet::ALL
    }

    pub fn is_met(self, state: &State) -> bool {
        self.is_met_by(state.board.up, state.reserve)
    }

    pub fn is_met_by(self, up: CardSet, reserve: u8) -> bool {
        self.up.is_subset(up) && reserve <= self.most_in_reserve
    }
}
