//! The daily deals that have been played, derived from the log.

use crate::{Day, Device, Origin, Record};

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

    /// The first win of a day's deal, in any mode. It is with help if any attempt until then had some.
    pub fn win(&self, day: Day) -> Option<Record> {
        let wins = || self.attempts(day).map(|attempt| attempt.record).filter(|record| record.won);
        let first = wins().next()?;
        // If two devices have won it, the one that counts has the best of both.
        let mut win = wins().find(|win| !win.practice && win.is_of(first.deal, first.mode)).unwrap_or(first);
        let mut earlier = self.helped.iter().filter(|record| record.started <= win.started);
        win.used.help |= earlier.any(|record| record.had_help_with(win.deal, win.mode));
        Some(win)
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
