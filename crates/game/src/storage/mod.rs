//! Keeping data in storage that may be blocked, full, damaged, shared with other tabs, or of a later version.

mod document;
mod log;
mod packing;

use std::cell::{Cell, RefCell};

pub(crate) use document::{Document, Envelope};
pub(crate) use log::Log;

use crate::{Device, StorageRefused};

/// The version in which every stored format and the export file are written.
pub(crate) const VERSION: u32 = 2;
pub(crate) const FIRST_VERSION: u32 = 1;

/// A part of what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Game,
    Settings,
    Statistics,
    History,
    Bookmarks,
    Tips,
    Progress,
    Offered,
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
            Part::Tips => "tips",
            Part::Progress => "progress",
            Part::Offered => "offered",
        }
    }
}

/// Something about stored data that the player should be told. Play goes on in every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A copy is set aside.
    Damaged(Part),
    /// A later release wrote it, so it is left as it is.
    Newer(Part),
}

/// The device, and the troubles met so far.
pub(crate) struct Store {
    pub device: Box<dyn Device>,
    /// Each trouble once, in the order met.
    troubles: RefCell<Vec<Trouble>>,
    troubles_told: Cell<usize>,
    last_read_failed: Cell<bool>,
}

impl Store {
    pub fn new(device: Box<dyn Device>) -> Store {
        Store {
            device,
            troubles: RefCell::default(),
            troubles_told: Cell::new(0),
            last_read_failed: Cell::new(false),
        }
    }

    pub fn report(&self, trouble: Trouble) {
        let mut troubles = self.troubles.borrow_mut();
        if !troubles.contains(&trouble) {
            troubles.push(trouble);
        }
    }

    pub fn new_troubles(&self) -> Vec<Trouble> {
        let troubles = self.troubles.borrow();
        troubles[self.troubles_told.replace(troubles.len())..].to_vec()
    }

    pub fn is_blocked(&self) -> bool {
        self.last_read_failed.get()
    }

    pub fn read(&self, key: &str) -> Result<Option<String>, StorageRefused> {
        let text = self.device.read(key);
        self.last_read_failed.set(text.is_err());
        text
    }

    /// Copies text that cannot be read to a key of its own. Only after that may the original be replaced.
    pub fn set_aside(&self, part: Part, text: &str) -> Result<(), StorageRefused> {
        self.device.write(&format!("canfield.unread.{}.{:016x}", part.id(), self.device.random()), text)?;
        self.report(Trouble::Damaged(part));
        Ok(())
    }
}
