//! The ways in which people write one card. Cards, moves and decks are all read through this.

use crate::{Card, Rank, Suit};

/// The letters of clubs, diamonds, hearts and spades, in lower case.
pub(crate) type SuitLetters = [char; 4];

pub(crate) const ENGLISH: SuitLetters = ['c', 'd', 'h', 's'];

/// A card, and the first character of its rank as it was written.
#[derive(Clone, Copy)]
pub(crate) struct Spelt {
    pub card: Card,
    pub initial: char,
}

/// The card that the text starts with, and the rest of the text.
pub(crate) fn card_at(text: &str, letters: SuitLetters) -> Option<(Spelt, &str)> {
    let rank_first = || {
        let (rank, initial, rest) = rank_at(text)?;
        let (suit, rest) = suit_at(rest.trim_start_matches(' '), letters)?;
        Some((Spelt { card: Card::new(rank, suit), initial }, rest))
    };
    let suit_first = || {
        // In French, say, KT would be two different cards.
        let (suit, rest) = suit_at(text, letters).filter(|_| letters == ENGLISH).or(symbol_at(text))?;
        let (rank, initial, rest) = rank_at(rest.trim_start_matches(' '))?;
        Some((Spelt { card: Card::new(rank, suit), initial }, rest))
    };
    rank_first().or_else(suit_first).or_else(|| {
        let (initial, rest) = first_char(text)?;
        Some((Spelt { card: pictured(initial)?, initial }, rest))
    })
}

/// A number from 1 to 13, or the letter of a rank in any language of the game.
pub(crate) fn rank_at(text: &str) -> Option<(Rank, char, &str)> {
    let (initial, rest) = first_char(text)?;
    let (number, rest) = match (initial, first_char(rest)) {
        ('1', Some((units @ '0'..='3', rest))) => (10 + (units as u8 - b'0'), rest),
        ('1'..='9', _) => (initial as u8 - b'0', rest),
        // The Cyrillic letters come last. Their Т is the Ace.
        ('a' | 'а' | 'т', _) => (1, rest),
        ('t', _) => (10, rest),
        ('j' | 'b' | 'f' | 'v' | 'w' | 'в', _) => (11, rest),
        ('q' | 'd' | 'д', _) => (12, rest),
        ('k' | 'r' | 'к', _) => (13, rest),
        _ => return None,
    };
    Some((Rank::KING.above(number), initial, rest))
}

pub(crate) fn suit_at(text: &str, letters: SuitLetters) -> Option<(Suit, &str)> {
    let (c, rest) = first_char(text)?;
    letters.iter().position(|&letter| letter == c).map(|index| (Suit::ALL[index], rest)).or(symbol_at(text))
}

pub(crate) fn symbol_at(text: &str) -> Option<(Suit, &str)> {
    let (c, rest) = first_char(text)?;
    let suit = match c {
        '♣' | '♧' => Suit::Clubs,
        '♦' | '♢' | '◆' | '◇' => Suit::Diamonds,
        '♥' | '♡' | '❤' => Suit::Hearts,
        '♠' | '♤' => Suit::Spades,
        _ => return None,
    };
    Some((suit, rest))
}

/// Unicode has a row of sixteen pictures for each suit, with a Knight between the Jack and the Queen.
fn pictured(c: char) -> Option<Card> {
    let place = u32::from(c).checked_sub(0x1f0a0)?;
    let suit = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].get(place as usize / 16)?;
    let number = match (place % 16) as u8 {
        number @ 1..=11 => number,
        number @ 13..=14 => number - 1,
        _ => return None,
    };
    Some(Card::new(Rank::KING.above(number), *suit))
}

/// In lower case. Only two alphabets matter here, so a first visit is spared Unicode's tables of case.
fn first_char(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    let lower = match chars.next()? {
        capital @ 'А'..='Я' => char::from_u32(u32::from(capital) + 0x20)?,
        other => other.to_ascii_lowercase(),
    };
    Some((lower, chars.as_str()))
}
