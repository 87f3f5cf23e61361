//! Why a position is lost: a card that is doomed, and what stands in its way. Each claim holds after any moves at all.

use engine::Card;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Why {
    pub card: Card,
    pub kind: Doom,
    pub obstacle: Obstacle,
    /// Whether the player had not seen the doomed card, which then is neither named nor pointed at. The obstacle's
    /// cards have always been seen.
    pub is_hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Doom {
    /// The card can never leave the reserve.
    Reserve,
    /// The card can never go up.
    Foundation,
}

/// One of the doomed card's ways out, and what closes it. All its other ways are closed too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    /// A reserve card could be built on this card, or on its twin.
    Parents(Snag, Option<Snag>),
    /// The column that starts with `head` could make room for a reserve card. The snag is a card that `head` could be
    /// built on, or the one that it follows on its foundation.
    Column { head: Card, snag: Snag },
    /// The win that was thrown away plays this card, or builds on it, by the time that it frees the reserve card.
    Missed(Snag),
    /// This lower card of its suit has to go up first.
    Lower(Snag),
    /// The card that cannot go up is itself out of reach.
    Itself(Snag),
    /// No one thing is in the way in every line, or the search for it ran out.
    Unnamed,
}

/// A card that is needed and cannot be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snag {
    pub card: Card,
    pub fate: Fate,
    /// Whether the fate holds only from when the card is needed: once the doomed card is on top of the reserve, or for
    /// [`Doom::Foundation`], once this card is the next that its foundation takes.
    pub later: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// It is on its foundation.
    Up,
    /// It is in the reserve, under the doomed card.
    Buried,
    /// It stays in a column, with this card on it.
    Covered(Card),
    /// It never is the top waste card, and this card, which is turned next after it, never leaves the stock and the waste.
    Trapped(Card),
    /// It stays in the stock or the waste, and never is the top waste card.
    NeverTurnsUp,
    /// It never is in a column.
    NoPlace,
}

impl Why {
    /// The cards to point at: the doomed one, and then the others that the claim names.
    pub fn cards(&self) -> Vec<Card> {
        let others = self.obstacle.cards().filter(|&card| card != self.card);
        (!self.is_hidden).then_some(self.card).into_iter().chain(others).collect()
    }
}

impl Obstacle {
    /// The cards that it names.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        let head = if let Obstacle::Column { head, .. } = self { Some(head) } else { None };
        head.into_iter().chain(self.snags().flat_map(|snag| [Some(snag.card), snag.fate.blocker()]).flatten())
    }

    pub fn snags(self) -> impl Iterator<Item = Snag> {
        let snags = match self {
            Obstacle::Parents(snag, twin) => [Some(snag), twin],
            Obstacle::Column { snag, .. }
            | Obstacle::Missed(snag)
            | Obstacle::Lower(snag)
            | Obstacle::Itself(snag) => [Some(snag), None],
            Obstacle::Unnamed => [None, None],
        };
        snags.into_iter().flatten()
    }
}

impl Fate {
    pub fn blocker(self) -> Option<Card> {
        match self {
            Fate::Covered(card) | Fate::Trapped(card) => Some(card),
            Fate::Up | Fate::Buried | Fate::NeverTurnsUp | Fate::NoPlace => None,
        }
    }
}
