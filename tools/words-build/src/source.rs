//! Reading a language's Fluent files. They may hold messages, variables, selections and quoted text.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::unicode::unescape_unicode_to_string;

pub struct Message {
    pub file: PathBuf,
    pub id: String,
    pub pattern: Vec<Piece>,
}

pub enum Piece {
    Text(String),
    Variable(String),
    Selection { variable: String, variants: Vec<Variant> },
}

pub struct Variant {
    pub key: String,
    pub is_default: bool,
    pub pattern: Vec<Piece>,
}

impl Message {
    /// Every piece, also those inside a selection.
    pub fn pieces(&self) -> Vec<&Piece> {
        let (mut pieces, mut patterns) = (Vec::new(), vec![&self.pattern]);
        while let Some(pattern) = patterns.pop() {
            for piece in pattern {
                pieces.push(piece);
                if let Piece::Selection { variants, .. } = piece {
                    patterns.extend(variants.iter().map(|variant| &variant.pattern));
                }
            }
        }
        pieces
    }

    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.pieces().into_iter().filter_map(|piece| match piece {
            Piece::Variable(variable) | Piece::Selection { variable, .. } => Some(variable.as_str()),
            Piece::Text(_) => None,
        })
    }

    /// In alphabetical order. `$card-name` is a part of the argument `card`.
    pub fn arguments(&self) -> Vec<&str> {
        let names: BTreeSet<_> = self.variables().filter_map(|variable| variable.split('-').next()).collect();
        names.into_iter().collect()
    }

    /// The file and the id, to begin an error with.
    pub fn location(&self) -> String {
        location(&self.file, &self.id)
    }
}

fn location(file: &Path, id: &str) -> String {
    format!("{}, {id}", file.display())
}

/// The messages of the `.ftl` files in a folder, with the files in the order of their names.
pub fn read(folder: &Path) -> Result<Vec<Message>> {
    let (mut messages, mut ids) = (Vec::new(), BTreeSet::new());
    for file in fluent_files(folder).with_context(|| folder.display().to_string())? {
        for message in read_file(&file)? {
            ensure!(ids.insert(message.id.clone()), "{}: it is there twice", message.location());
            messages.push(message);
        }
    }
    Ok(messages)
}

fn fluent_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    Ok(files)
}

fn read_file(file: &Path) -> Result<Vec<Message>> {
    let source = fs::read_to_string(file).with_context(|| file.display().to_string())?;
    let resource = parse_runtime(source.as_str()).map_err(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
        anyhow!("{}, line {line}: {}", file.display(), errors[0])
    })?;
    let mut messages = Vec::new();
    for entry in resource.body {
        match entry {
            Entry::Message(ast::Message { id, value: Some(value), attributes, .. })
                if attributes.is_empty() =>
            {
                let pattern = pattern(&value).with_context(|| location(file, id.name))?;
                messages.push(Message { file: file.into(), id: id.name.into(), pattern });
            }
            Entry::Message(message) => {
                bail!("{}: attributes are not supported", location(file, message.id.name))
            }
            Entry::Term(term) => bail!("{}: terms are not supported", location(file, term.id.name)),
            // `parse_runtime` drops comments, and reports junk as an error.
            _ => {}
        }
    }
    Ok(messages)
}

fn pattern(pattern: &ast::Pattern<&str>) -> Result<Vec<Piece>> {
    pattern.elements.iter().map(piece).collect()
}

fn piece(element: &PatternElement<&str>) -> Result<Piece> {
    Ok(match element {
        PatternElement::TextElement { value } => Piece::Text((*value).into()),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Piece::Text(unescape_unicode_to_string(value).into())
            }
            Expression::Inline(inline) => Piece::Variable(variable(inline)?),
            Expression::Select { selector, variants } => Piece::Selection {
                variable: variable(selector)?,
                variants: variants.iter().map(variant).collect::<Result<_>>()?,
            },
        },
    })
}

fn variable(expression: &InlineExpression<&str>) -> Result<String> {
    match expression {
        InlineExpression::VariableReference { id } => Ok(id.name.into()),
        InlineExpression::MessageReference { id, .. } | InlineExpression::TermReference { id, .. } => {
            bail!("references are not supported: {}", id.name)
        }
        InlineExpression::FunctionReference { id, .. } => bail!("functions are not supported: {}", id.name),
        _ => bail!("a variable must stand here"),
    }
}

fn variant(variant: &ast::Variant<&str>) -> Result<Variant> {
    let key = match variant.key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } if value.parse::<u32>().is_ok() => value,
        VariantKey::NumberLiteral { value } => bail!("[{value}] is not a whole number from 0 up"),
    };
    Ok(Variant { key: key.into(), is_default: variant.default, pattern: pattern(&variant.value)? })
}
