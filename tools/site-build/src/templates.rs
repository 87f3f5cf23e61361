//! The MiniJinja templates in `site/`: the pages, and the deck's artwork.

use std::path::Path;

use minijinja::{AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior, path_loader};
use words::LANGUAGES;

use crate::catalogue;

pub fn in_folder(sources: &Path) -> Environment<'static> {
    let mut templates = Environment::new();
    templates.set_loader(path_loader(sources));
    templates.set_auto_escape_callback(|_| AutoEscape::None);
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    templates.add_global("languages", Vec::from_iter(LANGUAGES.iter().map(|language| language.tag)));
    templates.add_function("word", word);
    templates
}

/// A message of the catalogue, for the little that is shown without the game. English unless a language is given.
fn word(id: &str, language: Option<&str>) -> Result<String, Error> {
    catalogue::word(id, language.unwrap_or("en"))
        .map_err(|error| Error::new(ErrorKind::UndefinedError, error.to_string()))
}
