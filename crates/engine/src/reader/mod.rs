//! Reading a deck as people and programs write it down.
//!
//! A text becomes [`words`], those become [`tokens`], and these are sorted into [`piles`]. Each step goes on past a
//! fault, so that what was understood can be shown beside the first thing that was not.

mod error;
mod letters;
mod piles;
mod solvitaire;
mod tokens;
mod vocabulary;
mod words;

pub use error::DeckError;
use piles::{Arrangement, Places};
use tokens::Meaning;

use crate::text::normalized;
use crate::{Card, DealtPile, Deck, DeckLayout, Excerpt, ParseError, RuleSet, Rules, Starter};

/// What was understood of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckReading {
    /// No card is in it twice. A word that is no card leaves a gap, and so does the second of a doubled card.
    pub layout: DeckLayout,
    /// None only if the text is a whole deck, with one reading.
    pub problem: Option<DeckError>,
}

impl Deck {
    /// Reads 52 cards in the order dealt, four piles, Solvitaire's JSON, or a link with `deck=`.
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
        let DeckReading { layout, problem } = DeckLayout::read(text, rule_set);
        let deck = problem.map_or_else(|| layout.deck(), Err)?;
        // A layout forgets where the twos of Storehouse lay in a list.
        Ok(text.parse().ok().filter(|listed| DeckLayout::of(listed, rule_set) == layout).unwrap_or(deck))
    }
}

impl DeckLayout {
    /// Reads as much of a deck as the text holds, in any form that [`Deck::read`] takes.
    pub fn read(text: &str, rule_set: &RuleSet) -> DeckReading {
        let table = DeckLayout::empty(rule_set);
        match arrangement_in(text, &table) {
            Ok((arrangement, problem)) => lay_out(arrangement, problem, table),
            Err(problem) => DeckReading { layout: table, problem: Some(problem) },
        }
    }
}

/// Fails if nothing is understood.
fn arrangement_in(text: &str, table: &DeckLayout) -> Result<(Arrangement, Option<DeckError>), DeckError> {
    let text = normalized(text)?;
    if text.chars().filter(|c| !c.is_whitespace()).count() > DeckError::MOST_CHARACTERS {
        return Err(DeckError::TooLong);
    }
    let text = deck_in_link(&text, table)?.unwrap_or(text);
    if let Some(json) = solvitaire::object_in(&text) {
        return solvitaire::read(json);
    }
    let text = vocabulary::spaced_out(&text);
    let mut tokens = tokens::tokens(&words::lines(&text));
    if tokens.iter().all(|token| token.card().is_none()) {
        return Err(DeckError::NoCards);
    }
    let unknown =
        tokens.iter().find(|token| matches!(token.meaning, Meaning::Unknown)).map(|token| token.word);
    let unknown =
        unknown.map(|word| DeckError::UnknownWord { word: Excerpt::of(word.text), line: word.line });
    let two_readings = letters::settle(&mut tokens).err();
    let (arrangement, problem) = piles::arrange(&tokens, table);
    Ok((arrangement, unknown.or(problem).or(two_readings)))
}

/// What a link in the text has for `deck=`. Fails if the link's own game would be laid out otherwise.
fn deck_in_link(text: &str, table: &DeckLayout) -> Result<Option<String>, DeckError> {
    let queries = text.split_whitespace().filter_map(|word| word.split_once('?')?.1.split('#').next());
    for query in queries {
        let query = query.trim_end_matches(|c: char| c.is_ascii_punctuation()).replace("&amp;", "&");
        let pairs = form_urlencoded::parse(query.as_bytes());
        let value = |wanted: &str| pairs.clone().find(|(name, _)| name == wanted).map(|(_, value)| value);
        // With white space in it, the deck goes on past this word.
        let Some(deck) = value("deck").filter(|deck| deck.len() >= 52) else { continue };
        let is_alike = |rules: &Rules| {
            DealtPile::ALL
                .iter()
                .all(|&pile| DeckLayout::empty(rules.rule_set()).range(pile) == table.range(pile))
        };
        return match value("rules").and_then(|rules| rules.parse().ok()).filter(|rules| !is_alike(rules)) {
            Some(rules) => Err(DeckError::OtherGame(rules)),
            None => Ok(Some(normalized(&deck)?)),
        };
    }
    Ok(None)
}

/// A missing or doubled card is named before a pile of the wrong size, which it explains.
fn lay_out(arrangement: Arrangement, problem: Option<DeckError>, mut layout: DeckLayout) -> DeckReading {
    let rule_set = *layout.rule_set();
    let mut written: Places = Vec::new();
    let (mut missing_pile, mut wrong_size) = (None, None);
    match arrangement {
        Arrangement::List(list) => {
            let starters = layout.known_starters();
            written.extend(starters.iter().filter(|_| !list.iter().any(|place| starters.contains(place))));
            written.extend(list);
            layout = DeckLayout::dealt(&written, &rule_set);
        }
        Arrangement::Piles(piles) => {
            for (pile, places) in DealtPile::ALL.into_iter().zip(piles) {
                let goes_without_saying =
                    pile == DealtPile::Foundation && rule_set.starter != Starter::FirstCard;
                let places = match places {
                    Some(places) if !places.is_empty() => places,
                    _ if goes_without_saying => layout.known_starters(),
                    Some(none) => none,
                    None => {
                        missing_pile.get_or_insert(DeckError::MissingPile(pile));
                        continue;
                    }
                };
                let range = layout.range(pile);
                if places.len() != range.len() {
                    wrong_size.get_or_insert(DeckError::PileSize {
                        pile,
                        count: places.len(),
                        expected: range.len(),
                    });
                }
                layout.places[range].iter_mut().zip(&places).for_each(|(place, card)| *place = *card);
                written.extend(places);
            }
        }
    }
    let mut seen = [false; 52];
    for place in &mut layout.places {
        place.take_if(|card| std::mem::replace(&mut seen[card.index()], true));
    }
    let cards: Vec<Card> = written.iter().flatten().copied().collect();
    let problem = problem.or(missing_pile).or(wrong_card(&cards)).or(wrong_size).or(layout.deck().err());
    DeckReading { layout, problem }
}

fn wrong_card(cards: &[Card]) -> Option<DeckError> {
    let missing = Card::all().into_iter().find(|card| !cards.contains(card));
    Some(match (Deck::new(cards).err()?, missing) {
        // In a deck that is far from finished, no missing card has to do with the doubled one.
        (ParseError::RepeatedCard(card), Some(missing)) if cards.len() >= 50 => {
            DeckError::Doubled { card, missing }
        }
        (error, _) => error.into(),
    })
}
