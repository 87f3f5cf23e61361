//! Keeping data in storage that may be blocked, full, damaged, shared with other tabs, or of a later version.

mod document;
mod log;
mod packing;

use std::cell::RefCell;

pub(crate) use document::{Document, Envelope};
pub(crate) use log::Log;

use crate::{Device, StorageRefused};

/// The version of every stored format and of the export file.
pub(crate) const VERSION: u32 = 1;

/// Something about storage that the player should be told. Play goes on in every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(
        "This browser's storage is blocked or full, so nothing is being saved. Export from Statistics to keep your games."
    )]
    NotSaving,
    #[error("Your saved {0} could not be read in full. A copy is set aside, and the rest is kept.")]
    Damaged(&'static str),
    #[error(
        "A newer version of Canfield saved your {0}. That data is left as it is: reload or update to use it."
    )]
    Newer(&'static str),
}

/// The device, and the troubles met so far.
pub(crate) struct Store {
    pub device: Box<dyn Device>,
    /// Each trouble once, with whether the player has been told.
    troubles: RefCell<Vec<(Trouble, bool)>>,
}

impl Store {
    pub fn new(device: Box<dyn Device>) -> Store {
        Store { device, troubles: RefCell::default() }
    }

    pub fn report(&self, trouble: Trouble) {
        let mut troubles = self.troubles.borrow_mut();
        if troubles.iter().all(|(known, _)| *known != trouble) {
            troubles.push((trouble, false));
        }
    }

    pub fn untold_troubles(&self) -> Vec<Trouble> {
        let tell =
            |(trouble, told): &mut (Trouble, bool)| (!std::mem::replace(told, true)).then_some(*trouble);
        self.troubles.borrow_mut().iter_mut().filter_map(tell).collect()
    }

    pub fn keys(&self) -> Vec<String> {
        self.noting_refusal(self.device.keys()).unwrap_or_default()
    }

    pub fn read(&self, key: &str) -> Result<Option<String>, StorageRefused> {
        self.noting_refusal(self.device.read(key))
    }

    pub fn write(&self, key: &str, text: &str) -> Result<(), StorageRefused> {
        self.noting_refusal(self.device.write(key, text))
    }

    pub fn remove(&self, key: &str) -> Result<(), StorageRefused> {
        self.noting_refusal(self.device.remove(key))
    }

    /// Copies text that cannot be read to a key of its own. Only after that may the original be replaced.
    pub fn set_aside(&self, what: &'static str, text: &str) -> Result<(), StorageRefused> {
        self.write(&format!("canfield.unread.{what}.{:016x}", self.device.random()), text)?;
        self.report(Trouble::Damaged(what));
        Ok(())
    }

    fn noting_refusal<T>(&self, result: Result<T, StorageRefused>) -> Result<T, StorageRefused> {
        result.inspect_err(|_| self.report(Trouble::NotSaving))
    }
}
