//! The deal files of Solvitaire: the shape that it reads, and the one that it writes.

use serde_json::Value;

use super::piles::{Arrangement, Places};
use crate::{DealtPile, DeckError};

/// In the order of [`DealtPile::ALL`]. No other names will do: they would not say which way the stock runs.
const KEYS: [&str; 4] = ["foundations", "reserve", "tableau piles", "stock"];

/// The JSON object in a text, which may have a title or a fence round it.
pub fn object_in(text: &str) -> Option<&str> {
    let object = &text[text.find('{')?..];
    let object = object.rfind('}').map_or(object, |end| &object[..=end]);
    object.contains(':').then_some(object)
}

pub fn read(json: &str) -> Result<(Arrangement, Option<DeckError>), DeckError> {
    let deal: Value = serde_json::from_str(json)
        .map_err(|error| DeckError::Json(format!("it is cut short or damaged at line {}", error.line())))?;
    if deal.get(KEYS[DealtPile::Columns as usize]).is_none() {
        return Err(DeckError::Json("it has no \"tableau piles\"".into()));
    }
    let mut problem = None;
    let mut piles = KEYS.map(|key| {
        let mut places = Vec::new();
        gather(deal.get(key)?, &mut places, &mut problem);
        Some(places)
    });
    // Each pile runs from bottom to top, so the card turned first comes last.
    piles[DealtPile::Stock as usize].iter_mut().for_each(|stock| stock.reverse());
    Ok((Arrangement::Piles(piles), problem))
}

/// Solvitaire wraps a pile in a list of piles, and writes an empty one as an empty string.
fn gather(value: &Value, places: &mut Places, problem: &mut Option<DeckError>) {
    let word = match value {
        Value::Array(items) => return items.iter().for_each(|item| gather(item, places, problem)),
        Value::String(word) if word.is_empty() => return,
        Value::Null => return,
        Value::String(word) => word.clone(),
        other => other.to_string(),
    };
    places.push(word.parse().map_err(|error| problem.get_or_insert(DeckError::Cards(error))).ok());
}
