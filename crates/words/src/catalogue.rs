//! Turning a [`Text`] into a string of one language.

use std::cell::LazyCell;
use std::iter;

use crate::argument::{Argument, Value};
use crate::pattern::{Piece, Variants, pieces};
use crate::{Locale, PlainEnglish, Text, say};

pub struct Catalogue {
    language: String,
    lines: Lines,
    pub(crate) locale: Box<dyn Locale>,
}

impl Catalogue {
    /// `language` is a tag such as `en`, and `compiled` is what `words-build` made of it for this very build.
    /// `locale_for` is given the tag of the locale that the messages name.
    pub fn new<L: Locale + 'static>(
        language: &str,
        compiled: String,
        locale_for: fn(&str) -> L,
    ) -> Catalogue {
        let lines = Lines::new(compiled);
        let locale = Box::new(locale_for(lines.get(say::locale().number)));
        Catalogue { language: language.into(), lines, locale }
    }

    pub fn english() -> Catalogue {
        Catalogue::new("en", include_str!(concat!(env!("OUT_DIR"), "/en.txt")).into(), |_| PlainEnglish)
    }

    pub fn language(&self) -> &str {
        &self.language
    }

    pub fn first_weekday(&self) -> time::Weekday {
        self.locale.first_weekday()
    }

    pub fn format(&self, text: &Text) -> String {
        let mut said = String::new();
        let is_whole = self.write(self.lines.get(text.number), &text.arguments, &mut said).is_some();
        debug_assert!(is_whole, "in {}, {text:?} asks for a part that its arguments lack", self.language);
        said
    }

    /// Sentences to be spoken one after another.
    pub fn speech(&self, sentences: &[Text]) -> String {
        self.format_each(sentences).join(&self.format(&say::sentence_separator()))
    }

    pub(crate) fn format_each(&self, texts: &[Text]) -> Vec<String> {
        texts.iter().map(|text| self.format(text)).collect()
    }

    /// Stops with None at a variable that has no value.
    fn write(&self, pattern: &str, arguments: &[Argument], said: &mut String) -> Option<()> {
        for piece in pieces(pattern) {
            match piece {
                Piece::Text(text) => said.push_str(text),
                Piece::Variable(path) => said.push_str(&match self.value(path, arguments)? {
                    Value::Number(number) => self.locale.number(number),
                    Value::Words(words) => words,
                }),
                Piece::Selection(path, variants) => {
                    self.write(self.select(self.value(path, arguments)?, variants), arguments, said)?
                }
            }
        }
        Some(())
    }

    fn value(&self, path: &str, arguments: &[Argument]) -> Option<Value> {
        let mut steps = path.split('.');
        let place: usize = steps.next()?.parse().ok()?;
        arguments.get(place)?.value_at(steps, self)
    }

    fn select<'a>(&self, value: Value, variants: Variants<'a>) -> &'a str {
        match value {
            Value::Words(words) => variants.choose(|key| key == words),
            Value::Number(number) => {
                let plural = LazyCell::new(|| self.locale.plural(number));
                variants.choose(|key| match key.parse::<usize>() {
                    Ok(exact) => exact as f64 == number,
                    Err(_) => key == *plural,
                })
            }
        }
    }
}

/// A compiled language. A line is read only when its message is said.
struct Lines {
    text: String,
    starts: Vec<usize>,
}

impl Lines {
    fn new(text: String) -> Lines {
        let starts = iter::once(0).chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
        Lines { text, starts }
    }

    fn get(&self, number: usize) -> &str {
        &self.text[self.starts[number]..self.starts[number + 1] - 1]
    }
}
