//! Turning a [`Text`] into a string of one language.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::variables::Variables;
use crate::{ENGLISH, Locale, PlainEnglish, Text, say};

/// As in `card-form-the`.
const FORM: &str = "-form-";

/// Whether the message is a language's own form of a card, a rank or a suit.
pub fn is_form(id: &str) -> bool {
    id.contains(FORM)
}

pub struct Catalogue {
    language: String,
    bundle: FluentBundle<FluentResource>,
    pub(crate) locale: Box<dyn Locale>,
    forms: Vec<String>,
}

impl Catalogue {
    /// `language` is a tag such as `en`. A message that does not parse is left out.
    /// `locale_for` is given the tag of the locale that the messages name.
    pub fn new<L: Locale + 'static>(language: &str, source: String, locale_for: fn(&str) -> L) -> Catalogue {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
        // The marks would end up in copied text, and no language here is written from right to left.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(L::number(number.value)),
            _ => None,
        }));
        let mut catalogue = Catalogue {
            language: language.into(),
            bundle,
            locale: Box::new(PlainEnglish),
            forms: Vec::new(),
        };
        catalogue.add(source);
        catalogue.locale = Box::new(locale_for(&catalogue.format(&say::locale())));
        catalogue
    }

    /// Adds more messages of the same language.
    pub fn add(&mut self, source: String) {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        self.forms.extend(resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) if is_form(message.id.name) => Some(message.id.name.into()),
            _ => None,
        }));
        self.bundle.add_resource_overriding(resource);
    }

    pub fn english() -> Catalogue {
        Catalogue::new("en", ENGLISH.into(), |_| PlainEnglish)
    }

    pub fn language(&self) -> &str {
        &self.language
    }

    /// A message that the language lacks shows as its id.
    pub fn format(&self, text: &Text) -> String {
        self.fill_in(text.id, &Variables::of(&text.arguments, self))
    }

    /// A message without arguments, for a template that knows it only by its id.
    pub fn message(&self, id: &str) -> Option<String> {
        self.bundle.has_message(id).then(|| self.fill_in(id, &FluentArgs::new()))
    }

    /// Sentences to be spoken one after another.
    pub fn speech(&self, sentences: &[Text]) -> String {
        self.format_each(sentences).join(&self.format(&say::sentence_separator()))
    }

    pub(crate) fn format_each(&self, texts: &[Text]) -> Vec<String> {
        texts.iter().map(|text| self.format(text)).collect()
    }

    pub(crate) fn fill_in(&self, id: &str, variables: &FluentArgs) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let mut errors = Vec::new();
        let formatted = self.bundle.format_pattern(pattern, Some(variables), &mut errors).into();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        formatted
    }

    /// The name and the id of each form of `thing`.
    pub(crate) fn forms_of(&self, thing: &str) -> impl Iterator<Item = (&str, &str)> {
        self.forms
            .iter()
            .filter_map(move |id| Some((id.strip_prefix(thing)?.strip_prefix(FORM)?, id.as_str())))
    }
}
