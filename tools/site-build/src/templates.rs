//! The MiniJinja templates in `site/`: the pages, and the deck's artwork.

use std::path::Path;

use minijinja::{AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior, path_loader};
use words::{CATALOGUES, Catalogue, PlainEnglish};

pub fn in_folder(sources: &Path) -> Environment<'static> {
    let mut templates = Environment::new();
    templates.set_loader(path_loader(sources));
    templates.set_auto_escape_callback(|_| AutoEscape::None);
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    templates.add_global("languages", Vec::from_iter(CATALOGUES.iter().map(|&(tag, _)| tag)));
    templates.add_function("word", word);
    templates
}

/// A message of the catalogue, for the little that is shown without the game. English unless a language is given.
pub fn word(id: &str, language: Option<&str>) -> Result<String, Error> {
    let tag = language.unwrap_or("en");
    let source = CATALOGUES.iter().find(|&&(other, _)| other == tag).map_or("", |(_, source)| source);
    let message = Catalogue::new(tag, source.into(), |_| PlainEnglish).message(id);
    message.ok_or_else(|| Error::new(ErrorKind::UndefinedError, format!("{tag} has no message {id}")))
}
