//! Reading a deck as it lies on a real table: named piles, or a deal file of Solvitaire.

use std::fmt;

use serde::Deserialize;

use crate::text::{trimmed, words};
use crate::{Card, Deck, Excerpt, MAX_TEXT_BYTES, ParseError, Rank, RuleSet, Starter};

/// A part of the layout, as it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealtPile {
    Foundation,
    Reserve,
    Columns,
    Stock,
}

/// Why a text is not a deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    #[error(transparent)]
    Cards(#[from] ParseError),
    #[error("{0} is not a pile: the piles are foundation, reserve, columns and stock")]
    UnknownPile(Excerpt),
    #[error("the line for the {0} is missing")]
    MissingPile(DealtPile),
    #[error("there are two lines for the {0}")]
    RepeatedPile(DealtPile),
    #[error("the number of cards in the {pile} must be {expected}, and is {count}")]
    PileSize { pile: DealtPile, count: usize, expected: usize },
    #[error("the foundation must have the four cards of rank {}", .0.label())]
    Starters(Rank),
    #[error("this is not a deal in Solvitaire's JSON: {0}")]
    Json(String),
}

/// The cards of each [`DealtPile`]: the reserve from the bottom, the columns from the left, the stock as turned.
type Piles = [Vec<Card>; 4];

impl Deck {
    /// Reads 52 cards in the order dealt, four named piles, or Solvitaire's JSON.
    ///
    /// ```
    /// use engine::{Deal, Deck, RuleSet};
    ///
    /// let piles = "
    ///     foundation: JD
    ///     reserve: 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC
    ///     columns: KS 2S 3H KH
    ///     stock: 9D QD JS AS AH 3C 4C 5C TS QH 4H AC 4D 7S 3S TD 4S
    ///            TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H";
    /// assert_eq!(Deck::read(piles, &RuleSet::CLASSIC)?, Deal::FIRST.deck());
    /// # Ok::<(), engine::DeckError>(())
    /// ```
    pub fn read(text: &str, rule_set: &RuleSet) -> Result<Deck, DeckError> {
        match trimmed(text) {
            _ if text.len() > MAX_TEXT_BYTES => Err(ParseError::TooLong.into()),
            json if json.starts_with('{') => deck_of(solvitaire_piles(json)?, rule_set),
            named if named.contains(COLONS) => deck_of(named_piles(named)?, rule_set),
            cards => Ok(cards.parse()?),
        }
    }
}

impl DealtPile {
    pub const ALL: [DealtPile; 4] =
        [DealtPile::Foundation, DealtPile::Reserve, DealtPile::Columns, DealtPile::Stock];

    /// The label of its line.
    pub const fn id(self) -> &'static str {
        match self {
            DealtPile::Foundation => "foundation",
            DealtPile::Reserve => "reserve",
            DealtPile::Columns => "columns",
            DealtPile::Stock => "stock",
        }
    }

    /// Takes the singular and the plural alike.
    fn labelled(label: &str) -> Result<DealtPile, DeckError> {
        let lower = label.to_lowercase();
        let is_named = |pile: &DealtPile| pile.id().trim_end_matches('s') == lower.trim_end_matches('s');
        DealtPile::ALL.into_iter().find(is_named).ok_or_else(|| DeckError::UnknownPile(Excerpt::of(label)))
    }
}

impl fmt::Display for DealtPile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

const COLONS: [char; 2] = [':', '：'];

/// The word before each colon is a label, so it does not matter where the lines break.
fn named_piles(text: &str) -> Result<Piles, DeckError> {
    let parts: Vec<Vec<String>> = text.split(COLONS).map(words).collect::<Result<_, _>>()?;
    let mut piles: [Option<Vec<Card>>; 4] = Default::default();
    let mut label = parts[0].join(" ");
    for (index, part) in parts.iter().enumerate().skip(1) {
        let pile = DealtPile::labelled(&label)?;
        let is_last = index + 1 == parts.len();
        let (cards, next_label) = part.split_at(part.len().saturating_sub(usize::from(!is_last)));
        if piles[pile as usize].replace(cards_of(cards)?).is_some() {
            return Err(DeckError::RepeatedPile(pile));
        }
        label = next_label.concat();
    }
    match DealtPile::ALL.into_iter().find(|&pile| piles[pile as usize].is_none()) {
        Some(missing) => Err(DeckError::MissingPile(missing)),
        None => Ok(piles.map(Option::unwrap_or_default)),
    }
}

/// Each pile runs from bottom to top.
#[derive(Deserialize)]
struct SolvitaireDeal {
    foundations: Vec<String>,
    reserve: Vec<String>,
    #[serde(rename = "tableau piles")]
    columns: Vec<[String; 1]>,
    stock: Vec<String>,
}

fn solvitaire_piles(json: &str) -> Result<Piles, DeckError> {
    let mut deal: SolvitaireDeal =
        serde_json::from_str(json).map_err(|error| DeckError::Json(shortened(&error.to_string())))?;
    deal.stock.reverse();
    Ok([
        cards_of(&deal.foundations)?,
        cards_of(&deal.reserve)?,
        cards_of(deal.columns.as_flattened())?,
        cards_of(&deal.stock)?,
    ])
}

/// The JSON reader's report may quote a string of any length.
fn shortened(report: &str) -> String {
    report.chars().take(120).collect()
}

fn cards_of(names: &[String]) -> Result<Vec<Card>, ParseError> {
    names.iter().map(|name| name.parse()).collect()
}

/// A missing or doubled card is named first, as that also explains a pile of the wrong size.
fn deck_of(mut piles: Piles, rule_set: &RuleSet) -> Result<Deck, DeckError> {
    piles[DealtPile::Columns as usize].reverse();
    let deck = Deck::new(&piles.concat())?;
    let sizes = [rule_set.starter.cards(), rule_set.reserve_size.into(), rule_set.columns.into()];
    for ((pile, cards), expected) in DealtPile::ALL.into_iter().zip(&piles).zip(sizes) {
        if cards.len() != expected {
            return Err(DeckError::PileSize { pile, count: cards.len(), expected });
        }
    }
    match rule_set.starter {
        Starter::AllOfRank(rank) if piles[0].iter().any(|card| card.rank() != rank) => {
            Err(DeckError::Starters(rank))
        }
        Starter::AllOfRank(_) | Starter::FirstCard => Ok(deck),
    }
}
