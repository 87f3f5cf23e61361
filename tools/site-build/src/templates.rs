//! The MiniJinja templates in `site/`: the pages, and the deck's artwork.

use std::path::Path;

use minijinja::{AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior, path_loader};
use words::Catalogue;

pub fn in_folder(sources: &Path) -> Environment<'static> {
    let mut templates = Environment::new();
    templates.set_loader(path_loader(sources));
    templates.set_auto_escape_callback(|_| AutoEscape::None);
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    templates.add_function("word", word);
    templates
}

/// A message of the catalogue, for the little that is shown without the game.
fn word(id: &str) -> Result<String, Error> {
    let message = Catalogue::english().message(id);
    message.ok_or_else(|| Error::new(ErrorKind::UndefinedError, format!("the catalogue has no message {id}")))
}
