//! The data files that are loaded or being fetched, and a deal that waits for one.

use deals::{Habit, Puzzle};
use engine::Mode;
use game::{Choice, Day, DealTable, Line};

use crate::{DataFile, Effect};

/// A game that the player has asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextDeal {
    /// Of the player's chosen difficulty.
    Fresh(Mode),
    Daily(Day, Mode),
    /// By a number or a link, whose mode New game then goes on with.
    Chosen(Choice),
    /// A recorded deal.
    Again(Choice),
    /// A typed deck, or a shared position.
    Custom(Box<Line>),
    /// One of those, as the answer to the challenge with this code.
    Answer(Box<NextDeal>, String),
}

/// A puzzle that the player has asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextPuzzle {
    /// Of this habit, or of any.
    AtLevel(Option<Habit>),
    Chapter(Habit, usize),
    Named(String),
    Daily(Day),
}

/// A deal that waits for its file. The player agreed to leave the game as it then stood, so any change to the
/// game cancels this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PendingDeal {
    pub next: NextDeal,
    pub file: DataFile,
    /// The wait is long enough to show "Loading".
    pub is_slow: bool,
}

#[derive(Debug, Default)]
pub struct Files {
    tables: Vec<(Mode, DealTable)>,
    /// Empty until they have come.
    pub puzzles: Vec<Puzzle>,
    /// The one that the player has asked for meanwhile.
    pub awaited_puzzle: Option<NextPuzzle>,
    in_flight: Vec<DataFile>,
}

impl Files {
    pub fn table(&self, mode: Mode) -> Option<&DealTable> {
        self.tables.iter().find(|(of_table, _)| *of_table == mode.canonical()).map(|(_, table)| table)
    }

    /// A damaged table is left out, as if it had not come.
    pub fn add_table(&mut self, mode: Mode, bytes: Vec<u8>) {
        self.tables.extend(DealTable::from_bytes(mode, bytes).map(|table| (mode, table)));
    }

    pub fn is_fetching(&self, file: DataFile) -> bool {
        self.in_flight.contains(&file)
    }

    /// None if it is being fetched already.
    pub fn fetch(&mut self, file: DataFile) -> Option<Effect> {
        (!self.is_fetching(file)).then(|| {
            self.in_flight.push(file);
            Effect::Fetch(file)
        })
    }

    /// The fetch has succeeded or failed, so another may be started.
    pub fn end_fetch(&mut self, file: DataFile) {
        self.in_flight.retain(|&other| other != file);
    }
}
