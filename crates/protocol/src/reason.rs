//! Why a move is advised.

use engine::{Card, Move, Pile};
use serde::{Deserialize, Serialize};

use crate::Chance;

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

/// What taking a card would lose, where the hint is to skip it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    /// Proved, with nothing hidden.
    Game,
    Chance(Chance),
    /// Where passes are limited.
    Cards(Chance),
    /// Little chance, but turning would no longer show the card that the hint is heading for.
    WantedCard,
    Little,
}

/// The claims that a hint can make. Each but the last follows from the cards that have been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Won,
    Stuck,
    NothingMoreGoesUp,
    CannotBeWon,
    Look {
        leaving: Option<Card>,
        unseen: usize,
    },
    LookBeforeTaking {
        card: Card,
        cost: Chance,
    },
    Skip {
        skipped: Card,
        wanted: Card,
        loss: Loss,
    },
    TurnTo {
        wanted: Card,
        place: Place,
        when: When,
    },
    TurnOn,
    /// With limited passes, as are the next two.
    NothingPlays,
    PlaysCanWait,
    Leave {
        card: Card,
        loss: Loss,
    },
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
    LeadsToReserve {
        card: Card,
        plays: usize,
    },
    StartsFoundation,
    NotNeeded(Card),
    Scores(Card),
    ThinsTalon(Card),
    Rearranges,
    /// The cards seen suggest this move, which the solver proves to lose.
    Avoids(Move),
}
