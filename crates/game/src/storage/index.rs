//! Finding a few entries of a long log without going through it.

use std::{hash::Hash, iter::successors};

use engine::Deal;
use rustc_hash::FxHashMap;

use crate::{GameId, Record};

/// What a move or a deal needs to know of the log's first pages. Those never change, so it only grows.
#[derive(Default)]
pub(super) struct Index {
    /// How many pages it covers.
    pub pages: usize,
    pub by_deal: Places<Deal>,
    pub by_game: Places<GameId>,
    pub has_win: bool,
}

impl Index {
    pub fn add_page(&mut self, entries: &[Record]) {
        for (entry, record) in entries.iter().enumerate() {
            let place = Place { page: self.pages, entry };
            self.by_deal.add(record.deal, place);
            self.by_game.add(record.id, place);
            self.has_win |= record.won;
        }
        self.pages += 1;
    }
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub page: usize,
    pub entry: usize,
}

/// Where the entries with each key are. They are chained, since nearly every key has just one.
pub(super) struct Places<Key> {
    latest: FxHashMap<Key, usize>,
    /// Each place, and the link before it that has the same key.
    links: Vec<(Place, Option<usize>)>,
}

impl<Key> Default for Places<Key> {
    fn default() -> Self {
        Places { latest: FxHashMap::default(), links: Vec::new() }
    }
}

impl<Key: Eq + Hash> Places<Key> {
    fn add(&mut self, key: Key, place: Place) {
        let earlier = self.latest.insert(key, self.links.len());
        self.links.push((place, earlier));
    }

    /// In the order added.
    pub fn of(&self, key: &Key) -> Vec<Place> {
        let links = successors(self.latest.get(key).copied(), |&link| self.links[link].1);
        let mut places = Vec::from_iter(links.map(|link| self.links[link].0));
        places.reverse();
        places
    }
}
