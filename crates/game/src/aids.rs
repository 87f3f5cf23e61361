//! What the player used during a game, and the medal that a win earns with it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedAids")]
pub struct Aids {
    pub undo: bool,
    pub restart: bool,
    /// A move that followed a hint, or any answer from the solver.
    pub help: bool,
    /// Going back over a move that turned up a hidden card, or having played the deal before.
    pub second_look: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// The best first.
    pub const ALL: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

    pub const fn id(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }
}

impl Aids {
    /// Before version 3 nobody noted what going back had shown, so any of it counts as a second look.
    pub(crate) fn as_stored(undo: bool, restart: bool, help: bool, second_look: Option<bool>) -> Aids {
        Aids { undo, restart, help, second_look: second_look.unwrap_or(undo || restart) }
    }

    pub fn medal(self) -> Medal {
        match self {
            Aids { help: true, .. } => Medal::Bronze,
            Aids { second_look: true, .. } => Medal::Silver,
            _ => Medal::Gold,
        }
    }
}

#[derive(Deserialize)]
struct SavedAids {
    undo: bool,
    restart: bool,
    help: bool,
    second_look: Option<bool>,
}

impl From<SavedAids> for Aids {
    fn from(SavedAids { undo, restart, help, second_look }: SavedAids) -> Aids {
        Aids::as_stored(undo, restart, help, second_look)
    }
}
