//! A message with its arguments, in no language yet.

use engine::{Card, Deal, Mode, Move, Pile, Rank, Suit};
use protocol::{Place, Snag, When};
use time::Date;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    pub(crate) id: &'static str,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Number(usize),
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
    /// A number in tenths.
    Decimal(u32),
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

impl Text {
    pub(crate) fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Text {
        Text { id, arguments }
    }
}
