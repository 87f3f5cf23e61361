//! The daily deals that have been played, derived from the log.

use std::cmp::Reverse;

use crate::{Day, Device, Medal, Month, Origin, Record};

pub struct Calendar {
    /// By day, and within a day oldest first.
    attempts: Vec<Attempt>,
    /// The day whose deal is on the table, begun and without a result.
    under_way: Option<Attempt>,
    /// Every record with help, since a daily deal may have had some before its date, or in another mode.
    helped: Vec<Record>,
}

struct Attempt {
    day: Day,
    begun_in_time: bool,
    record: Record,
}

/// What a month earns for its days won, whenever they were won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Badge {
    Bronze,
    Silver,
    Gold,
}

impl Badge {
    pub const ALL: [Badge; 3] = [Badge::Bronze, Badge::Silver, Badge::Gold];

    pub const fn id(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }

    pub fn days_needed(self, month: Month) -> usize {
        match self {
            Badge::Bronze => 7,
            Badge::Silver => 20,
            Badge::Gold => month.days().count(),
        }
    }
}

impl Calendar {
    /// `device` gives the time zone of a record that has none.
    pub(crate) fn new(log: &[Record], under_way: Option<Record>, device: &dyn Device) -> Calendar {
        let attempt = |&record: &Record| {
            let Origin::Daily(day) = record.origin else { return None };
            let utc_offset = record.utc_offset.unwrap_or_else(|| device.utc_offset(record.started));
            let begun_in_time = record.moves > 0 && Day::at(record.started, utc_offset) <= Some(day);
            Some(Attempt { day, begun_in_time, record })
        };
        let mut attempts: Vec<Attempt> = log.iter().filter_map(attempt).collect();
        attempts.sort_by_key(|attempt| attempt.day);
        let helped = log.iter().filter(|record| record.used.help).copied().collect();
        Calendar { attempts, under_way: under_way.as_ref().and_then(attempt), helped }
    }

    pub fn is_won(&self, day: Day) -> bool {
        self.attempts(day).any(|attempt| attempt.record.won)
    }

    /// Whether a game of the day's deal has ended, won or not.
    pub fn was_played(&self, day: Day) -> bool {
        self.attempts(day).any(|attempt| attempt.record.is_game())
    }

    /// The win of a day's deal with the best medal, in any mode, and of those the first.
    pub fn win(&self, day: Day) -> Option<Record> {
        let wins = || self.attempts(day).map(|attempt| attempt.record).filter(|record| record.won);
        // If two devices have won it, the one that counts has the best of both.
        let counted = |win: Record| {
            wins().find(|other| !other.practice && other.is_of(win.deal, win.mode)).unwrap_or(win)
        };
        wins().map(|win| self.with_earlier_tries(counted(win))).min_by_key(|win| Reverse(win.medal()))
    }

    pub fn medal(&self, day: Day) -> Option<Medal> {
        self.win(day)?.medal()
    }

    /// Help on an earlier try counts against a win, and so does having had one, which an old record does not note.
    fn with_earlier_tries(&self, mut win: Record) -> Record {
        let mut earlier = self.helped.iter().filter(|record| record.started <= win.started);
        win.used.help |= earlier.any(|record| record.had_help_with(win.deal, win.mode));
        win.used.second_look |= win.practice;
        win
    }

    pub fn days_won(&self, month: Month) -> usize {
        month.days().filter(|&day| self.is_won(day)).count()
    }

    pub fn badge(&self, month: Month) -> Option<Badge> {
        let won = self.days_won(month);
        Badge::ALL.into_iter().rfind(|badge| won >= badge.days_needed(month))
    }

    /// The months that have earned one, the latest first.
    pub fn badges(&self) -> impl Iterator<Item = (Month, Badge)> {
        let mut months = Vec::from_iter(self.attempts.iter().rev().map(|attempt| attempt.day.month()));
        months.dedup();
        months.into_iter().filter_map(|month| Some((month, self.badge(month)?)))
    }

    /// Days in a row whose deal was begun by the end of that day, and won. A day that can still be one of them
    /// does not end it: today, and a day whose deal was begun in time and is under way.
    pub fn streak(&self, today: Day) -> u32 {
        let under_way = |day: Day| self.under_way.iter().filter(move |attempt| attempt.day == day);
        let is_begun_in_time =
            |day: Day| self.attempts(day).chain(under_way(day)).any(|attempt| attempt.begun_in_time);
        let counts = |day: Day| self.is_won(day) && is_begun_in_time(day);
        let is_open = |day: Day| day == today || under_way(day).count() > 0 && is_begun_in_time(day);
        let days = std::iter::successors(Some(today), |day| day.previous());
        days.take_while(|&day| counts(day) || is_open(day)).filter(|&day| counts(day)).count() as u32
    }

    fn attempts(&self, day: Day) -> impl Iterator<Item = &Attempt> {
        let first = self.attempts.partition_point(|attempt| attempt.day < day);
        self.attempts[first..].iter().take_while(move |attempt| attempt.day == day)
    }
}
