//! Deal numbers, and the decks that they stand for.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::number::whole_number;
use crate::text::{spaced, trimmed, words};
use crate::{Card, Excerpt, ParseError};

/// A deal number, from 1 to 2,147,483,647. Its deck never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Deal(u32);

impl Deal {
    pub const FIRST: Deal = Deal(1);
    pub const LAST: Deal = Deal(i32::MAX as u32);

    pub const fn new(number: u32) -> Option<Deal> {
        if number >= Deal::FIRST.0 && number <= Deal::LAST.0 { Some(Deal(number)) } else { None }
    }

    pub const fn number(self) -> u32 {
        self.0
    }

    /// Shuffles as Microsoft FreeCell numbers its deals.
    pub fn deck(self) -> Deck {
        let mut left = Card::all().to_vec();
        let mut seed = self.0;
        Deck(std::array::from_fn(|_| {
            seed = seed.wrapping_mul(214_013).wrapping_add(2_531_011) & 0x7fff_ffff;
            left.swap_remove((seed >> 16) as usize % left.len())
        }))
    }
}

impl TryFrom<u32> for Deal {
    type Error = ParseError;

    fn try_from(number: u32) -> Result<Deal, ParseError> {
        Deal::new(number).ok_or_else(|| ParseError::Deal(Excerpt::of(&number.to_string())))
    }
}

impl From<Deal> for u32 {
    fn from(deal: Deal) -> u32 {
        deal.0
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Takes `1234`, and also `#1234`, the digits of other scripts, and groups of three digits, as in `1,234`,
/// `1 234`, `1.234` or `1'234`.
impl FromStr for Deal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Deal, ParseError> {
        let bare = trimmed(text);
        let bare = bare.strip_prefix(['#', '＃']).map_or(bare, trimmed);
        whole_number(bare).and_then(Deal::new).ok_or_else(|| ParseError::Deal(Excerpt::of(text)))
    }
}

/// All 52 cards in the order dealt: the base card, the reserve from the bottom, columns 4 to 1, the stock.
#[derive(Clone, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Deck([Card; 52]);

impl Deck {
    /// Fails unless `cards` holds every card once.
    pub fn new(cards: &[Card]) -> Result<Deck, ParseError> {
        let mut seen = [false; 52];
        if let Some(&card) = cards.iter().find(|card| std::mem::replace(&mut seen[card.index()], true)) {
            return Err(ParseError::RepeatedCard(card));
        }
        match Card::all().into_iter().find(|card| !seen[card.index()]) {
            Some(missing) => Err(ParseError::ShortDeck { count: cards.len(), missing }),
            None => Ok(Deck(std::array::from_fn(|index| cards[index]))),
        }
    }

    pub fn cards(&self) -> &[Card; 52] {
        &self.0
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&spaced(&self.0))
    }
}

impl FromStr for Deck {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Deck, ParseError> {
        Deck::new(&words(text)?.iter().map(|word| word.parse()).collect::<Result<Vec<Card>, _>>()?)
    }
}
