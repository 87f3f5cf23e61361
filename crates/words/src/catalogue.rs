//! Turning a [`Text`] into a string of one language.

use engine::{Card, Move, Pile};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use protocol::{Fate, Place, Snag, When};

use crate::text::Argument;
use crate::{Conjunction, DateStyle, Locale, PlainEnglish, Text, say};

/// The English messages as one file, without their comments.
pub const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    locale: Box<dyn Locale>,
}

impl Catalogue {
    /// `language` is a tag such as `en`. A message that does not parse is left out.
    /// `locale_for` is given the tag of the locale that the messages name.
    pub fn new(
        language: &str,
        source: String,
        locale_for: impl FnOnce(&str) -> Box<dyn Locale>,
    ) -> Catalogue {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
        // The marks would end up in copied text, and no language here is written from right to left.
        bundle.set_use_isolating(false);
        let mut catalogue = Catalogue { bundle, locale: Box::new(PlainEnglish) };
        catalogue.add(source);
        catalogue.locale = locale_for(&catalogue.format(&say::locale()));
        catalogue
    }

    /// Adds more messages of the same language.
    pub fn add(&mut self, source: String) {
        self.bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable),
        );
    }

    pub fn english() -> Catalogue {
        Catalogue::new("en", ENGLISH.into(), |_| Box::new(PlainEnglish))
    }

    /// A message that the language lacks shows as its id.
    pub fn format(&self, text: &Text) -> String {
        let Some(pattern) = self.bundle.get_message(text.id).and_then(|message| message.value()) else {
            return text.id.into();
        };
        let mut variables = Variables { catalogue: self, values: FluentArgs::new() };
        text.arguments.iter().for_each(|(name, argument)| variables.add(name, argument));
        let mut errors = Vec::new();
        let formatted = self.bundle.format_pattern(pattern, Some(&variables.values), &mut errors).into();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", text.id);
        formatted
    }

    /// A message without arguments, for a template that knows it only by its id.
    pub fn message(&self, id: &str) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, None, &mut Vec::new()).into())
    }

    /// Sentences to be spoken one after another.
    pub fn speech(&self, sentences: &[Text]) -> String {
        self.format_each(sentences).join(&self.format(&say::sentence_separator()))
    }

    fn format_each(&self, texts: &[Text]) -> Vec<String> {
        texts.iter().map(|text| self.format(text)).collect()
    }
}

/// The variables that a message may use. An argument gives one of its own name, and some give parts too.
struct Variables<'a> {
    catalogue: &'a Catalogue,
    values: FluentArgs<'static>,
}

impl Variables<'_> {
    fn add(&mut self, name: &str, argument: &Argument) {
        let Catalogue { locale, .. } = self.catalogue;
        let words = |text: Text| FluentValue::from(self.catalogue.format(&text));
        let value = match *argument {
            Argument::Number(number) => number.into(),
            Argument::Card(card) => return self.add_card(name, card),
            Argument::Rank(rank) => {
                let spoken = words(say::rank_name(rank.index() + 1));
                self.set(format!("{name}-index"), words(say::rank_index(rank.index() + 1)));
                spoken
            }
            Argument::Suit(suit) => words(say::suit_name(suit.name())),
            Argument::Pile(Pile::Column(column)) => {
                self.set(format!("{name}-number"), (column.index() + 1).into());
                "column".into()
            }
            Argument::Pile(pile) => pile.id().into(),
            Argument::Move(mv) => self.add_parts_of_move(name, mv).into(),
            Argument::Deal(deal) => deal.to_string().into(),
            Argument::Mode(mode) => {
                let mode = mode.canonical();
                let rules = words(say::rules_name(mode.rules.id()));
                let (draw, autoplay) = (
                    words(say::draw_name(mode.draw.cards())),
                    words(say::autoplay_phrase(mode.autoplay.id())),
                );
                self.set(format!("{name}-rules"), rules);
                self.set(format!("{name}-draw"), draw);
                return self.set(format!("{name}-autoplay"), autoplay);
            }
            Argument::Place(Place::Foundation) => "foundation".into(),
            Argument::Place(Place::Space) => "space".into(),
            Argument::Place(Place::On(card)) => {
                self.add_card(&format!("{name}-card"), card);
                "card".into()
            }
            Argument::Snag(snag) => self.add_parts_of_snag(name, snag).into(),
            Argument::When(When::NextPass) => "next-pass".into(),
            Argument::When(When::InTurns(turns)) => turns.into(),
            Argument::Date(date) => locale.date(date, DateStyle::Day).into(),
            Argument::ShortDate(date) => locale.date(date, DateStyle::ShortDay).into(),
            Argument::Decimal(tenths) => (f64::from(tenths) / 10.0).into(),
            Argument::Month(date) => locale.date(date, DateStyle::Month).into(),
            Argument::Weekday(date) => locale.date(date, DateStyle::WeekdayInitial).into(),
            Argument::Series(ref items) => self
                .catalogue
                .format_each(items)
                .join(&self.catalogue.format(&say::series_separator()))
                .into(),
            Argument::AllOf(ref items) => {
                locale.list(&self.catalogue.format_each(items), Conjunction::And).into()
            }
            Argument::AnyOf(ref items) => {
                locale.list(&self.catalogue.format_each(items), Conjunction::Or).into()
            }
            Argument::Text(ref text) => self.catalogue.format(text).into(),
            Argument::Selector(key) => key.into(),
            Argument::Verbatim(ref text) => text.clone().into(),
        };
        self.set(name.into(), value);
    }

    fn add_card(&mut self, name: &str, card: Card) {
        let index = self.catalogue.format(&say::rank_index(card.rank().index() + 1));
        self.set(name.into(), format!("{index}{}", card.suit().symbol()).into());
        self.set(
            format!("{name}-name"),
            self.catalogue.format(&say::card_name(card.rank(), card.suit())).into(),
        );
    }

    fn add_parts_of_move(&mut self, name: &str, mv: Move) -> &'static str {
        if let Some(card) = mv.card() {
            self.add_card(&format!("{name}-card"), card);
        }
        match mv {
            Move::Turn => "turn",
            Move::Up(_) => "up",
            Move::Build(_, column) => {
                self.set(format!("{name}-column"), (column.index() + 1).into());
                "build"
            }
        }
    }

    fn add_parts_of_snag(&mut self, name: &str, Snag { card, fate, .. }: Snag) -> &'static str {
        self.add_card(&format!("{name}-card"), card);
        if let Some(blocker) = fate.blocker() {
            self.add_card(&format!("{name}-blocker"), blocker);
        }
        match fate {
            Fate::Up => "up",
            Fate::Buried => "buried",
            Fate::Covered(_) => "covered",
            Fate::Trapped(_) => "trapped",
            Fate::NeverTurnsUp => "never-turns-up",
            Fate::NoPlace => "no-place",
        }
    }

    fn set(&mut self, name: String, value: FluentValue<'static>) {
        self.values.set(name, value);
    }
}
