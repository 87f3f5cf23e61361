//! Splitting the text of a deck into lines and words.

use crate::spelling::symbol_at;

/// How firmly a word is set apart from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    Space,
    Comma,
    /// A semicolon, a bar, a slash, a bracket or a tab.
    Bar,
    Line,
    Paragraph,
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// From 1.
    pub line: usize,
    pub before: Break,
    /// What stands between this word and the next of its line.
    pub after: &'a str,
}

impl Word<'_> {
    pub fn number(&self) -> Option<usize> {
        self.text.parse().ok()
    }

    /// As the number in `3.` or `(13)` does.
    pub fn ends_a_phrase(&self) -> bool {
        self.after.contains(['.', ')', ']', ':'])
    }
}

/// The lines that have any words.
pub fn lines(text: &str) -> Vec<Vec<Word<'_>>> {
    let ends = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    let mut lines: Vec<Vec<Word>> = Vec::new();
    for (text, line) in text.lines().flat_map(|line| line.split(ends)).zip(1..) {
        let follows_on = lines.last().is_some_and(|last| last[0].line + 1 == line);
        let words = words_of(text, line, if follows_on { Break::Line } else { Break::Paragraph });
        lines.extend((!words.is_empty()).then_some(words));
    }
    drop_row_numbers(&mut lines);
    lines
}

fn words_of(text: &str, line: usize, mut before: Break) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut rest = text.trim_start_matches(|c| !is_of_word(c));
    while !rest.is_empty() {
        let (text, tail) = rest.split_at(rest.find(|c| !is_of_word(c)).unwrap_or(rest.len()));
        let (after, next) = tail.split_at(tail.find(is_of_word).unwrap_or(tail.len()));
        words.push(Word { text, line, before, after });
        before = match after {
            _ if after.contains([';', '|', '/', ']', '\t']) => Break::Bar,
            _ if after.contains([',', '、']) => Break::Comma,
            _ => Break::Space,
        };
        rest = next;
    }
    words
}

/// Any other character is a bullet, a quotation mark or the like. `?` stands for a card that is not known.
fn is_of_word(c: char) -> bool {
    c.is_alphanumeric()
        || matches!(c, '?' | char::REPLACEMENT_CHARACTER | '\u{1f0a0}'..='\u{1f0ff}')
        || symbol_at(c.encode_utf8(&mut [0; 4])).is_some()
}

/// A sheet's row numbers would pair up with the suits. More than thirteen in order cannot be ranks.
fn drop_row_numbers(lines: &mut [Vec<Word>]) {
    let number = |line: &[Word]| line[0].number().filter(|_| line.len() > 1);
    let numbers: Vec<usize> = lines.iter().filter_map(|line| number(line)).collect();
    if numbers.len() > 13 && numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1)) {
        for line in lines.iter_mut().filter(|line| number(line).is_some()) {
            line[0].before = line.remove(0).before;
        }
    }
}
