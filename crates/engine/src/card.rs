//! Suits, ranks and cards.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::spelling::{ENGLISH, card_at};
use crate::text::normalized;
use crate::{Building, Excerpt, ParseError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn is_red(self) -> bool {
        matches!(self, Suit::Diamonds | Suit::Hearts)
    }

    /// The two suits of the other colour.
    pub const fn opposites(self) -> [Suit; 2] {
        if self.is_red() { [Suit::Clubs, Suit::Spades] } else { [Suit::Diamonds, Suit::Hearts] }
    }

    pub const fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self.index()]
    }

    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self.index()]
    }

    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self.index()]
    }
}

/// Ace to King. The order goes round: the Ace comes after the King.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    pub const TWO: Rank = Rank(1);
    pub const KING: Rank = Rank(12);

    /// 0 for the Ace, up to 12 for the King.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The rank `steps` higher, going round.
    pub const fn above(self, steps: u8) -> Rank {
        Rank((self.0 + steps % 13) % 13)
    }

    /// How far this rank is above `base`, going round: 0 to 12.
    pub const fn steps_above(self, base: Rank) -> u8 {
        (self.0 + 13 - base.0) % 13
    }

    /// The rank in notation, where ten is `T`.
    pub const fn letter(self) -> char {
        b"A23456789TJQK"[self.index()] as char
    }

    /// The rank as a card's corner shows it.
    pub const fn label(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self.index()]
    }

    /// The rank as it is spoken.
    pub const fn name(self) -> &'static str {
        match self.0 {
            0 => "Ace",
            10 => "Jack",
            11 => "Queen",
            12 => "King",
            _ => self.label(),
        }
    }
}

/// One of the 52 cards. It prints as `TH`, and parses from `TH`, `10h`, `10♥`, `♥10` and the like.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Card(u8);

impl Card {
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(rank.0 * 4 + suit as u8)
    }

    /// AC AD AH AS 2C … KS.
    pub fn all() -> [Card; 52] {
        std::array::from_fn(|index| Card(index as u8))
    }

    /// The card's place in [`Card::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }

    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() % 4]
    }

    /// Whether this card is of the other colour than `other`, and one rank lower, going round. For the building
    /// rule of a game, ask [`Position::fits_on`](crate::Position::fits_on).
    pub const fn builds_on(self, other: Card) -> bool {
        Building::OtherColour.allows(self, other)
    }

    /// The card for a player's eyes, such as `10♥`.
    pub fn label(self) -> String {
        format!("{}{}", self.rank().label(), self.suit().symbol())
    }

    /// The card as it is spoken, such as `Queen of hearts`.
    pub fn name(self) -> String {
        format!("{} of {}", self.rank().name(), self.suit().name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Card, ParseError> {
        match card_at(normalized(text)?.trim(), ENGLISH) {
            Some((spelt, "")) => Ok(spelt.card),
            _ => Err(ParseError::Card(Excerpt::of(text))),
        }
    }
}
