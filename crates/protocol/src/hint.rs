//! Advice from the cards seen so far.

use engine::Move;
use serde::{Deserialize, Serialize};

use crate::{Chance, Reason};

/// The part of a [`Hint`] that is known first. The whole hint has the same move, and the same reason if there is one here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintMove {
    #[serde(rename = "move")]
    pub mv: Option<Move>,
    /// None if it takes more search to tell.
    pub reason: Option<Reason>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// None when no move is useful.
    #[serde(rename = "move")]
    pub mv: Option<Move>,
    pub reason: Reason,
    /// The moves in mind, beginning with `mv`. None but the last turns up an unseen card.
    pub plan: Vec<Move>,
    /// Of winning from here by following the hints.
    pub chance: Chance,
}
