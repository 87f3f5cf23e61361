//! Plurals, numbers, dates and lists as the browser has them for a locale.

use std::cell::OnceCell;

use js_sys::{Array, Date, JSON};
use wasm_bindgen::prelude::*;
use words::{Conjunction, DateStyle, Locale, first_weekday, regional_locale};

use super::dom::window;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type PluralRules;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, number: f64) -> String;

    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;

    type DateTimeFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> DateTimeFormat;
    #[wasm_bindgen(method)]
    fn format(this: &DateTimeFormat, date: &Date) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;
}

/// A formatter is slow to make, so each is made once, at its first use.
#[derive(Default)]
pub struct IntlLocale {
    /// For plurals and lists, which must agree with the words round them.
    tag: String,
    /// For numbers and dates.
    regional_tag: String,
    plurals: OnceCell<PluralRules>,
    numbers: OnceCell<NumberFormat>,
    day: OnceCell<DateTimeFormat>,
    short_day: OnceCell<DateTimeFormat>,
    month: OnceCell<DateTimeFormat>,
    weekday: OnceCell<DateTimeFormat>,
    and: OnceCell<ListFormat>,
    or: OnceCell<ListFormat>,
}

impl IntlLocale {
    pub fn new(tag: &str) -> IntlLocale {
        let browser_locales: Vec<_> =
            window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect();
        IntlLocale {
            tag: tag.into(),
            regional_tag: regional_locale(tag, &browser_locales),
            ..IntlLocale::default()
        }
    }
}

impl Locale for IntlLocale {
    fn number(&self, number: f64) -> String {
        // These are written alike everywhere, and are nearly all that a move needs.
        if number < 1000.0 && number.fract() == 0.0 {
            return (number as u32).to_string();
        }
        self.numbers.get_or_init(|| NumberFormat::new(&self.regional_tag)).format(number)
    }

    fn plural(&self, number: f64) -> String {
        self.plurals.get_or_init(|| PluralRules::new(&self.tag)).select(number)
    }

    fn date(&self, date: time::Date, style: DateStyle) -> String {
        let (formatter, options) = match style {
            DateStyle::Day => (&self.day, r#"{"dateStyle": "long"}"#),
            DateStyle::ShortDay => (&self.short_day, r#"{"day": "numeric", "month": "short"}"#),
            DateStyle::Month => (&self.month, r#"{"year": "numeric", "month": "long"}"#),
            DateStyle::WeekdayInitial => (&self.weekday, r#"{"weekday": "narrow"}"#),
        };
        let (year, month, day) =
            (date.year() as u32, i32::from(u8::from(date.month())) - 1, date.day().into());
        let noon = Date::new_with_year_month_day_hr(year, month, day, 12);
        // Some regions count the years otherwise, and the daily deals do not.
        let tag = || format!("{}-u-ca-gregory", self.regional_tag);
        formatter
            .get_or_init(|| DateTimeFormat::new(&tag(), &JSON::parse(options).unwrap_throw()))
            .format(&noon)
    }

    fn first_weekday(&self) -> time::Weekday {
        first_weekday(&self.regional_tag)
    }

    fn list(&self, items: &[String], conjunction: Conjunction) -> String {
        let (formatter, options) = match conjunction {
            Conjunction::And => (&self.and, r#"{"type": "conjunction"}"#),
            Conjunction::Or => (&self.or, r#"{"type": "disjunction"}"#),
        };
        let items = items.iter().map(JsValue::from).collect();
        formatter
            .get_or_init(|| ListFormat::new(&self.tag, &JSON::parse(options).unwrap_throw()))
            .format(&items)
    }
}
