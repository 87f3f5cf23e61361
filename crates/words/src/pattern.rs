//! Reading a line of a compiled language, such as `Look at {0{one:one card}{:{0} cards}}`.
//!
//! `docs/architecture.md` has the format.

use std::iter;

pub(crate) enum Piece<'a> {
    Text(&'a str),
    /// With the path to its value.
    Variable(&'a str),
    Selection(&'a str, Variants<'a>),
}

pub(crate) struct Variants<'a>(&'a str);

pub(crate) fn pieces(mut pattern: &str) -> impl Iterator<Item = Piece<'_>> {
    iter::from_fn(move || {
        if let Some(inside) = take_braced(&mut pattern) {
            return Some(match split_at_brace(inside) {
                ("", _) => Piece::Text("\n"),
                (path, "") => Piece::Variable(path),
                (path, variants) => Piece::Selection(path, Variants(variants)),
            });
        }
        let text;
        (text, pattern) = split_at_brace(pattern);
        (!text.is_empty()).then_some(Piece::Text(text))
    })
}

impl<'a> Variants<'a> {
    /// The pattern of the first variant whose key fits, or else of the default.
    pub fn choose(mut self, fits: impl Fn(&str) -> bool) -> &'a str {
        iter::from_fn(|| take_braced(&mut self.0)?.split_once(':'))
            .find(|(key, _)| key.is_empty() || fits(key))
            .map_or("", |(_, pattern)| pattern)
    }
}

fn split_at_brace(text: &str) -> (&str, &str) {
    text.split_at(text.find('{').unwrap_or(text.len()))
}

/// If `text` begins with a brace, moves it on past the matching one, and gives what stood between them.
fn take_braced<'a>(text: &mut &'a str) -> Option<&'a str> {
    let (opened, mut depth) = (text.strip_prefix('{')?, 1);
    let end = opened.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    *text = &opened[end + 1..];
    Some(&opened[..end])
}
