//! The daily deals that have been played, derived from the log.

use crate::{Day, Device, Origin, Record};

pub struct Calendar {
    /// By day, and within a day oldest first.
    attempts: Vec<Attempt>,
    /// Every record with help, since a daily deal may have had some before its date, or in another mode.
    helped: Vec<Record>,
}

struct Attempt {
    day: Day,
    begun_on_its_day: bool,
    record: Record,
}

impl Calendar {
    /// `device` gives the time zone of a record that has none.
    pub(crate) fn new(log: &[Record], device: &dyn Device) -> Calendar {
        let attempt = |&record: &Record| {
            let Origin::Daily(day) = record.origin else { return None };
            let utc_offset = record.utc_offset.unwrap_or_else(|| device.utc_offset(record.started));
            let begun_on_its_day = record.moves > 0 && Day::at(record.started, utc_offset) == Some(day);
            Some(Attempt { day, begun_on_its_day, record })
        };
        let mut attempts: Vec<Attempt> = log.iter().filter_map(attempt).collect();
        attempts.sort_by_key(|attempt| attempt.day);
        Calendar { attempts, helped: log.iter().filter(|record| record.used.help).copied().collect() }
    }

    pub fn is_won(&self, day: Day) -> bool {
        self.attempts(day).any(|attempt| attempt.record.won)
    }

    /// The first win of a day's deal, in any mode. It is with help if any attempt until then had some.
    pub fn win(&self, day: Day) -> Option<Record> {
        let mut win = self.attempts(day).find(|attempt| attempt.record.won)?.record;
        let mut earlier = self.helped.iter().filter(|record| record.started <= win.started);
        win.used.help |= earlier.any(|record| record.had_help_with(win.deal, win.mode));
        Some(win)
    }

    /// Days in a row whose deal was begun on that day, and won. Today's does not end it while it is unplayed.
    pub fn streak(&self, today: Day) -> u32 {
        let counts =
            |&day: &Day| self.is_won(day) && self.attempts(day).any(|attempt| attempt.begun_on_its_day);
        let latest = Some(today).filter(counts).or(today.previous());
        std::iter::successors(latest, |day| day.previous()).take_while(counts).count() as u32
    }

    fn attempts(&self, day: Day) -> impl Iterator<Item = &Attempt> {
        let first = self.attempts.partition_point(|attempt| attempt.day < day);
        self.attempts[first..].iter().take_while(move |attempt| attempt.day == day)
    }
}
