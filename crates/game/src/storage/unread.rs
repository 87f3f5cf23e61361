//! Copies of damaged text. Nothing reads them as data, but someone may be able to mend them.

use std::collections::BTreeMap;

use super::{Part, StorageProblem, Store};
use crate::StorageRefused;

const KEY_PREFIX: &str = "canfield.unread.";

/// Each copy by its name, which is its key without the prefix.
pub(crate) type Unread = BTreeMap<String, String>;

impl Store {
    /// Copies text that cannot be read to a key of its own. Only after that may the original be replaced.
    pub fn set_aside(&self, part: Part, text: &str) -> Result<(), StorageRefused> {
        self.device.write(&key(&format!("{}.{:016x}", part.id(), self.device.random())), text)?;
        self.report(StorageProblem::Damaged(part));
        Ok(())
    }

    pub fn unread_names(&self) -> Vec<String> {
        let keys = self.device.keys().unwrap_or_default();
        keys.iter().filter_map(|key| Some(key.strip_prefix(KEY_PREFIX)?.into())).collect()
    }

    pub fn unread(&self) -> Unread {
        let mut copies = Unread::new();
        for name in self.unread_names() {
            if let Ok(Some(text)) = self.read(&key(&name)) {
                copies.insert(name, text);
            }
        }
        copies
    }

    /// Keeps those of a file's copies that are new here, as far as there is room.
    pub fn add_unread(&self, copies: &Unread) {
        for (name, text) in copies {
            if self.read(&key(name)) == Ok(None) {
                _ = self.device.write(&key(name), text);
            }
        }
    }

    pub fn remove_unread(&self) {
        for name in self.unread_names() {
            _ = self.device.remove(&key(&name));
        }
    }
}

fn key(name: &str) -> String {
    format!("{KEY_PREFIX}{name}")
}
