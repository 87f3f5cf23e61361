//! One JSON value under one key.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Store, Trouble, VERSION};

/// What every version of a document or an export starts with, whatever else it holds.
#[derive(Deserialize)]
pub(crate) struct Header {
    pub format: Option<String>,
    pub version: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// A value in memory and its stored copy. When the copy cannot be written, the value lives on without it.
pub(crate) struct Document<T> {
    pub value: T,
    copy: StoredCopy,
}

struct StoredCopy {
    name: &'static str,
    /// The stored text as this tab last saw it. Any other text is another tab's, and newer.
    seen: Option<String>,
    /// The stored text is the only copy of something that this version cannot read.
    protected: bool,
}

impl<T: Serialize + DeserializeOwned> Document<T> {
    pub fn new(name: &'static str, value: T) -> Document<T> {
        Document { value, copy: StoredCopy { name, seen: None, protected: false } }
    }

    /// Takes the stored value if it has changed since this tab saw it, and says whether it did.
    pub fn adopt(&mut self, store: &Store) -> bool {
        let Some(text) = self.copy.news(store) else { return false };
        match serde_json::from_str::<Versioned<T>>(text) {
            Ok(Versioned { version: VERSION, data }) => {
                self.value = data;
                true
            }
            _ => {
                self.copy.keep_unread(store);
                false
            }
        }
    }

    pub fn save(&mut self, store: &Store) {
        if let Ok(text) = serde_json::to_string(&Versioned { version: VERSION, data: &self.value }) {
            self.copy.replace(store, text);
        }
    }

    /// Changes the latest value, whichever tab stored it.
    pub fn change<R>(&mut self, store: &Store, change: impl FnOnce(&mut T) -> R) -> R {
        self.adopt(store);
        let result = change(&mut self.value);
        self.save(store);
        result
    }
}

impl StoredCopy {
    fn key(&self) -> String {
        format!("canfield.{}", self.name)
    }

    fn news(&mut self, store: &Store) -> Option<&str> {
        self.seen = store.read(&self.key()).ok().filter(|stored| *stored != self.seen)?;
        self.protected = false;
        self.seen.as_deref()
    }

    fn keep_unread(&mut self, store: &Store) {
        let text = self.seen.as_deref().unwrap_or_default();
        if serde_json::from_str::<Header>(text).is_ok_and(|header| header.version > Some(VERSION)) {
            store.report(Trouble::Newer(self.name));
            self.protected = true;
        } else if store.set_aside(self.name, text).and_then(|()| store.remove(&self.key())).is_ok() {
            self.seen = None;
        } else {
            self.protected = true;
        }
    }

    fn replace(&mut self, store: &Store, text: String) {
        if !self.protected && self.seen.as_ref() != Some(&text) && store.write(&self.key(), &text).is_ok() {
            self.seen = Some(text);
        }
    }
}
