//! Why a move is advised.

use engine::{Card, Pile};
use serde::{Deserialize, Serialize};

/// Where a card can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Foundation,
    On(Card),
    Space,
}

/// When a card comes to the top of the waste.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    InTurns(usize),
    NextPass,
}

/// The claims that a hint can make. Each follows from the cards that have been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Won,
    Stuck,
    NothingMoreGoesUp,
    Look { leaving: Option<Card>, unseen: usize },
    Skip { skipped: Card, wanted: Card, when: When },
    TurnTo { wanted: Card, place: Place, when: When },
    TurnOn,
    Wins,
    LastOfReserve,
    TurnsUpReserveCard,
    FreesColumnFor(Card),
    SendsReserveUp(Card),
    OpensSpace,
    MakesPlaceFor(Card, Pile),
    LetsFollow(Card, Pile),
    Uncovers(Card, Option<Place>),
    Regroups(Card),
    LeadsToReserve { card: Card, plays: usize },
    StartsFoundation,
    NotNeeded(Card),
    LeadsToWin,
    Scores(Card),
    ThinsTalon(Card),
    Rearranges,
}
