//! The deal tables and puzzles at hand and on their way, and the deal that waits for one.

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
    Chosen(Choice),
    /// A typed deck, or a shared position.
    Custom(Box<Line>),
}

/// The player has agreed to leave the game as it stands. Any change to it ends the wait.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiting {
    pub next: NextDeal,
    pub file: DataFile,
    /// It has taken long enough to say so.
    pub is_slow: bool,
}

#[derive(Debug, Default)]
pub struct Files {
    grades: Vec<(Mode, GradeTable)>,
    /// Empty until they have come.
    pub puzzles: Vec<Puzzle>,
    /// The level that the player has asked for meanwhile.
    pub awaited_level: Option<Level>,
    on_the_way: Vec<DataFile>,
}

impl Files {
    pub fn grades(&self, mode: Mode) -> Option<&GradeTable> {
        self.grades.iter().find(|(graded, _)| *graded == mode.canonical()).map(|(_, table)| table)
    }

    pub fn add_grades(&mut self, mode: Mode, table: GradeTable) {
        self.grades.push((mode, table));
    }

    /// None if it is on its way already.
    pub fn fetch(&mut self, file: DataFile) -> Option<Effect> {
        (!self.on_the_way.contains(&file)).then(|| {
            self.on_the_way.push(file);
            Effect::Fetch(file)
        })
    }

    /// It has come or been given up, so the next need of it fetches it again.
    pub fn stop_expecting(&mut self, file: DataFile) {
        self.on_the_way.retain(|&other| other != file);
    }
}
