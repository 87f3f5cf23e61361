//! The log of records, in pages, so that adding one costs the same however long the log is.

use super::packing::{PACKED_CHARS, pack, unpack};
use super::{Store, Trouble, VERSION};
use crate::Record;

const KEY_PREFIX: &str = "canfield.log.";
const RECORDS_PER_PAGE: usize = 500;
const NAME: &str = "statistics";

/// A page is its version, a colon, and packed records. Records are only ever added; an id may come twice.
#[derive(Default)]
pub(crate) struct Log {
    /// Records that storage refused. They count for this visit, and are offered again at each save.
    unsaved: Vec<Record>,
}

impl Log {
    /// Every record, in the order added.
    pub fn read(&self, store: &Store) -> Vec<Record> {
        let mut records = Vec::new();
        for page in pages(store) {
            records.extend(read_page(store, page).records);
        }
        records.extend(&self.unsaved);
        records
    }

    pub fn append(&mut self, store: &Store, records: &[Record]) {
        self.unsaved.extend(records);
        if self.unsaved.is_empty() {
            return;
        }
        let mut number = pages(store).last().copied().unwrap_or(0);
        while !self.unsaved.is_empty() {
            let Page { mut records, replaceable } = read_page(store, number);
            let count = RECORDS_PER_PAGE.saturating_sub(records.len()).min(self.unsaved.len());
            if replaceable && count > 0 {
                records.extend(&self.unsaved[..count]);
                if store.write(&key(number), &page_text(&records)).is_err() {
                    return;
                }
                self.unsaved.drain(..count);
            } else if store.read(&key(number)).is_err() {
                return;
            }
            number = number.wrapping_add(1);
        }
    }

    pub fn clear(&mut self, store: &Store) {
        self.unsaved.clear();
        for page in pages(store).into_iter().filter(|&page| read_page(store, page).replaceable) {
            _ = store.remove(&key(page));
        }
    }
}

struct Page {
    records: Vec<Record>,
    /// False when the stored text holds something that these records do not.
    replaceable: bool,
}

fn key(page: u32) -> String {
    format!("{KEY_PREFIX}{page}")
}

fn pages(store: &Store) -> Vec<u32> {
    let mut pages = Vec::new();
    for page in store.keys().iter().filter_map(|key| key.strip_prefix(KEY_PREFIX)?.parse().ok()) {
        pages.insert(pages.partition_point(|&other| other < page), page);
    }
    pages
}

fn page_text(records: &[Record]) -> String {
    let mut text = format!("{VERSION}:");
    records.iter().for_each(|record| pack(record, &mut text));
    text
}

/// A damaged page is set aside, and rewritten with the records that could be read.
fn read_page(store: &Store, page: u32) -> Page {
    let text = match store.read(&key(page)) {
        Ok(Some(text)) => text,
        absent => return Page { records: Vec::new(), replaceable: absent.is_ok() },
    };
    let (version, packed) = text.split_once(':').unwrap_or(("", ""));
    let version = version.parse::<u32>().ok();
    if version > Some(VERSION) {
        store.report(Trouble::Newer(NAME));
        return Page { records: Vec::new(), replaceable: false };
    }
    let mut records = Vec::new();
    for chars in packed.as_bytes().chunks(PACKED_CHARS) {
        match unpack(chars) {
            Some(record) => records.push(record),
            // Past a lost or added character, pieces of two records could read as a game never played.
            None if packed.len() % PACKED_CHARS != 0 => break,
            None => {}
        }
    }
    let whole = version == Some(VERSION) && records.len() * PACKED_CHARS == packed.len();
    let mend = || store.set_aside(NAME, &text).and_then(|()| store.write(&key(page), &page_text(&records)));
    Page { replaceable: whole || mend().is_ok(), records }
}
