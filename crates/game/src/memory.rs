//! A device in memory, for tests.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use crate::{Archive, Device, ImportError, Imported, Player, StorageRefused};

pub type Items = BTreeMap<String, String>;

#[derive(Default)]
pub struct State {
    pub items: Items,
    pub blocked: bool,
    /// The most characters that keys and values may have together.
    pub quota: Option<usize>,
    /// The keys read and written so far, in order.
    pub reads: Vec<String>,
    pub writes: Vec<String>,
    pub now: u64,
    pub uptime_ms: u64,
    pub utc_offset: i16,
    /// The moments at which the clocks change, in order, each with the offset from then on.
    pub clock_changes: Vec<(u64, i16)>,
    seed: u64,
}

/// One browser profile. Its clones share everything, as tabs do.
#[derive(Clone)]
pub struct Profile(pub Rc<RefCell<State>>);

impl Profile {
    /// An empty profile. Its random numbers follow from `seed`.
    pub fn new(seed: u64) -> Profile {
        Profile(Rc::new(RefCell::new(State { seed, now: 1_790_000_000_000, ..State::default() })))
    }

    /// Opens a tab, or reloads one.
    pub fn tab(&self) -> Player {
        Player::load(Box::new(self.clone()))
    }

    /// Lets time pass.
    pub fn wait(&self, ms: u64) {
        let mut state = self.0.borrow_mut();
        state.now += ms;
        state.uptime_ms += ms;
    }

    pub fn items(&self) -> Items {
        self.0.borrow().items.clone()
    }

    pub fn item(&self, key: &str) -> String {
        self.0.borrow().items[key].clone()
    }

    pub fn put(&self, key: &str, text: &str) {
        self.0.borrow_mut().items.insert(key.into(), text.into());
    }

    pub fn size(&self) -> usize {
        self.0.borrow().items.iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// Leaves no room for one more character.
    pub fn fill(&self) {
        let size = self.size();
        self.0.borrow_mut().quota = Some(size);
    }

    /// The texts that have been set aside as unreadable.
    pub fn unread(&self) -> Vec<String> {
        let is_unread = |(key, _): &(String, String)| key.starts_with("canfield.unread.");
        self.items().into_iter().filter(is_unread).map(|(_, text)| text).collect()
    }

    fn access<T>(&self, access: impl FnOnce(&mut State) -> T) -> Result<T, StorageRefused> {
        let state = &mut *self.0.borrow_mut();
        if state.blocked { Err(StorageRefused) } else { Ok(access(state)) }
    }
}

impl Device for Profile {
    fn keys(&self) -> Result<Vec<String>, StorageRefused> {
        self.access(|state| state.items.keys().cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StorageRefused> {
        self.access(|state| {
            state.reads.push(key.into());
            state.items.get(key).cloned()
        })
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StorageRefused> {
        let freed = self.0.borrow().items.get(key).map_or(0, |old| key.len() + old.len());
        if self.0.borrow().quota.is_some_and(|quota| self.size() - freed + key.len() + text.len() > quota) {
            return Err(StorageRefused);
        }
        self.access(|state| {
            // Games are put in order by their start, so no two may start at one moment.
            state.now += 1;
            state.writes.push(key.into());
            state.items.insert(key.into(), text.into());
        })
    }

    fn remove(&self, key: &str) -> Result<(), StorageRefused> {
        self.access(|state| _ = state.items.remove(key))
    }

    fn now(&self) -> u64 {
        self.0.borrow().now
    }

    fn uptime_ms(&self) -> u64 {
        self.0.borrow().uptime_ms
    }

    fn utc_offset(&self, moment: u64) -> i16 {
        let state = self.0.borrow();
        state
            .clock_changes
            .iter()
            .rfind(|&&(from, _)| from <= moment)
            .map_or(state.utc_offset, |change| change.1)
    }

    fn random(&self) -> u64 {
        let mut state = self.0.borrow_mut();
        state.seed = state.seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        state.seed
    }
}

/// The page reads and writes the file itself. Tests go from text to text.
impl Player {
    pub fn export(&mut self) -> String {
        self.archive().to_text()
    }

    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        Archive::read(text).map(|archive| self.merge_archive(archive))
    }
}
