//! What the parsers share: splitting typed text into words, and saying what is wrong with it.

use std::fmt;

use crate::{Card, Deal};

/// The longest text of moves or cards that is parsed: room for about 200,000 moves.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

/// Why a text is not a card, deck, deal number, mode or list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    #[error("{0} is not a card: write a rank and a suit, such as AS, 7H or TD")]
    Card(Excerpt),
    #[error("{0} is not a move: write D to turn the stock, 7H-F to play up, or 7H-3 for columns 1 to 4")]
    Move(Excerpt),
    #[error("move {number}: {cause}")]
    InLine { number: usize, cause: Box<ParseError> },
    #[error("{0} appears twice in the deck")]
    RepeatedCard(Card),
    #[error("a deck has 52 cards, but this one has {count}; {missing} is missing")]
    ShortDeck { count: usize, missing: Card },
    #[error("{0} is not a deal number: deals run from 1 to {last}", last = Deal::LAST)]
    Deal(Excerpt),
    #[error("{given} is not a choice for {name}: use {choices}")]
    Choice { name: &'static str, given: Excerpt, choices: &'static str },
    #[error("the text is longer than the limit of {MAX_TEXT_BYTES} bytes")]
    TooLong,
}

/// The start of somebody's text, short enough and plain enough to quote in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    const MAX_CHARS: usize = 24;

    pub fn of(text: &str) -> Self {
        let plain = |c: char| if c.is_control() || is_invisible(c) { char::REPLACEMENT_CHARACTER } else { c };
        let mut chars = text.chars().map(plain);
        let mut start: String = chars.by_ref().take(Self::MAX_CHARS).collect();
        start.extend(chars.next().map(|_| '…'));
        Self(start)
    }

    /// The text without the quotation marks that it prints with.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

/// Marks that ride along with pasted text: soft hyphens, emoji selectors and keycaps, the byte-order mark, zero-width spaces and
/// marks of writing direction.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// The text without white space or invisible marks at either end.
pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

/// The text without invisible marks, and in Unicode's form NFKC, where a full-width letter is a plain one.
pub(crate) fn normalized(text: &str) -> Result<String, ParseError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ParseError::TooLong);
    }
    Ok(if text.is_ascii() { text.into() } else { nfkc(text).chars().filter(|&c| !is_invisible(c)).collect() })
}

/// A browser has Unicode's tables already, so the page does not carry them.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn nfkc(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").into()
}

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
fn nfkc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

/// Splits at commas, semicolons and white space, except round a dash, so that `7h - f` is the one word `7h-f`.
pub(crate) fn words(text: &str) -> Result<Vec<String>, ParseError> {
    let mut words: Vec<String> = Vec::new();
    let mut after_gap = true;
    for c in normalized(text)?.chars() {
        if matches!(c, ',' | ';' | '、') || c.is_whitespace() {
            after_gap = true;
            continue;
        }
        let c = if matches!(c, '\u{2010}'..='\u{2014}' | '\u{2212}') { '-' } else { c };
        match words.last_mut() {
            Some(word) if !after_gap || c == '-' || word.ends_with('-') => word.push(c),
            _ => words.push(c.into()),
        }
        after_gap = false;
    }
    Ok(words)
}

/// Writes items with a space between them.
pub(crate) fn spaced(items: &[impl fmt::Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
