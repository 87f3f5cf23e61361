//! How the daily deals stand.

use game::{Calendar, Day};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyView {
    pub day: Day,
    pub is_won: bool,
    /// As of today.
    pub streak: u32,
    pub month: MonthCount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MonthCount {
    pub won: usize,
    pub days: usize,
}

impl DailyView {
    pub(super) fn new(calendar: &Calendar, day: Day, today: Day) -> DailyView {
        DailyView {
            day,
            is_won: calendar.is_won(day),
            streak: calendar.streak(today),
            month: MonthCount::new(calendar, day.month()),
        }
    }
}

impl MonthCount {
    pub(super) fn new(calendar: &Calendar, month: game::Month) -> MonthCount {
        MonthCount {
            won: month.days().filter(|&day| calendar.is_won(day)).count(),
            days: month.days().count(),
        }
    }

    pub fn earns_trophy(self) -> bool {
        self.won == self.days
    }
}
