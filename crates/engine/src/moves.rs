//! A player's moves, and their notation.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::text::{spaced, words};
use crate::{Card, Excerpt, ParseError, Pile};

/// One of the four columns. It prints as its number, 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Column(u8);

impl Column {
    pub const ALL: [Column; 4] = [Column(0), Column(1), Column(2), Column(3)];

    /// 0 to 3, from the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: u8) -> Column {
        Column(index)
    }

    /// 1 to 4, as players count.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }
}

impl TryFrom<u8> for Column {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Column, Self::Error> {
        Column::ALL.into_iter().find(|column| column.number() == number).ok_or("columns run from 1 to 4")
    }
}

impl From<Column> for u8 {
    fn from(column: Column) -> u8 {
        column.number()
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub enum Move {
    /// `D`: turn the stock, or put the waste back when the stock is empty.
    Turn,
    /// `7H-F`: play a card to its foundation.
    Up(Card),
    /// `7H-3`: move a card to a column, with any cards on it.
    Build(Card, Column),
}

impl Move {
    /// The card that the player takes hold of.
    pub const fn card(self) -> Option<Card> {
        match self {
            Move::Turn => None,
            Move::Up(card) | Move::Build(card, _) => Some(card),
        }
    }

    /// The pile that the player aims at: where the card goes, or the stock for a turn.
    pub const fn target(self) -> Pile {
        match self {
            Move::Turn => Pile::Stock,
            Move::Up(card) => Pile::Foundation(card.suit()),
            Move::Build(_, column) => Pile::Column(column),
        }
    }

    fn from_word(word: &str) -> Option<Move> {
        if word.eq_ignore_ascii_case("D") {
            return Some(Move::Turn);
        }
        let (card, target) = word.split_once('-')?;
        let card = card.parse().ok()?;
        match target.as_bytes() {
            b"F" | b"f" => Some(Move::Up(card)),
            &[digit @ b'1'..=b'4'] => Some(Move::Build(card, Column(digit - b'1'))),
            _ => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Turn => f.write_str("D"),
            Move::Up(card) => write!(f, "{card}-F"),
            Move::Build(card, column) => write!(f, "{card}-{column}"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        let parsed = match words(text)?.as_slice() {
            [word] => Move::from_word(word),
            _ => None,
        };
        parsed.ok_or_else(|| ParseError::Move(Excerpt::of(text)))
    }
}

/// Reads moves in any case, with cards as [`Card`] parses them, commas or white space between, and perhaps numbering.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, ParseError> {
    let parse = |(word, number): (&String, usize)| {
        Move::from_word(word).ok_or_else(|| ParseError::InLine {
            number,
            cause: Box::new(ParseError::Move(Excerpt::of(word))),
        })
    };
    let is_numbering =
        |word: &str| word.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u32>().is_ok());
    words(text)?.iter().filter(|word| !is_numbering(word)).zip(1..).map(parse).collect()
}

/// Writes moves in upper case, with spaces between.
pub fn format_moves(moves: &[Move]) -> String {
    spaced(moves)
}
