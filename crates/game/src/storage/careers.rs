//! Keeping the ratings in step with the log, so that a win or a deal need not go through all of it.

use super::log::Entries;
use crate::rating::Careers;
use crate::{GameId, Record};

/// The careers as of the log's first entries.
#[derive(Default)]
pub(super) struct KnownCareers {
    pub careers: Careers,
    entries: usize,
    /// The game of the last of those entries.
    last: Option<GameId>,
}

impl KnownCareers {
    /// Of the whole log, whose merged records these are.
    pub fn new(log: &Entries, records: &[Record]) -> KnownCareers {
        let last = log.all().next_back().map(|entry| entry.id);
        KnownCareers { careers: Careers::new(records), entries: log.count(), last }
    }

    /// Takes in the entries that have been added. None if they may change an earlier game's part, as an import can.
    pub fn caught_up(mut self, log: &Entries) -> Option<KnownCareers> {
        /// Each costs a few lookups, so that more are merged sooner all together.
        const MOST_ADDED: usize = 20;
        let added = log.count().checked_sub(self.entries).filter(|&added| added <= MOST_ADDED)?;
        let mut latest = Vec::from_iter(log.all().rev().take(added + 1));
        if latest.get(added).map(|entry| entry.id) != self.last {
            return None;
        }
        latest.truncate(added);
        for &entry in latest.iter().rev() {
            let is_in_order = entry.counted_rating().is_none() || self.careers.is_continued_by(entry);
            if !is_in_order || !stands_alone(entry, log) && meets_a_rating(entry, log) {
                return None;
            }
            self.careers.add(entry);
            (self.entries, self.last) = (self.entries + 1, Some(entry.id));
        }
        Some(self)
    }
}

/// Whether it is rated, or may be merged with an entry that is.
fn meets_a_rating(entry: &Record, log: &Entries) -> bool {
    log.of_game(entry.id).chain(log.of_deal(entry.deal)).any(|other| other.rating.is_some())
}

/// Whether merging would leave both the entry and every other as they are.
fn stands_alone(entry: &Record, log: &Entries) -> bool {
    let counts_for_deal = |other: &&Record| !other.practice && other.is_of(entry.deal, entry.mode);
    log.of_game(entry.id).count() == 1
        && (entry.practice || log.of_deal(entry.deal).filter(counts_for_deal).count() == 1)
}
