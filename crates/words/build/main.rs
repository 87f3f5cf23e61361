//! Joins each language's files into one text, and writes a typed function for each English message.

mod arguments;
mod sources;

use std::{collections::BTreeSet, env, error::Error, fmt::Write, fs, path::PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

const OWN_NAME: &str = "language-name";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=catalogue");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (mut languages, mut catalogues) = (String::new(), String::new());
    for tag in sources::languages()? {
        let messages = sources::joined(&tag)?;
        let name = messages.lines().find_map(|line| line.strip_prefix(OWN_NAME)?.strip_prefix(" = "));
        let name = name.ok_or(format!("{tag} has no {OWN_NAME}"))?;
        write!(languages, "Language {{ tag: {tag:?}, name: {name:?} }},")?;
        write!(catalogues, "({tag:?}, {messages:?}),")?;
    }
    fs::write(out.join("languages.rs"), format!("&[{languages}]"))?;
    fs::write(out.join("catalogues.rs"), format!("&[{catalogues}]"))?;

    let (english, mut functions) = (sources::joined("en")?, String::new());
    let resource =
        fluent_syntax::parser::parse_runtime(english.as_str()).unwrap_or_else(|(readable, _)| readable);
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            write_function(message, &mut functions)?;
        }
    }
    fs::write(out.join("en.ftl"), &english)?;
    Ok(fs::write(out.join("say.rs"), functions)?)
}

/// The function's parameters are the message's arguments, in alphabetical order.
fn write_function(message: &Message<&str>, code: &mut String) -> Result<(), Box<dyn Error>> {
    let id = message.id.name;
    let mut names = BTreeSet::new();
    message.value.iter().for_each(|pattern| collect_from_pattern(pattern, &mut names));
    let (mut parameters, mut values) = (String::new(), String::new());
    for name in names {
        let kind =
            arguments::kind_of(name).ok_or(format!("{id}: ${name} has no type in build/arguments.rs"))?;
        write!(parameters, "{name}: {},", kind.rust_type)?;
        let value = if kind.rust_type == "&str" { format!("{name}.to_owned()") } else { name.to_owned() };
        write!(values, "({name:?}, Argument::{}({value})),", kind.variant)?;
    }
    let function = id.replace('-', "_");
    Ok(writeln!(code, "pub fn {function}({parameters}) -> Text {{ Text::new({id:?}, vec![{values}]) }}")?)
}

fn collect_from_pattern<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => collect(inline, names),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                collect(selector, names);
                variants.iter().for_each(|variant| collect_from_pattern(&variant.value, names));
            }
        }
    }
}

/// `$card-name` is a part of the argument `card`.
fn collect<'a>(expression: &InlineExpression<&'a str>, names: &mut BTreeSet<&'a str>) {
    if let InlineExpression::VariableReference { id } = expression {
        names.extend(id.name.split('-').next());
    }
}
