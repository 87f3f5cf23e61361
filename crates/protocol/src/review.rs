//! What the solver proves about a game, or about an attempt at a goal.

use engine::Move;
use serde::{Deserialize, Serialize};

use crate::{Cost, Why};

/// Where a line threw the win away. Only what has been proved is here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The most moves after which the game is proved winnable. None unless the deal is proved winnable.
    pub winnable_through: Option<usize>,
    /// The fewest moves after which the game is proved lost; 0 when the deal is.
    pub lost_from: Option<usize>,
    /// Present when those two are one move apart, which makes move number `lost_from` the losing one.
    pub blame: Option<Blame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blame {
    /// A move proved to keep the win.
    pub better: Move,
    pub cause: Cause,
    /// What the losing move gave up, by the cards that had been seen.
    pub cost: Cost,
    /// A short win from the position before the losing move. It begins with `better`.
    pub line: Vec<Move>,
    /// About the position after the losing move.
    pub why: Option<Why>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// The losing move is among the appraisal's mistakes.
    Mistake,
    Luck,
}

/// Whether a goal can be met by someone who knows every card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    /// A short line that meets it. It is empty if the goal is met already.
    Reachable(Vec<Move>),
    Unreachable(Option<Why>),
    Unknown,
}
