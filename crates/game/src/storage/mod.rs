//! Keeping data in storage that may be blocked, full, damaged, shared with other tabs, or of a later version.

mod careers;
mod document;
mod index;
mod log;
mod packing;
mod unread;

use std::cell::{Cell, RefCell};

pub(crate) use document::{Document, Envelope};
pub(crate) use log::Log;
pub(crate) use unread::Unread;

use crate::{Device, StorageRefused};

/// The version in which every stored format and the export file are written.
pub(crate) const VERSION: u32 = 3;
pub(crate) const FIRST_VERSION: u32 = 1;

/// A part of what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Game,
    Settings,
    Statistics,
    History,
    Bookmarks,
    Drafts,
    Tips,
    Progress,
    Exercises,
    Mistakes,
    Unstudied,
    Answers,
}

impl Part {
    /// As in its storage key.
    pub fn id(self) -> &'static str {
        match self {
            Part::Game => "game",
            Part::Settings => "settings",
            Part::Statistics => "statistics",
            Part::History => "history",
            Part::Bookmarks => "bookmarks",
            Part::Drafts => "drafts",
            Part::Tips => "tips",
            Part::Progress => "progress",
            Part::Exercises => "exercises",
            Part::Mistakes => "mistakes",
            Part::Unstudied => "unstudied",
            Part::Answers => "answers",
        }
    }
}

/// Something about stored data that the player should be told. Play goes on in every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageProblem {
    /// A copy is set aside.
    Damaged(Part),
    /// A later release wrote it, so it is left as it is.
    Newer(Part),
}

/// The device, and the problems found so far.
pub(crate) struct Store {
    pub device: Box<dyn Device>,
    /// Each problem once, in the order found.
    problems: RefCell<Vec<StorageProblem>>,
    problems_taken: Cell<usize>,
    last_read_failed: Cell<bool>,
}

impl Store {
    pub fn new(device: Box<dyn Device>) -> Store {
        Store {
            device,
            problems: RefCell::default(),
            problems_taken: Cell::new(0),
            last_read_failed: Cell::new(false),
        }
    }

    pub fn report(&self, problem: StorageProblem) {
        let mut problems = self.problems.borrow_mut();
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    }

    pub fn take_storage_problems(&self) -> Vec<StorageProblem> {
        let problems = self.problems.borrow();
        problems[self.problems_taken.replace(problems.len())..].to_vec()
    }

    pub fn is_blocked(&self) -> bool {
        self.last_read_failed.get()
    }

    pub fn read(&self, key: &str) -> Result<Option<String>, StorageRefused> {
        let text = self.device.read(key);
        self.last_read_failed.set(text.is_err());
        text
    }
}
