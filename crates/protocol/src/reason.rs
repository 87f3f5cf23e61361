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
}

/// What playing a card would do to another that has been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    /// Turning would no longer bring it to the top of the waste.
    Hides(Card, Moment),
    /// Built `on` that card, it would leave the other no card to be built on. The plan may have it go there.
    TakesPlace { of: Card, on: Card, is_planned: bool },
    /// It would fill the last space, which the plan has for the other.
    TakesSpace(Card),
    /// Sent up, it would leave the other no card to be built on.
    RemovesParent(Card),
    /// Built on the other, it would stand in the way of its going up.
    Covers(Card),
}

/// When a card would fail to turn up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    /// With no other play made.
    NextPass,
    /// Once the plan's earlier plays are made.
    InPlan,
    /// In the pass after all the plan's plays.
    AfterPlan,
}

impl Harm {
    /// The card that would suffer.
    pub fn card(self) -> Card {
        match self {
            Harm::Hides(card, _)
            | Harm::TakesPlace { of: card, .. }
            | Harm::TakesSpace(card)
            | Harm::RemovesParent(card)
            | Harm::Covers(card) => card,
        }
    }
}

/// The claims that a hint can make. Each but the last follows from the cards that have been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Won,
    Stuck,
    NothingMoreGoesUp,
    CannotBeWon,
    Look {
        unseen: usize,
    },
    /// The turn passes up a play of this card, for the sake of another.
    Holds {
        card: Card,
        harm: Harm,
    },
    /// The card could move to free a column, but the plan moves the reserve's card without that.
    SavesSpace {
        card: Card,
        reserve: Card,
    },
    /// A card not yet seen could use what playing this one at `place` uses up.
    KeepsForUnseen {
        card: Card,
        place: Place,
    },
    /// The turn passes up the top waste card, as in the next two, and no seen card can be named.
    WouldRegroupUnseen(Card),
    LookBeforeTaking {
        card: Card,
        cost: Chance,
    },
    Skip {
        card: Card,
        loss: Loss,
    },
    TurnTo {
        wanted: Card,
        place: Place,
        when: When,
    },
    TurnOn,
    /// With limited passes, as is the next.
    NothingPlays,
    PlaysCanWait,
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

impl Reason {
    /// The card that a hint holds back, and the others that its reason names.
    pub fn cards_at_stake(self) -> Vec<Card> {
        match self {
            Reason::Holds { card, harm: Harm::TakesPlace { of, on, .. } } => vec![card, of, on],
            Reason::Holds { card, harm } => vec![card, harm.card()],
            Reason::SavesSpace { card, reserve } => vec![card, reserve],
            Reason::KeepsForUnseen { card, place: Place::On(top) } => vec![card, top],
            Reason::KeepsForUnseen { card, .. }
            | Reason::WouldRegroupUnseen(card)
            | Reason::LookBeforeTaking { card, .. }
            | Reason::Skip { card, .. } => vec![card],
            _ => Vec::new(),
        }
    }
}
