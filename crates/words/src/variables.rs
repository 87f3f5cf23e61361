//! What a message can say about each of its arguments.

use engine::{Card, Move, Pile};
use fluent_bundle::{FluentArgs, FluentValue};
use protocol::{Fate, Place, Snag, When};

use crate::text::Argument;
use crate::{Catalogue, Conjunction, DateStyle, Text, say};

/// The variables that a message may use. An argument gives one of its own name, and some give parts too.
pub(crate) struct Variables<'a> {
    catalogue: &'a Catalogue,
    values: FluentArgs<'static>,
}

impl Variables<'_> {
    pub fn of(arguments: &[(&str, Argument)], catalogue: &Catalogue) -> FluentArgs<'static> {
        let mut variables = Variables { catalogue, values: FluentArgs::new() };
        arguments.iter().for_each(|(name, argument)| variables.add(name, argument));
        variables.values
    }

    fn add(&mut self, name: &str, argument: &Argument) {
        let catalogue = self.catalogue;
        let locale = &catalogue.locale;
        let words = |text: Text| FluentValue::from(catalogue.format(&text));
        let value = match *argument {
            Argument::Number(number) => number.into(),
            Argument::Card(card) => return self.add_card(name, card),
            Argument::Rank(rank) => {
                let number = rank.index() + 1;
                self.set(format!("{name}-index"), words(say::rank_index(number)));
                self.set(format!("{name}-number"), number.into());
                self.add_forms(name, "rank", &[("number", Argument::Number(number))]);
                words(say::rank_name(number))
            }
            Argument::Suit(suit) => {
                self.add_forms(name, "suit", &[("kind", Argument::Selector(suit.name()))]);
                words(say::suit_name(suit.name()))
            }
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
        let (rank, suit) = (card.rank(), card.suit());
        let short = format!("{}{}", self.catalogue.format(&say::rank_index(rank.index() + 1)), suit.symbol());
        self.set(name.into(), short.clone().into());
        self.set(format!("{name}-name"), self.catalogue.format(&say::card_name(rank, suit)).into());
        self.set(format!("{name}-rank"), (rank.index() + 1).into());
        let given = [
            ("given", Argument::Verbatim(short)),
            ("rank", Argument::Rank(rank)),
            ("suit", Argument::Suit(suit)),
        ];
        self.add_forms(name, "card", &given);
    }

    /// The cases and articles that the language has for a `thing`: a card, a rank or a suit.
    fn add_forms(&mut self, name: &str, thing: &str, given: &[(&str, Argument)]) {
        let (catalogue, mut variables) = (self.catalogue, None);
        for (form, id) in catalogue.forms_of(thing) {
            let variables = variables.get_or_insert_with(|| Variables::of(given, catalogue));
            self.set(format!("{name}-{form}"), catalogue.fill_in(id, variables).into());
        }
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
