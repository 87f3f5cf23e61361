//! Remembered values of a pure function, which save time and change no answer.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Room for a few games.
const CAPACITY: usize = 3_500;

pub struct Cache<K, V>(FxHashMap<K, V>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Cache(FxHashMap::default())
    }
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn get(&self, key: &K) -> Option<V> {
        self.0.get(key).cloned()
    }

    /// Hands the value back. A full cache is emptied first.
    pub fn remember(&mut self, key: K, value: V) -> V {
        if self.0.len() == CAPACITY {
            self.0.clear();
        }
        self.0.insert(key, value.clone());
        value
    }
}
