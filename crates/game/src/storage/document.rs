//! One JSON value under one key.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{Store, Trouble, VERSION};

/// What every version of a document or an export has in common, whatever else it holds.
#[derive(Deserialize)]
pub(crate) struct Envelope<'a> {
    pub format: Option<String>,
    pub version: Option<u32>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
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
        self.copy
            .read_news(store, &mut |data| serde_json::from_str(data).map(|value| self.value = value).is_ok())
    }

    pub fn save(&mut self, store: &Store) {
        if let Ok(data) = serde_json::to_string(&self.value) {
            self.copy.replace(store, &data);
        }
    }

    /// Whether storage still holds what this tab last saw there.
    pub fn is_current(&self, store: &Store) -> bool {
        store.read(&self.copy.key()).is_ok_and(|stored| stored == self.copy.seen)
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

    /// Offers the stored data to `take` if it is new. What cannot be taken is set aside, or else protected.
    fn read_news(&mut self, store: &Store, take: &mut dyn FnMut(&str) -> bool) -> bool {
        let Some(stored) = store.read(&self.key()).ok().filter(|stored| *stored != self.seen) else {
            return false;
        };
        (self.seen, self.protected) = (stored, false);
        let Some(text) = &self.seen else { return false };
        match serde_json::from_str(text) {
            Ok(Envelope { version: Some(VERSION), data: Some(data), .. }) if take(data.get()) => return true,
            Ok(Envelope { version, .. }) if version > Some(VERSION) => {
                store.report(Trouble::Newer(self.name));
                self.protected = true;
            }
            _ => match store.set_aside(self.name, text).and_then(|()| store.remove(&self.key())) {
                Ok(()) => self.seen = None,
                Err(_) => self.protected = true,
            },
        }
        false
    }

    fn replace(&mut self, store: &Store, data: &str) {
        let text = format!(r#"{{"version":{VERSION},"data":{data}}}"#);
        if !self.protected && self.seen.as_ref() != Some(&text) && store.write(&self.key(), &text).is_ok() {
            self.seen = Some(text);
        }
    }
}
