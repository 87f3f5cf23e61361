//! The data files that are loaded or being fetched, and a deal that waits for one.

use deals::{GradeTable, Level, Puzzle};
use engine::Mode;
use game::{Choice, Day, Line};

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
    grades: Vec<(Mode, GradeTable)>,
    /// Empty until they have come.
    pub puzzles: Vec<Puzzle>,
    /// The level that the player has asked for meanwhile.
    pub awaited_level: Option<Level>,
    in_flight: Vec<DataFile>,
}

impl Files {
    pub fn grades(&self, mode: Mode) -> Option<&GradeTable> {
        self.grades.iter().find(|(graded, _)| *graded == mode.canonical()).map(|(_, table)| table)
    }

    pub fn add_grades(&mut self, mode: Mode, table: GradeTable) {
        self.grades.push((mode, table));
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
