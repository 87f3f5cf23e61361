//! Writing a language's file: a line for each message, with every name in it resolved.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use crate::arguments::{self, FORMS, Kind};
use crate::source::{Message, Piece, Variant};

/// The English messages in their order, and then the language's own forms.
///
/// A message that the language lacks is given in English, so that the game can be tried before it is translated.
pub fn compile(english: &[Message], language: &[Message]) -> Result<String> {
    let translations: BTreeMap<_, _> = language.iter().map(|message| (&message.id, message)).collect();
    let mut lines = Vec::new();
    for original in english {
        lines.push((*translations.get(&original.id).unwrap_or(&original), original.arguments()));
    }
    for message in language {
        let form = FORMS.iter().find(|(_, prefix, _)| message.id.starts_with(prefix));
        lines.extend(form.map(|(_, _, given)| (message, given.to_vec())));
    }

    let numbers =
        lines.iter().enumerate().map(|(number, (message, _))| (message.id.as_str(), number)).collect();
    let mut compiled = String::new();
    for (message, arguments) in &lines {
        let scope = Scope { arguments, numbers: &numbers };
        compiled += &scope.pattern(&message.pattern).with_context(|| message.location())?;
        compiled.push('\n');
    }
    Ok(compiled)
}

/// A compiled language with an empty line for each message that is not kept. The forms all stay.
pub fn abridge(english: &[Message], compiled: &str, is_kept: impl Fn(&str) -> bool) -> String {
    let is_left_out = |number| english.get(number).is_some_and(|message: &Message| !is_kept(&message.id));
    let lines = compiled.split_inclusive('\n').enumerate();
    lines.map(|(number, line)| if is_left_out(number) { "\n" } else { line }).collect()
}

/// What the names in one message can stand for.
struct Scope<'a> {
    arguments: &'a [&'a str],
    /// The line of each message and form, by its id.
    numbers: &'a BTreeMap<&'a str, usize>,
}

impl Scope<'_> {
    fn pattern(&self, pattern: &[Piece]) -> Result<String> {
        pattern.iter().map(|piece| self.piece(piece)).collect()
    }

    fn piece(&self, piece: &Piece) -> Result<String> {
        let path =
            |variable| self.path(variable).with_context(|| format!("there is no variable ${variable}"));
        Ok(match piece {
            Piece::Text(text) => {
                ensure!(!text.contains(['{', '}']), "braces cannot be shown");
                text.replace('\n', "{}")
            }
            Piece::Variable(variable) => braced(&path(variable)?),
            Piece::Selection { variable, variants } => braced(&(path(variable)? + &self.variants(variants)?)),
        })
    }

    /// The default comes last, with no key. One that stands earlier in the source is also tried there, by its key.
    fn variants(&self, variants: &[Variant]) -> Result<String> {
        let keyed = match variants {
            [others @ .., last] if last.is_default => others,
            _ => variants,
        };
        let keyed = keyed.iter().map(|variant| (variant.key.as_str(), variant));
        let default = variants.iter().find(|variant| variant.is_default).map(|variant| ("", variant));
        (keyed.chain(default))
            .map(|(key, variant)| Ok(braced(&format!("{key}:{}", self.pattern(&variant.pattern)?))))
            .collect()
    }

    /// `snag-card-the` becomes `1.card.650`: the argument's place, its part, and the line of the form.
    fn path(&self, variable: &str) -> Option<String> {
        let mut names = variable.split('-').peekable();
        let argument = names.next()?;
        let mut path = self.arguments.iter().position(|&name| name == argument)?.to_string();
        let (mut kind, _) = arguments::named(argument)?;
        while let Some(part) = names.peek().and_then(|name| kind.part(name)) {
            path += &format!(".{}", names.next()?);
            kind = part;
        }
        if names.peek().is_none() {
            // A mode can be shown only by its parts.
            return (kind != Kind::Mode).then_some(path);
        }
        let (_, prefix, _) = FORMS.iter().find(|&&(of, ..)| of == kind)?;
        let form = format!("{prefix}{}", names.collect::<Vec<_>>().join("-"));
        Some(format!("{path}.{}", self.numbers.get(form.as_str())?))
    }
}

fn braced(inside: &str) -> String {
    format!("{{{inside}}}")
}
