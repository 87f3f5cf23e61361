//! Telling the cards and the names of piles in a text from its titles and numbering.

use std::cmp::Reverse;

use super::vocabulary::{self, SUIT_LETTERS};
use super::words::{Break, Word};
use crate::spelling::{ENGLISH, Spelt, SuitLetters, card_at, rank_at, suit_at, symbol_at};
use crate::{Card, DealtPile, Excerpt, Rank, Suit};

#[derive(Clone)]
pub enum Meaning {
    Card(Spelt),
    /// `?`
    Gap,
    /// A word where a card should be.
    Unknown,
    /// With any number beside it, as in `column 2`.
    Pile(DealtPile, Option<usize>),
    /// Words before a colon that name no pile, or say more of one than is understood.
    Heading(Excerpt),
}

#[derive(Clone)]
pub struct Token<'a> {
    pub meaning: Meaning,
    /// Its first word.
    pub word: Word<'a>,
}

impl Token<'_> {
    pub fn card(&self) -> Option<Card> {
        if let Meaning::Card(spelt) = self.meaning { Some(spelt.card) } else { None }
    }

    pub fn takes_a_place(&self) -> bool {
        matches!(self.meaning, Meaning::Card(_) | Meaning::Gap | Meaning::Unknown)
    }

    fn is_unknown(&self) -> bool {
        matches!(self.meaning, Meaning::Unknown)
    }
}

/// Reads the lines with the suit letters that make the most cards of them.
pub fn tokens<'a>(lines: &[Vec<Word<'a>>]) -> Vec<Token<'a>> {
    /// So that a slip or two in English do not pass for another language.
    const HEAD_START: usize = 3;
    // The page reads at every keystroke, and mostly the first set leaves nothing for another to explain.
    let is_english = lines.iter().flat_map(|line| paired(line, ENGLISH)).all(|token| !token.is_unknown());
    let sets = if is_english { &[ENGLISH] } else { &SUIT_LETTERS[..] };
    let readings = sets.iter().map(|&letters| {
        let tokens = tokens_with(lines, letters);
        let is_there = |card: &Card| tokens.iter().any(|token| token.card() == Some(*card));
        let cards = Card::all().into_iter().filter(is_there).count();
        (cards + if letters == ENGLISH { HEAD_START } else { 0 }, tokens)
    });
    readings.min_by_key(|&(score, _)| Reverse(score)).map_or_else(Vec::new, |(_, tokens)| tokens)
}

fn tokens_with<'a>(lines: &[Vec<Word<'a>>], letters: SuitLetters) -> Vec<Token<'a>> {
    let lines: Vec<Vec<Token>> = lines.iter().map(|line| tidied(paired(line, letters))).collect();
    let mut is_wanting = [true; 52];
    for card in lines.iter().filter(|line| !is_prose(line)).flatten().filter_map(Token::card) {
        is_wanting[card.index()] = false;
    }
    let mut tokens: Vec<Token> = Vec::new();
    let mut follows_prose = false;
    for mut line in lines {
        // What looks like prose is a slip after all if it has a card that is wanting, or may stand for one.
        let is_short = matches!(&line[..], [only] if only.word.text.chars().count() <= 3);
        let is_slip = line.iter().filter_map(Token::card).any(|card| is_wanting[card.index()])
            || is_short && !tokens.is_empty() && is_wanting.contains(&true);
        if is_prose(&line) && !is_slip {
            follows_prose = true;
        } else if let Some(first) = line.first_mut() {
            if std::mem::take(&mut follows_prose) {
                first.word.before = Break::Paragraph;
            }
            tokens.append(&mut line);
        }
    }
    tokens
}

/// A title or a remark. It may have a word like "as" or "stock" in it.
fn is_prose(line: &[Token]) -> bool {
    let unknown = || line.iter().filter(|token| token.is_unknown());
    let cards = line.iter().filter(|token| token.card().is_some()).count();
    let has_long_word = unknown().any(|token| token.word.text.chars().count() > 3);
    let is_of_pile = line.first().is_some_and(|first| matches!(first.meaning, Meaning::Pile(..)));
    !is_of_pile && unknown().count() + usize::from(has_long_word) > cards
}

/// Finds the cards of a line, whether each is a word, a part of one, or two or three.
fn paired<'a>(mut line: &[Word<'a>], letters: SuitLetters) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    while let Some(&word) = line.first() {
        let mut length = 1;
        if let Some((spelt, words)) = card_in_words(line, letters) {
            tokens.push(Token { meaning: Meaning::Card(spelt), word });
            length = words;
        } else if let Some(cards) = cards_in_word(word.text, letters) {
            tokens.extend(cards.into_iter().enumerate().map(|(index, spelt)| {
                let before = if index == 0 { word.before } else { Break::Space };
                Token { meaning: Meaning::Card(spelt), word: Word { before, ..word } }
            }));
        } else {
            let meaning = match vocabulary::pile(&word.text.to_lowercase()) {
                Some(pile) => Meaning::Pile(pile, None),
                None if word.text.chars().all(|c| c == '?') => Meaning::Gap,
                None => Meaning::Unknown,
            };
            tokens.push(Token { meaning, word });
        }
        line = &line[length..];
    }
    tokens
}

/// `JD`, or `J♦2♦`.
fn cards_in_word(mut word: &str, letters: SuitLetters) -> Option<Vec<Spelt>> {
    // Or "card" would be the A♣ and the K♦.
    if word.chars().count() > 2 && word.chars().all(char::is_alphabetic) {
        return None;
    }
    let mut cards = Vec::new();
    while !word.is_empty() {
        let (spelt, rest) = card_at(word, letters)?;
        cards.push(spelt);
        word = rest;
    }
    Some(cards)
}

/// `J ♦`, `Herz-Dame` or `queen of hearts` at the start of the words, and how many of them it takes.
fn card_in_words(words: &[Word], letters: SuitLetters) -> Option<(Spelt, usize)> {
    let first = words.first().filter(|first| !first.ends_a_phrase())?;
    let length = if vocabulary::is_link(&words.get(1)?.text.to_lowercase()) { 3 } else { 2 };
    let (first, last) = (first.text, words.get(length - 1)?.text);
    // "as" is a card by itself, and the Ace only beside a suit that is no letter.
    let card = |rank: &str, suit: &str| {
        let suit = lone_suit(suit, letters).filter(|_| !rank.eq_ignore_ascii_case("as") || suit.len() > 1)?;
        let (rank, initial) = lone_rank(rank)?;
        Some((Spelt { card: Card::new(rank, suit), initial }, length))
    };
    let may_lead = letters == ENGLISH || symbol_at(first).is_some() || first.chars().count() > 1;
    card(first, last).or_else(|| card(last, first).filter(|_| may_lead))
}

fn lone_rank(word: &str) -> Option<(Rank, char)> {
    match rank_at(word) {
        Some((rank, initial, "")) => Some((rank, initial)),
        // A name has one meaning, whatever it starts with.
        _ => vocabulary::rank(&word.to_lowercase()).map(|rank| (rank, ' ')),
    }
}

fn lone_suit(word: &str, letters: SuitLetters) -> Option<Suit> {
    match suit_at(word, letters) {
        Some((suit, "")) => Some(suit),
        _ => vocabulary::suit(&word.to_lowercase()),
    }
}

/// Makes one token of each label, and drops the numbering.
fn tidied(line: Vec<Token>) -> Vec<Token> {
    let is_card = |token: &Token| matches!(token.meaning, Meaning::Card(_) | Meaning::Gap);
    let mut tidy: Vec<Token> = Vec::new();
    let mut dropped_break = Break::Space;
    for run in line.chunk_by(|a, b| !is_card(a) && !is_card(b) && !a.word.after.contains(':')) {
        let tokens = if is_card(&run[0]) { run.to_vec() } else { without_numbering(run, tidy.is_empty()) };
        dropped_break = dropped_break.max(run[0].word.before);
        for mut token in tokens {
            token.word.before = token.word.before.max(std::mem::replace(&mut dropped_break, Break::Space));
            tidy.push(token);
        }
    }
    tidy
}

/// What is left of words that stand between cards, or before a colon.
fn without_numbering<'a>(run: &[Token<'a>], starts_line: bool) -> Vec<Token<'a>> {
    let is_padding = |token: &Token| {
        token.word.number().is_some() || vocabulary::is_padding(&token.word.text.to_lowercase())
    };
    let last = run[run.len() - 1].word;
    let said: Vec<&Token> = run.iter().filter(|token| !is_padding(token)).collect();
    match said[..] {
        [] if starts_line || last.ends_a_phrase() || last.number().is_none() => Vec::new(),
        [&Token { meaning: Meaning::Pile(pile, _), word }] => {
            vec![Token {
                meaning: Meaning::Pile(pile, run.iter().rev().find_map(|token| token.word.number())),
                word,
            }]
        }
        // A slip at the end of one pile, and the name of the next.
        [.., Token { meaning: Meaning::Pile(..), .. }] if !starts_line => said.into_iter().cloned().collect(),
        _ if last.after.contains(':') => {
            let label: String = run.iter().flat_map(|token| [token.word.text, token.word.after]).collect();
            let label = label.rsplit_once(':').map_or("", |(label, _)| label.trim());
            vec![Token { meaning: Meaning::Heading(Excerpt::of(label)), word: run[0].word }]
        }
        _ => run.to_vec(),
    }
}
