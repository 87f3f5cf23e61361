//! The deal files of Solvitaire: the shape that it reads, and the one that it writes.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::piles::{Arrangement, Places};
use crate::{DealtPile, DeckError};

/// Each pile runs from bottom to top.
#[derive(Deserialize)]
struct DealFile<'a> {
    #[serde(borrow)]
    foundations: Option<&'a RawValue>,
    reserve: Option<&'a RawValue>,
    /// No other name will do: a file of another kind would not say which way its stock runs.
    #[serde(rename = "tableau piles")]
    columns: Option<&'a RawValue>,
    stock: Option<&'a RawValue>,
}

/// The JSON object in a text, which may have a title or a fence round it.
pub fn object_in(text: &str) -> Option<&str> {
    let object = &text[text.find('{')?..];
    let object = object.rfind('}').map_or(object, |end| &object[..=end]);
    object.contains(':').then_some(object)
}

pub fn read(json: &str) -> Result<(Arrangement, Option<DeckError>), DeckError> {
    let DealFile { foundations, reserve, columns, stock } = serde_json::from_str(json)
        .map_err(|error| DeckError::Json(format!("it is cut short or damaged at line {}", error.line())))?;
    if columns.is_none() {
        return Err(DeckError::Json("it has no \"tableau piles\"".into()));
    }
    let mut problem = None;
    let mut place = |item: &RawValue| {
        let word: String = serde_json::from_str(item.get()).unwrap_or_else(|_| item.get().into());
        // An empty pile is written as an empty string.
        (!word.is_empty()).then(|| word.parse().map_err(|error| _ = problem.get_or_insert(error)).ok())
    };
    // What Solvitaire writes has a pile in a list of piles, where what it reads has the pile alone.
    let mut piles = [foundations, reserve, columns, stock].map(|pile| {
        Some(items(pile?).into_iter().flat_map(items).filter_map(&mut place).collect::<Places>())
    });
    piles[DealtPile::Stock as usize].iter_mut().for_each(|stock| stock.reverse());
    Ok((Arrangement::Piles(piles), problem.map(DeckError::Cards)))
}

/// The items of a list, or else the value itself.
fn items(value: &RawValue) -> Vec<&RawValue> {
    serde_json::from_str(value.get()).unwrap_or_else(|_| vec![value])
}
