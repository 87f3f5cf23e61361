//! The Rust source of `words::say`.

use anyhow::{Context, Result};

use crate::arguments::{self, Kind};
use crate::source::Message;

/// A function for each English message. None is inlined, so the functions in a module tell which messages it can say.
pub fn functions(english: &[Message]) -> Result<String> {
    let numbered = english.iter().enumerate();
    numbered.map(|(number, message)| function(number, message).with_context(|| message.location())).collect()
}

fn function(number: usize, message: &Message) -> Result<String> {
    let (mut parameters, mut values) = (String::new(), String::new());
    for name in message.arguments() {
        let (kind, rust_type) = arguments::named(name)
            .with_context(|| format!("${name} has no kind in tools/words-build/src/arguments.rs"))?;
        let conversion = if kind == Kind::Verbatim { ".to_owned()" } else { "" };
        parameters += &format!("{name}: {rust_type},");
        values += &format!("Argument::{kind:?}({name}{conversion}),");
    }
    let name = message.id.replace('-', "_");
    Ok(format!(
        "#[inline(never)] pub fn {name}({parameters}) -> Text {{ Text::new({number}, vec![{values}]) }}\n"
    ))
}
