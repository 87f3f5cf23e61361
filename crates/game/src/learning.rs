//! What the player has been told, and has worked through.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// A piece of advice or an offer. Once it is retired, it does not come again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tip {
    BaseRank,
    WrapInColumn,
    WrapOnFoundation,
    Refill,
    TurnOver,
    /// No longer given, but earlier releases have stored it.
    Glow,
    /// That taking a waste card changes which cards turn up.
    Regroup,
    /// The offer of a lesson, or of Draw 1.
    Welcome,
    /// The offer of the stock tracker.
    Tracker,
    /// That a browser may erase the site's data.
    Backup,
}

/// The names of the lessons and puzzles done. A name that this release does not know is kept all the same.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub lessons: BTreeSet<String>,
    pub puzzles: BTreeSet<String>,
}

impl Progress {
    pub fn merge(&mut self, other: Progress) {
        self.lessons.extend(other.lessons);
        self.puzzles.extend(other.puzzles);
    }
}
