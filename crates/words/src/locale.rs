//! The conventions that come from a locale and not from a translator. A browser has them in `Intl`.

use time::{Date, Weekday};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateStyle {
    /// 31 January 2026
    Day,
    /// 31 Jan
    ShortDay,
    /// January 2026
    Month,
    /// S, for Saturday
    WeekdayInitial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conjunction {
    And,
    Or,
}

pub trait Locale {
    fn number(&self, number: f64) -> String;
    /// The name of the number's plural category: `zero`, `one`, `two`, `few`, `many` or `other`.
    fn plural(&self, number: f64) -> String;
    fn date(&self, date: Date, style: DateStyle) -> String;
    fn list(&self, items: &[String], conjunction: Conjunction) -> String;
    fn first_weekday(&self) -> Weekday {
        Weekday::Monday
    }
}

/// For where there is no browser: the command line, the build and the tests.
pub struct PlainEnglish;

impl Locale for PlainEnglish {
    fn number(&self, number: f64) -> String {
        number.to_string()
    }

    fn plural(&self, number: f64) -> String {
        if number == 1.0 { "one" } else { "other" }.into()
    }

    fn date(&self, date: Date, style: DateStyle) -> String {
        match style {
            DateStyle::Day => format!("{} {} {}", date.day(), date.month(), date.year()),
            DateStyle::ShortDay => format!("{} {:.3}", date.day(), date.month()),
            DateStyle::Month => format!("{} {}", date.month(), date.year()),
            DateStyle::WeekdayInitial => format!("{:.1}", date.weekday()),
        }
    }

    fn list(&self, items: &[String], conjunction: Conjunction) -> String {
        match (items, conjunction) {
            ([] | [_], _) => items.concat(),
            ([others @ .., last], Conjunction::And) => format!("{} and {last}", others.join(", ")),
            ([others @ .., last], Conjunction::Or) => format!("{} or {last}", others.join(", ")),
        }
    }
}
