//! Calendar dates, free of time zones, for the daily deal.

use std::{fmt, str::FromStr};

use engine::Excerpt;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use time::Date;

/// A date, counted in days from the first daily deal on 1 January 2026. It prints as `2026-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct Day(pub u16);

impl Day {
    pub const FIRST: Day = Day(0);
    const FIRST_JULIAN: i32 = 2_461_042;

    /// Months and days count from 1.
    pub fn from_calendar(year: i32, month: u8, day: u8) -> Option<Day> {
        let date = Date::from_calendar_date(year, month.try_into().ok()?, day).ok()?;
        (date.to_julian_day() - Day::FIRST_JULIAN).try_into().ok().map(Day)
    }

    /// The date at a moment, in milliseconds since 1970, on clocks that are `utc_offset` minutes ahead of UTC.
    /// None before the first daily deal.
    pub fn at(moment: u64, utc_offset: i16) -> Option<Day> {
        const MS_IN_A_DAY: u64 = 86_400_000;
        const FIRST_SINCE_1970: u64 = 20_454;
        let local = moment.checked_add_signed(i64::from(utc_offset) * 60_000)?;
        (local / MS_IN_A_DAY).checked_sub(FIRST_SINCE_1970)?.try_into().ok().map(Day)
    }

    /// The latest date that has begun anywhere on earth. The Line Islands are 14 hours ahead of UTC.
    pub fn latest_at(moment: u64) -> Option<Day> {
        Day::at(moment, 14 * 60)
    }

    pub fn previous(self) -> Option<Day> {
        self.0.checked_sub(1).map(Day)
    }

    pub fn date(self) -> Date {
        Date::from_julian_day(Day::FIRST_JULIAN + i32::from(self.0)).unwrap_or(Date::MAX)
    }

    pub fn of_month(self) -> u8 {
        self.date().day()
    }

    /// 0 for Monday.
    pub fn of_week(self) -> u8 {
        self.date().weekday().number_days_from_monday()
    }

    pub fn month(self) -> Month {
        Month(Day(self.0 - u16::from(self.of_month() - 1)))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.date().to_calendar_date();
        write!(f, "{year}-{:02}-{day:02}", u8::from(month))
    }
}

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Day, String> {
        let parse = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Day::from_calendar(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        parse().ok_or_else(|| format!("{} is not the date of a daily deal", Excerpt::of(text)))
    }
}

/// A page of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month(Day);

impl Month {
    pub fn first_day(self) -> Day {
        self.0
    }

    pub fn days(self) -> impl Iterator<Item = Day> {
        (self.0.0..=u16::MAX).map(Day).take_while(move |day| day.month() == self)
    }

    pub fn previous(self) -> Option<Month> {
        Some(Day(self.0.0.checked_sub(1)?).month())
    }

    pub fn next(self) -> Option<Month> {
        Some(Day(self.0.0.checked_add(31)?).month())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_day_is_a_thursday_and_nothing_comes_before_it() {
        assert_eq!((Day::FIRST.to_string().as_str(), Day::FIRST.of_week()), ("2026-01-01", 3));
        assert_eq!(Day::from_calendar(2025, 12, 31), None);
        assert_eq!(Day::FIRST.month().previous(), None);
    }

    #[test]
    fn a_date_begins_at_local_midnight() {
        const NEW_YEAR: u64 = 1_767_225_600_000;
        assert_eq!([NEW_YEAR - 1, NEW_YEAR].map(|moment| Day::at(moment, 0)), [None, Some(Day::FIRST)]);
        assert_eq!([-1, 24 * 60].map(|offset| Day::at(NEW_YEAR, offset)), [None, Some(Day(1))]);
    }

    #[test]
    fn every_day_parses_back_from_its_date() {
        assert!((0..=u16::MAX).map(Day).all(|day| day.to_string().parse() == Ok(day)));
    }

    #[test]
    fn every_day_is_on_its_own_page_of_the_calendar() {
        for day in [0, 30, 31, u16::MAX].map(Day) {
            assert_eq!(day.month().days().nth(usize::from(day.of_month()) - 1), Some(day));
        }
    }

    #[test]
    fn months_follow_each_other_with_their_own_lengths() {
        let january = Day::from_calendar(2028, 1, 31).unwrap().month();
        let february = january.next().unwrap();
        assert_eq!((february.first_day().to_string().as_str(), february.days().count()), ("2028-02-01", 29));
        assert_eq!(february.previous(), Some(january));
    }
}
