//! What a daily deal's result adds.

use game::{Calendar, Day};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyView {
    pub day: Day,
    /// As of today.
    pub streak: u32,
}

impl DailyView {
    pub(super) fn new(calendar: &Calendar, day: Day, today: Day) -> DailyView {
        DailyView { day, streak: calendar.streak(today) }
    }
}
