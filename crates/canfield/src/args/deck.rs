use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use engine::{Deck, MAX_TEXT_BYTES, ParseError, Rules};

use super::BadInput;

/// The deck is parsed late, so that an error quotes the faulty word and not the whole text.
#[derive(clap::Args)]
#[group(id = "own_deck", multiple = false)]
pub struct DeckArgs {
    /// In place of a deal number: 52 cards in the order dealt, four piles, Solvitaire's JSON, or a link
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    deck: Option<String>,
    /// The same from a file, or from standard input for -
    #[arg(long, value_name = "FILE")]
    deck_file: Option<PathBuf>,
}

impl DeckArgs {
    pub fn deck(&self, rules: Rules) -> Result<Deck, BadInput> {
        let text = match (self.deck.as_deref(), &self.deck_file) {
            (_, Some(path)) => read_text(path)?,
            (Some("-"), None) => read_text(Path::new("-"))?,
            (text, None) => text.unwrap_or_default().into(),
        };
        Deck::read(&text, rules.rule_set()).map_err(BadInput::new)
    }
}

fn read_text(path: &Path) -> Result<String, BadInput> {
    let cannot_read = |error: io::Error| BadInput::new(format!("cannot read {}: {error}", path.display()));
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(cannot_read)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(cannot_read)?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(BadInput::new(ParseError::TooLong));
    }
    // This follows a byte-order mark.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
