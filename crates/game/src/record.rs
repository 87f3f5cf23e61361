//! What is remembered of a finished game.

use std::{fmt, str::FromStr};

use deals::Grade;
use engine::{Deal, Excerpt, Mode};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::Day;

/// A random name for one game, which lets logs merge. It prints as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = String;

    fn from_str(text: &str) -> Result<GameId, String> {
        u64::from_str_radix(text, 16)
            .map(GameId)
            .map_err(|_| format!("{} is not a game's id", Excerpt::of(text)))
    }
}

/// Where a deal came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Origin {
    Shuffle,
    Winnable(Grade),
    Daily(Day),
    /// A link, or a number that the player typed.
    Link,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Origin::Shuffle => f.write_str("shuffle"),
            Origin::Winnable(grade) => f.write_str(grade.id()),
            Origin::Daily(day) => write!(f, "daily {day}"),
            Origin::Link => f.write_str("link"),
        }
    }
}

impl FromStr for Origin {
    type Err = String;

    fn from_str(text: &str) -> Result<Origin, String> {
        match (text, text.strip_prefix("daily ")) {
            ("shuffle", _) => Ok(Origin::Shuffle),
            ("link", _) => Ok(Origin::Link),
            (_, Some(day)) => day.parse().map(Origin::Daily),
            _ => (Grade::ALL.into_iter().find(|grade| grade.id() == text).map(Origin::Winnable))
                .ok_or_else(|| format!("{} is not a source of deals", Excerpt::of(text))),
        }
    }
}

/// What the player used during a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    pub undo: bool,
    pub restart: bool,
    /// A hint, or any answer from the solver.
    pub help: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    /// Milliseconds since 1970, at the first move.
    pub started: u64,
    pub deal: Deal,
    pub mode: Mode,
    pub origin: Origin,
    pub won: bool,
    pub time_ms: u32,
    pub moves: u32,
    pub used: Aids,
    /// A daily deal won on a later try. It is in the calendar, and in no statistic.
    pub practice: bool,
}

impl Record {
    /// A moment in the year 2248. A later start is a sign of damage.
    pub(crate) const LATEST_START: u64 = (1 << 43) - 1;

    /// Whether it may hold the best time or the fewest moves.
    pub fn is_clean_win(&self) -> bool {
        self.won && !self.used.help && !self.used.restart
    }
}

/// The union by id, in order of start. A win beats a loss, and otherwise the earlier in `records` stays.
pub(crate) fn merge(records: &[Record]) -> Vec<Record> {
    merged_indices(records).into_iter().map(|index| records[index]).collect()
}

/// Where each record of [`merge`] is in `records`.
pub(crate) fn merged_indices(records: &[Record]) -> Vec<usize> {
    // Sorting numbers instead of whole records keeps a long log quick to open. The low bits hold the index.
    let key = |first: u64, then: bool, index: u32| {
        u128::from(first) << 64 | u128::from(then) << 32 | u128::from(index)
    };
    let index = |key: u128| key as u32 as usize;
    let mut keys: Vec<u128> =
        records.iter().zip(0..).map(|(game, index)| key(game.id.0, !game.won, index)).collect();
    keys.sort_unstable();
    keys.dedup_by_key(|key| *key >> 64);
    keys.iter_mut().for_each(|kept| *kept = key(records[index(*kept)].started, false, *kept as u32));
    keys.sort_unstable();
    keys.into_iter().map(index).collect()
}
