//! Making one account of the log's entries, whichever devices they came from and in whatever order.

use std::cmp::Reverse;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::Record;

impl Record {
    /// Whether it got further than another record of its game. Nothing gets further than a win.
    pub(crate) fn is_further_than(&self, copy: &Record) -> bool {
        let (own_cards, its_cards) = self.cards_up.zip(copy.cards_up).unwrap_or_default();
        !copy.won && (self.won || (own_cards, self.moves) > (its_cards, copy.moves))
    }

    /// Combines this record with a later one of the same game. The one that got further is kept.
    pub(crate) fn merged_with(self, copy: Record) -> Record {
        let mut record = match (self.won, copy.won) {
            (true, true) => best_of_wins(self, copy),
            _ if copy.is_further_than(&self) => copy,
            _ => self,
        };
        if (self.won, self.moves) == (copy.won, copy.moves) {
            record.accuracy = record.accuracy.or(self.accuracy).or(copy.accuracy);
        }
        // A win is final, but a deal that is still to be won remembers the help of either copy.
        record.used.help |= !record.won && (self.used.help || copy.used.help);
        record
    }
}

/// The shorter win, so that its kept moves still fit it, with the better time and medal. A win with help or
/// Restart lends no figure to one without, which would set a best that nobody has played.
fn best_of_wins(first: Record, second: Record) -> Record {
    let class = |win: &Record| (!win.practice, win.can_set_bests(), !win.used.help);
    let rank = |win: &Record| (class(win), Reverse(win.moves));
    let (mut best, other) = if rank(&second) > rank(&first) { (second, first) } else { (first, second) };
    if class(&best) == class(&other) {
        best.time_ms = best.time_ms.min(other.time_ms);
    }
    if best.practice == other.practice && other.medal() > best.medal() {
        best.used.second_look = false;
    }
    best
}

/// Each game once, oldest first.
pub(crate) fn merge_copies(entries: impl IntoIterator<Item = Record>) -> Vec<Record> {
    let entries = entries.into_iter();
    let (count, _) = entries.size_hint();
    let mut records: Vec<Record> = Vec::with_capacity(count);
    let mut index_by_id = FxHashMap::with_capacity_and_hasher(count, FxBuildHasher);
    for entry in entries {
        let index = *index_by_id.entry(entry.id).or_insert(records.len());
        match records.get_mut(index) {
            Some(record) => *record = record.merged_with(entry),
            None => records.push(entry),
        }
    }
    // A log is nearly in this order already, which the stable sort makes use of.
    records.sort_by_key(|record| (record.started, record.id));
    records
}

/// Of the games of one deal and mode, the win counts, or else the earliest. The others become practice.
/// This is never stored or exported, since the next import may change which one counts.
pub(crate) fn count_each_deal_once(records: &mut [Record]) {
    let mut counted = FxHashMap::with_capacity_and_hasher(records.len(), FxBuildHasher);
    for later in 0..records.len() {
        let game = records[later];
        if game.practice {
            continue;
        }
        let earlier = counted.entry((game.deal, game.mode.canonical())).or_insert(later);
        if *earlier == later {
            continue;
        }
        let best = match (records[*earlier].won, game.won) {
            (true, true) => best_of_wins(records[*earlier], game),
            (false, true) => game,
            (_, false) => records[*earlier],
        };
        let set_aside = if best.id == game.id { std::mem::replace(earlier, later) } else { later };
        records[set_aside].practice = true;
        records[*earlier] = best;
    }
}
