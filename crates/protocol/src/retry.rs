//! Another try at a move that a review blames.

use engine::Move;
use serde::{Deserialize, Serialize};

use crate::{Cost, Why};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retry {
    /// How many moves came before the blamed one. The request's other moves are the new try.
    pub from: usize,
    pub blamed: Move,
    /// Whether the blamed move lost the game. The try must then keep the win, and otherwise only be no mistake.
    pub is_loss: bool,
}

/// How a try stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attempt {
    /// Nothing has gone wrong, but the decision has not been met yet: play goes on.
    Open,
    Good,
    Loses(Option<Why>),
    Costs(Cost),
    /// The search ran out of budget.
    Unknown,
}
