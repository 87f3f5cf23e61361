//! What is remembered of a finished game.

use std::{fmt, str::FromStr};

use deals::{DailyList, Grade};
use engine::{Deal, Excerpt, Mode};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Aids, Day, Medal};

/// A random name for one game, which lets logs merge. It prints as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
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
    /// A typed deck or a shared position. Such a game leaves no record.
    Custom,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Origin::Shuffle => f.write_str("shuffle"),
            Origin::Winnable(grade) => f.write_str(grade.id()),
            Origin::Daily(day) => write!(f, "daily {day}"),
            Origin::Link => f.write_str("link"),
            Origin::Custom => f.write_str("custom"),
        }
    }
}

impl FromStr for Origin {
    type Err = String;

    fn from_str(text: &str) -> Result<Origin, String> {
        match (text, text.strip_prefix("daily ")) {
            ("shuffle", _) => Ok(Origin::Shuffle),
            ("link", _) => Ok(Origin::Link),
            ("custom", _) => Ok(Origin::Custom),
            (_, Some(day)) => day.parse().map(Origin::Daily),
            _ => (Grade::ALL.into_iter().find(|grade| grade.id() == text).map(Origin::Winnable))
                .ok_or_else(|| format!("{} is not a source of deals", Excerpt::of(text))),
        }
    }
}

/// One game that has ended. Each field that is an `Option` is None in a record of version 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    /// Milliseconds since 1970, at the first move.
    pub started: u64,
    /// How many minutes the player's clocks were ahead of UTC then.
    pub utc_offset: Option<i16>,
    pub deal: Deal,
    pub mode: Mode,
    pub origin: Origin,
    pub won: bool,
    pub time_ms: u32,
    pub moves: u32,
    pub cards_up: Option<u8>,
    /// From 0 to 100, once the coach has judged the moves.
    pub accuracy: Option<u8>,
    /// How hard the deal was rated when it was dealt. None if the game is unrated.
    pub rating: Option<u16>,
    pub used: Aids,
    /// It is in no statistic. It is kept because it won a daily deal, or because the deal has had help.
    pub practice: bool,
}

impl Record {
    /// A moment in the year 2248. A later start is a sign of damage.
    pub(crate) const LATEST_START: u64 = (1 << 43) - 1;
    pub(crate) const MOST_MOVES: u32 = (1 << 24) - 1;

    pub fn medal(&self) -> Option<Medal> {
        self.won.then(|| self.used.medal())
    }

    /// The deal's rating, if the game counts towards the player's.
    pub fn counted_rating(&self) -> Option<u16> {
        self.rating.filter(|_| !self.practice && !self.mode.rules.is_relative())
    }

    /// Whether it may hold the best time or the fewest moves.
    pub fn can_set_bests(&self) -> bool {
        self.won && !self.used.help && !self.used.restart
    }

    /// In dollars. None unless it was played for stakes.
    pub fn profit(&self) -> Option<i32> {
        Some(self.mode.rules.rule_set().stakes.filter(|_| !self.practice)?.profit(self.cards_up?))
    }

    /// Whether it is of this deal, in a mode that plays like this one.
    pub fn is_of(&self, deal: Deal, mode: Mode) -> bool {
        self.deal == deal && self.mode.canonical() == mode.canonical()
    }

    /// Whether it is of this deal, in any mode of this mode's game.
    pub(crate) fn is_of_any_mode(&self, deal: Deal, mode: Mode) -> bool {
        self.deal == deal && is_one_game(self.mode, mode)
    }

    /// Whether it had help that also counts for this deal and mode.
    pub fn had_help_with(&self, deal: Deal, mode: Mode) -> bool {
        self.used.help && self.is_of_any_mode(deal, mode)
    }

    /// Whether it is of a game, and not just a note that its deal has had help.
    pub fn is_game(&self) -> bool {
        self.won || !self.practice || self.moves > 0
    }

    /// Whether it has a result that the log keeps. Of practice, that is only a win that may mark a day.
    pub(crate) fn is_worth_logging(&self) -> bool {
        let may_be_daily = DailyList::is_candidate(self.deal) || matches!(self.origin, Origin::Daily(_));
        !self.practice || self.won && may_be_daily
    }

    pub(crate) fn is_utc_offset(minutes: i16) -> bool {
        minutes % 15 == 0 && minutes.unsigned_abs() <= 24 * 60
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.started <= Record::LATEST_START
            && self.moves <= Record::MOST_MOVES
            && self.utc_offset.is_none_or(Record::is_utc_offset)
            && self.cards_up.is_none_or(|cards| cards <= 52)
            && self.accuracy.is_none_or(|accuracy| accuracy <= 100)
            && self.rating != Some(u16::MAX)
            && self.origin != Origin::Custom
    }

    /// Before version 3, a relative's accuracy was by a measure that did not tell players apart.
    pub(crate) fn without_outdated_accuracy(self) -> Record {
        Record { accuracy: self.accuracy.filter(|_| !self.mode.rules.is_relative()), ..self }
    }
}

/// Canfield has ten modes, under two sets of rules. Each relative is a game of its own.
pub(crate) fn is_one_game(mode: Mode, other: Mode) -> bool {
    mode.rules == other.rules || !mode.rules.is_relative() && !other.rules.is_relative()
}
