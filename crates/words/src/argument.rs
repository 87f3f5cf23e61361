//! What a message can be given, and what it can say about it.

use engine::{Card, Deal, Mode, Move, Pile, Rank, Suit};
use protocol::{Fate, Place, Snag, When};
use time::Date;

use crate::{Catalogue, Conjunction, DateStyle, Text, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Number(usize),
    /// A number in tenths.
    Decimal(u32),
    Card(Card),
    Rank(Rank),
    Suit(Suit),
    Pile(Pile),
    Move(Move),
    Deal(Deal),
    Mode(Mode),
    Place(Place),
    Snag(Snag),
    When(When),
    Date(Date),
    ShortDate(Date),
    Month(Date),
    Weekday(Date),
    /// Set apart by commas.
    Series(Vec<Text>),
    AllOf(Vec<Text>),
    AnyOf(Vec<Text>),
    Text(Text),
    /// Picks a variant of the message, and is never shown.
    Selector(&'static str),
    /// The same in every language.
    Verbatim(String),
}

/// What a variable shows, or selects a variant by.
pub(crate) enum Value {
    Number(f64),
    Words(String),
}

impl Argument {
    /// The value at the end of a compiled path, such as `card`, `650`. A name is a part, and a number is a form.
    ///
    /// None if this argument lacks the part, as a turn of the stock has no card.
    pub fn value_at<'a>(&self, mut path: impl Iterator<Item = &'a str>, words: &Catalogue) -> Option<Value> {
        let Some(step) = path.next() else { return self.value(words) };
        match step.parse() {
            Ok(form) => Argument::Text(Text::new(form, self.given_to_form(words)?)).value(words),
            Err(_) => self.part(step)?.value_at(path, words),
        }
    }

    fn value(&self, words: &Catalogue) -> Option<Value> {
        let locale = &words.locale;
        Some(Value::Words(match *self {
            Argument::Number(number) | Argument::When(When::InTurns(number)) => {
                return Some(Value::Number(number as f64));
            }
            Argument::Decimal(tenths) => return Some(Value::Number(f64::from(tenths) / 10.0)),
            Argument::Card(card) => short_name(card, words),
            Argument::Rank(rank) => words.format(&say::rank_name(number_of(rank))),
            Argument::Suit(suit) => words.format(&say::suit_name(suit.name())),
            Argument::Pile(Pile::Column(_)) => "column".into(),
            Argument::Pile(pile) => pile.id().into(),
            Argument::Move(mv) => move_key(mv).into(),
            Argument::Deal(deal) => deal.to_string(),
            Argument::Mode(_) => return None,
            Argument::Place(place) => place_key(place).into(),
            Argument::Snag(snag) => fate_key(snag.fate).into(),
            Argument::When(When::NextPass) => "next-pass".into(),
            Argument::Date(date) => locale.date(date, DateStyle::Day),
            Argument::ShortDate(date) => locale.date(date, DateStyle::ShortDay),
            Argument::Month(date) => locale.date(date, DateStyle::Month),
            Argument::Weekday(date) => locale.date(date, DateStyle::WeekdayInitial),
            Argument::Series(ref items) => {
                words.format_each(items).join(&words.format(&say::series_separator()))
            }
            Argument::AllOf(ref items) => locale.list(&words.format_each(items), Conjunction::And),
            Argument::AnyOf(ref items) => locale.list(&words.format_each(items), Conjunction::Or),
            Argument::Text(ref text) => words.format(text),
            Argument::Selector(key) => key.into(),
            Argument::Verbatim(ref text) => text.clone(),
        }))
    }

    /// The compiler allows the same parts, in `Kind::part`.
    fn part(&self, name: &str) -> Option<Argument> {
        Some(match (self, name) {
            (Argument::Card(card), "name") => Argument::Text(say::card_name(card.rank(), card.suit())),
            (Argument::Card(card), "rank") => Argument::Number(number_of(card.rank())),
            (&Argument::Rank(rank), "index") => Argument::Text(say::rank_index(number_of(rank))),
            (&Argument::Rank(rank), "number") => Argument::Number(number_of(rank)),
            (Argument::Pile(Pile::Column(column)), "number")
            | (Argument::Move(Move::Build(_, column)), "column") => Argument::Number(column.index() + 1),
            (Argument::Move(mv), "card") => Argument::Card(mv.card()?),
            (&Argument::Place(Place::On(card)), "card") => Argument::Card(card),
            (Argument::Snag(snag), "card") => Argument::Card(snag.card),
            (Argument::Snag(snag), "blocker") => Argument::Card(snag.fate.blocker()?),
            (Argument::Mode(mode), "rules") => Argument::Text(say::rules_name(mode.canonical().rules.id())),
            (Argument::Mode(mode), "draw") => Argument::Text(say::draw_name(mode.canonical().draw.cards())),
            (Argument::Mode(mode), "autoplay") => {
                Argument::Text(say::autoplay_phrase(mode.canonical().autoplay.id()))
            }
            _ => return None,
        })
    }

    /// The arguments of a language's own form of this card, rank or suit, as the compiler's `FORMS` names them.
    fn given_to_form(&self, words: &Catalogue) -> Option<Vec<Argument>> {
        Some(match *self {
            Argument::Card(card) => vec![
                Argument::Verbatim(short_name(card, words)),
                Argument::Rank(card.rank()),
                Argument::Suit(card.suit()),
            ],
            Argument::Rank(rank) => vec![Argument::Number(number_of(rank))],
            Argument::Suit(suit) => vec![Argument::Selector(suit.name())],
            _ => return None,
        })
    }
}

/// From 1 for the Ace to 13 for the King.
fn number_of(rank: Rank) -> usize {
    rank.index() + 1
}

/// Such as `10♥`.
fn short_name(card: Card, words: &Catalogue) -> String {
    format!("{}{}", words.format(&say::rank_index(number_of(card.rank()))), card.suit().symbol())
}

fn move_key(mv: Move) -> &'static str {
    match mv {
        Move::Turn => "turn",
        Move::Up(_) => "up",
        Move::Build(..) => "build",
    }
}

fn place_key(place: Place) -> &'static str {
    match place {
        Place::Foundation => "foundation",
        Place::Space => "space",
        Place::On(_) => "card",
    }
}

fn fate_key(fate: Fate) -> &'static str {
    match fate {
        Fate::Up => "up",
        Fate::Buried => "buried",
        Fate::Covered(_) => "covered",
        Fate::Trapped(_) => "trapped",
        Fate::NeverTurnsUp => "never-turns-up",
        Fate::NoPlace => "no-place",
    }
}
