//! What the player has been told, and has worked through.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Day, FirstTries};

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
    /// The offer of a lesson.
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
    /// The days whose puzzle is solved. Its name would not do, since it comes round again.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub daily_puzzles: BTreeSet<Day>,
    #[serde(skip_serializing_if = "FirstTries::is_empty")]
    pub first_tries: FirstTries,
}

impl Progress {
    pub fn merge(&mut self, other: Progress) {
        self.lessons.extend(other.lessons);
        self.puzzles.extend(other.puzzles);
        self.daily_puzzles.extend(other.daily_puzzles);
        self.first_tries.merge(other.first_tries);
    }
}

/// The lessons and puzzles in hand. The game knows them only by name, and does not check their moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exercises {
    pub on_table: Option<OnTable>,
    /// By name: the player's moves, in notation, in each that is begun and not done.
    pub begun: BTreeMap<String, String>,
    /// The names of the puzzles that were last on the table, the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub latest: Vec<String>,
}

impl Exercises {
    const MOST_LATEST: usize = 30;

    pub fn note_opened(&mut self, puzzle: &str) {
        self.latest.retain(|name| name != puzzle);
        self.latest.push(puzzle.into());
        self.latest.drain(..self.latest.len().saturating_sub(Exercises::MOST_LATEST));
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OnTable {
    /// Its name.
    Lesson(String),
    /// Its line of the puzzles' file, so that it comes back without waiting for that.
    Puzzle(String),
    /// The same, with the day whose puzzle it is.
    Daily(Day, String),
    /// The same, for a player who is practising its habit.
    Habit(String),
    /// The same, as a part of its habit's chapter.
    Chapter(String),
}
