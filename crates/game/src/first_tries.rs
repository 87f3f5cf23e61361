//! The first try at each puzzle, and the puzzle rating that follows from them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Rating;

/// Each entry is a moment, a puzzle's name, its rating and the outcome: `1767225600000 711-90-KS 1240 solved`.
///
/// Entries never change and sort by their moment, so two sets merge as a union, in either order and any number of times.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTries(BTreeSet<String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstTry<'a> {
    pub name: &'a str,
    /// The player's puzzle rating on either side of it.
    pub before: Rating,
    pub after: Rating,
}

struct Entry<'a> {
    moment: u64,
    name: &'a str,
    rating: u16,
    is_solved: bool,
}

impl FirstTries {
    /// Oldest first. Of two devices' tries at one puzzle, the earlier counts.
    pub fn list(&self) -> impl Iterator<Item = FirstTry<'_>> {
        let (mut names, mut rating) = (BTreeSet::new(), Rating::NEWCOMER);
        self.entries().filter(move |entry| names.insert(entry.name)).map(move |entry| {
            let before = rating;
            rating = before.after_puzzle(entry.rating, entry.is_solved);
            FirstTry { name: entry.name, before, after: rating }
        })
    }

    /// None before the first of them.
    pub fn rating(&self) -> Option<Rating> {
        self.list().last().map(|last| last.after)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns false if the puzzle has been tried before. A clock that was set back cannot put it before the others.
    pub(crate) fn add(&mut self, now: u64, name: &str, rating: u16, is_solved: bool) -> bool {
        let moment = self.entries().last().map_or(now, |last| now.max(last.moment.saturating_add(1)));
        let outcome = if is_solved { "solved" } else { "missed" };
        self.entries().all(|entry| entry.name != name)
            && self.0.insert(format!("{moment:013} {name} {rating} {outcome}"))
    }

    pub(crate) fn merge(&mut self, other: FirstTries) {
        self.0.extend(other.0);
    }

    /// One that cannot be read is kept, and counts for nothing.
    fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.0.iter().filter_map(|entry| {
            let mut fields = entry.split(' ');
            Some(Entry {
                moment: fields.next()?.parse().ok()?,
                name: fields.next()?,
                rating: fields.next()?.parse().ok()?,
                is_solved: fields.next()? == "solved",
            })
        })
    }
}
