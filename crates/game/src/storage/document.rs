//! One JSON value under one key.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{FIRST_VERSION, Part, StorageProblem, Store, VERSION};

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
    part: Part,
    /// The stored text as this tab last saw it. Any other text is another tab's, and newer.
    seen: Option<String>,
    state: State,
    /// The data that could not be written.
    refused: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Saved,
    /// The last write failed.
    Refused,
    /// A later release wrote it, so it is never replaced.
    Newer,
    /// It is damaged and there was no room to set it aside, so it is not replaced either.
    Damaged,
}

impl<T: Serialize + DeserializeOwned> Document<T> {
    pub fn new(part: Part, value: T) -> Document<T> {
        Document { value, copy: StoredCopy { part, seen: None, state: State::Saved, refused: None } }
    }

    /// Reads a few of the stored fields, and leaves the value as it is.
    pub fn glance<Fields: DeserializeOwned>(&self, store: &Store) -> Option<Fields> {
        serde_json::from_str(data_of(&store.read(&self.copy.key()).ok()??)?).ok()
    }

    /// Takes the stored value if it has changed since this tab saw it, and returns the one that it replaces.
    pub fn refresh(&mut self, store: &Store) -> Option<T> {
        let text = self.copy.changed_text(store)?;
        let Some(value) = data_of(&text).and_then(|data| serde_json::from_str(data).ok()) else {
            self.copy.preserve_unreadable(store, &text);
            return None;
        };
        Some(std::mem::replace(&mut self.value, value))
    }

    pub fn save(&mut self, store: &Store) {
        if let Ok(data) = serde_json::to_string(&self.value) {
            self.copy.replace(store, data);
        }
    }

    /// Leaves the value unsaved for now, as if storage had refused it.
    pub fn mark_unsaved(&mut self) {
        if self.copy.state == State::Saved {
            self.copy.state = State::Refused;
        }
    }

    /// Writes a refused value again, unless another tab has stored one since.
    pub fn retry_save(&mut self, store: &Store) {
        self.copy.retry(store);
    }

    pub fn was_refused(&self) -> bool {
        matches!(self.copy.state, State::Refused | State::Damaged)
    }

    /// Whether storage still holds what this tab last saw there.
    pub fn is_current(&self, store: &Store) -> bool {
        store.read(&self.copy.key()).is_ok_and(|stored| stored == self.copy.seen)
    }

    /// Changes the latest value, whichever tab stored it.
    pub fn change<R>(&mut self, store: &Store, change: impl FnOnce(&mut T) -> R) -> R {
        self.refresh(store);
        let result = change(&mut self.value);
        self.save(store);
        result
    }
}

/// Each version's data is the last one's with optional fields added, so one reader serves them all.
fn data_of(text: &str) -> Option<&str> {
    let Envelope { version, data, .. } = serde_json::from_str(text).ok()?;
    (FIRST_VERSION..=VERSION).contains(&version?).then_some(data?.get())
}

impl StoredCopy {
    fn key(&self) -> String {
        format!("canfield.{}", self.part.id())
    }

    /// The stored text, if this tab has not seen it before.
    fn changed_text(&mut self, store: &Store) -> Option<String> {
        self.seen = store.read(&self.key()).ok().filter(|stored| *stored != self.seen)?;
        (self.state, self.refused) = (State::Saved, None);
        self.seen.clone()
    }

    /// Makes sure that text which this release cannot read is not lost.
    fn preserve_unreadable(&mut self, store: &Store, text: &str) {
        if serde_json::from_str::<Envelope>(text).is_ok_and(|envelope| envelope.version > Some(VERSION)) {
            store.report(StorageProblem::Newer(self.part));
            self.state = State::Newer;
        } else if store.set_aside(self.part, text).and_then(|()| store.device.remove(&self.key())).is_ok() {
            (self.seen, self.state) = (None, State::Saved);
        } else {
            self.state = State::Damaged;
        }
    }

    /// It needs only the text, so the code that reads and writes the value can be loaded later.
    fn retry(&mut self, store: &Store) {
        let Some(data) = self.refused.take() else { return };
        match store.read(&self.key()) {
            Ok(stored @ Some(_)) if stored != self.seen => self.state = State::Saved,
            _ => self.replace(store, data),
        }
    }

    fn replace(&mut self, store: &Store, data: String) {
        self.write(store, &data);
        self.refused = matches!(self.state, State::Refused | State::Damaged).then_some(data);
    }

    fn write(&mut self, store: &Store, data: &str) {
        // There may be room for the copy by now.
        if let (State::Damaged, Some(text)) = (self.state, self.seen.clone()) {
            self.preserve_unreadable(store, &text);
        }
        if matches!(self.state, State::Newer | State::Damaged) {
            return;
        }
        let text = format!(r#"{{"version":{VERSION},"data":{data}}}"#);
        if self.seen.as_ref() == Some(&text) || store.device.write(&self.key(), &text).is_ok() {
            (self.seen, self.state) = (Some(text), State::Saved);
        } else {
            self.state = State::Refused;
        }
    }
}
