//! The log of records, in pages, so that adding one costs the same however long the log is.

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use engine::{Deal, Mode};
use rustc_hash::FxHashSet;

use super::careers::KnownCareers;
use super::index::{Index, Place};
use super::packing::{Format, pack};
use super::{Part, StorageProblem, Store, VERSION};
use crate::merge::{count_each_deal_once, merge_copies};
use crate::rating::Careers;
use crate::record::is_one_game;
use crate::summary::Summary;
use crate::{GameId, Origin, Record};

const KEY_PREFIX: &str = "canfield.log.";
const RECORDS_PER_PAGE: usize = 500;

/// A page is its version, a colon, and packed records. No record is ever taken out; an id may come twice.
#[derive(Default)]
pub(crate) struct Log {
    /// Records that storage refused. They count for this visit, and are retried at each save.
    unsaved: Vec<Record>,
    cache: RefCell<Cache>,
    careers: RefCell<KnownCareers>,
}

/// Only the last page is ever written to, so the others are read just once.
#[derive(Default)]
struct Cache {
    pages: Vec<Page>,
    /// The text of the last of them.
    last_text: Option<String>,
    /// It never covers the last page.
    index: Index,
    summary: Option<Rc<Summary>>,
}

/// The log as it stands. Each lookup takes what it can from the index, and goes through the entries after that.
pub(crate) struct Entries<'a> {
    cache: Ref<'a, Cache>,
    unsaved: &'a [Record],
}

struct Page {
    number: u32,
    records: Vec<Record>,
    /// False if rewriting the page would lose something: damaged text that has no copy, or a later version.
    replaceable: bool,
}

impl Log {
    pub fn entries(&self, store: &Store) -> Entries<'_> {
        self.cache.borrow_mut().refresh(store);
        Entries { cache: self.cache.borrow(), unsaved: &self.unsaved }
    }

    /// Reads, and then indexes, as many more pages as fit well within a frame. Returns true once none is left,
    /// and the ratings are known.
    pub fn read_ahead(&self, store: &Store) -> bool {
        const PAGES_AT_A_TIME: usize = 25;
        let mut cache = self.cache.borrow_mut();
        let is_read = cache.read_pages(store, PAGES_AT_A_TIME) && cache.index_pages(PAGES_AT_A_TIME);
        drop(cache);
        if is_read {
            self.careers(store);
        }
        is_read
    }

    pub fn careers(&self, store: &Store) -> Ref<'_, Careers> {
        let log = self.entries(store);
        let known = self.careers.take().caught_up(&log).unwrap_or_else(|| {
            let has_rated_game = log.all().any(|entry| entry.rating.is_some());
            let records = if has_rated_game { counted(log.all().copied().collect()) } else { Vec::new() };
            KnownCareers::new(&log, &records)
        });
        self.careers.replace(known);
        Ref::map(self.careers.borrow(), |known| &known.careers)
    }

    /// Its records have the origin that `origin_of` gives them.
    pub fn summary(&self, store: &Store, origin_of: impl Fn(&Record) -> Origin) -> Rc<Summary> {
        let cache = &mut *self.cache.borrow_mut();
        cache.refresh(store);
        let summary = cache.summary.take().unwrap_or_else(|| {
            let mut entries = Vec::from_iter(cache.slices(0, &self.unsaved)).concat();
            entries.iter_mut().for_each(|record| record.origin = origin_of(record));
            Rc::new(Summary::new(counted(entries)))
        });
        cache.summary.insert(summary).clone()
    }

    pub fn forget_summary(&mut self) {
        self.cache.get_mut().summary = None;
    }

    pub fn unsaved(&self) -> &[Record] {
        &self.unsaved
    }

    pub fn append(&mut self, store: &Store, records: &[Record]) {
        self.unsaved.extend(records);
        self.forget_summary();
        self.retry_save(store);
    }

    /// Replaces the entry if it is on the last page, which takes no more room. Otherwise appends the new one.
    pub fn amend(&mut self, store: &Store, old: &Record, new: Record) {
        let mut page = Page::read(store, page_numbers(store).last().copied().unwrap_or(0));
        match page.records.iter_mut().rfind(|entry| *entry == old).filter(|_| page.replaceable) {
            Some(entry) => *entry = new,
            None => return self.append(store, &[new]),
        }
        if store.device.write(&key(page.number), &page_text(&page.records)).is_err() {
            self.append(store, &[new]);
        }
    }

    /// Writes the records that storage does not have yet.
    pub fn retry_save(&mut self, store: &Store) {
        if self.unsaved.is_empty() {
            return;
        }
        let mut number = page_numbers(store).last().copied().unwrap_or(0);
        while !self.unsaved.is_empty() {
            let Page { mut records, replaceable, .. } = Page::read(store, number);
            let count = RECORDS_PER_PAGE.saturating_sub(records.len()).min(self.unsaved.len());
            if replaceable && count > 0 {
                records.extend(&self.unsaved[..count]);
                if store.device.write(&key(number), &page_text(&records)).is_err() {
                    return;
                }
                self.unsaved.drain(..count);
            } else if store.is_blocked() {
                return;
            }
            number = number.wrapping_add(1);
        }
    }

    pub fn clear(&mut self, store: &Store) {
        *self = Log::default();
        for number in page_numbers(store).into_iter().filter(|&number| Page::read(store, number).replaceable)
        {
            _ = store.device.remove(&key(number));
        }
    }
}

impl Entries<'_> {
    /// In the order added, as are those of a deal and of a game.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.cache.slices(0, self.unsaved).flatten()
    }

    pub fn count(&self) -> usize {
        self.cache.slices(0, self.unsaved).map(<[Record]>::len).sum()
    }

    pub fn of_deal(&self, deal: Deal) -> impl Iterator<Item = &Record> {
        let indexed = self.at(self.cache.index.by_deal.of(&deal));
        indexed.chain(self.unindexed().filter(move |record| record.deal == deal))
    }

    pub fn of_game(&self, id: GameId) -> impl Iterator<Item = &Record> {
        let indexed = self.at(self.cache.index.by_game.of(&id));
        indexed.chain(self.unindexed().filter(move |record| record.id == id))
    }

    /// Tells whether a deal has been played, or had help, in any mode of this mode's game. It is for asking about many.
    pub fn played_deals(&self, mode: Mode) -> impl Fn(Deal) -> bool {
        let is_play = move |entry: &Record| is_one_game(entry.mode, mode);
        let latest =
            FxHashSet::from_iter(self.unindexed().filter(|entry| is_play(entry)).map(|entry| entry.deal));
        move |deal| latest.contains(&deal) || self.at(self.cache.index.by_deal.of(&deal)).any(is_play)
    }

    pub fn has_win(&self) -> bool {
        self.cache.index.has_win || self.unindexed().any(|record| record.won)
    }

    fn at(&self, places: Vec<Place>) -> impl Iterator<Item = &Record> {
        places.into_iter().map(|Place { page, entry }| &self.cache.pages[page].records[entry])
    }

    fn unindexed(&self) -> impl Iterator<Item = &Record> {
        self.cache.slices(self.cache.index.pages, self.unsaved).flatten()
    }
}

impl Cache {
    /// The entries of each page from `first` on, and then the unsaved ones.
    fn slices<'a>(
        &'a self,
        first: usize,
        unsaved: &'a [Record],
    ) -> impl DoubleEndedIterator<Item = &'a [Record]> {
        self.pages[first..].iter().map(|page| &page.records[..]).chain([unsaved])
    }

    /// Indexes at most this many more pages. Returns true once only the last is left.
    fn index_pages(&mut self, most: usize) -> bool {
        let finished = self.pages.len().saturating_sub(1);
        for page in self.pages[self.index.pages..finished].iter().take(most) {
            self.index.add_page(&page.records);
        }
        self.index.pages == finished
    }

    fn refresh(&mut self, store: &Store) {
        self.read_pages(store, usize::MAX);
    }

    /// Reads at most this many pages that are not cached. Returns true once all are.
    fn read_pages(&mut self, store: &Store, most: usize) -> bool {
        let numbers = page_numbers(store);
        let cached: Vec<u32> = self.pages.iter().map(|page| page.number).collect();
        let text_of = |number: Option<&u32>| store.read(&key(*number?)).ok().flatten();
        let last_text = text_of(cached.last());
        if numbers == cached && last_text == self.last_text {
            return true;
        }
        // A page that begins with another game belongs to a log that has been reset and filled again.
        let is_same_log = numbers.starts_with(&cached)
            && self
                .pages
                .last()
                .is_some_and(|old| old.first_game() == Page::read(store, old.number).first_game());
        if is_same_log {
            self.pages.pop();
        } else {
            *self = Cache::default();
        }
        let unread = numbers[self.pages.len()..].iter().take(most.saturating_add(1));
        self.pages.extend(unread.map(|&number| Page::read(store, number)));
        (self.last_text, self.summary) = (text_of(self.pages.last().map(|page| &page.number)), None);
        self.pages.len() == numbers.len()
    }
}

impl Page {
    fn first_game(&self) -> Option<GameId> {
        self.records.first().map(|record| record.id)
    }

    /// A damaged page is set aside, and rewritten with the records that could be read.
    fn read(store: &Store, number: u32) -> Page {
        let empty = |replaceable| Page { number, records: Vec::new(), replaceable };
        let text = match store.read(&key(number)) {
            Ok(Some(text)) => text,
            absent => return empty(absent.is_ok()),
        };
        let (version, packed) = text.split_once(':').unwrap_or(("", ""));
        let version = version.parse::<u32>().unwrap_or(0);
        if version > VERSION {
            store.report(StorageProblem::Newer(Part::Statistics));
            return empty(false);
        }
        let (records, is_whole) = Format::of(version)
            .map_or_else(|| (Format::salvage(packed), false), |format| format.unpack_all(packed));
        let repair = || {
            store.set_aside(Part::Statistics, &text)?;
            store.device.write(&key(number), &page_text(&records))
        };
        Page { number, replaceable: is_whole || repair().is_ok(), records }
    }
}

/// Each game once, oldest first, and only one of each deal and mode that is not practice.
fn counted(entries: Vec<Record>) -> Vec<Record> {
    let mut records = merge_copies(entries);
    count_each_deal_once(&mut records);
    records
}

fn key(page: u32) -> String {
    format!("{KEY_PREFIX}{page}")
}

fn page_numbers(store: &Store) -> Vec<u32> {
    let keys = store.device.keys().unwrap_or_default();
    let mut numbers: Vec<u32> =
        keys.iter().filter_map(|key| key.strip_prefix(KEY_PREFIX)?.parse().ok()).collect();
    numbers.sort_unstable();
    numbers
}

fn page_text(records: &[Record]) -> String {
    let mut text = format!("{VERSION}:");
    records.iter().for_each(|record| pack(record, &mut text));
    text
}
