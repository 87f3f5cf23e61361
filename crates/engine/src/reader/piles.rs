//! Sorting the cards of a text into piles: by their labels, by how they are grouped, or by dealing them.

use super::tokens::{Meaning, Token};
use super::words::Break;
use crate::{Card, DealtPile, DeckError, DeckLayout, Starter};

/// Cards, and the gaps between them.
pub type Places = Vec<Option<Card>>;

pub enum Arrangement {
    /// In the order dealt.
    List(Places),
    /// In the order of [`DealtPile::ALL`]. None for a pile that the text does not mention.
    Piles([Option<Places>; 4]),
}

/// The cards that follow one label.
struct Section {
    pile: Option<DealtPile>,
    number: Option<usize>,
    places: Places,
}

/// `table` is empty, and gives the sizes of the piles.
pub fn arrange(tokens: &[Token], table: &DeckLayout) -> (Arrangement, Option<DeckError>) {
    let labels = tokens.iter().filter(|token| matches!(token.meaning, Meaning::Pile(..))).count();
    let cards: Vec<&Token> = tokens.iter().filter(|token| token.takes_a_place()).collect();
    // Several languages have one word for the stock and for a deck.
    let is_title =
        labels == 1 && cards.len() >= 48 && matches!(tokens[0].meaning, Meaning::Pile(DealtPile::Stock, _));
    if labels > 0 && !is_title {
        return labelled(tokens);
    }
    let grouped =
        [Break::Paragraph, Break::Line, Break::Bar, Break::Comma].into_iter().find_map(|firmness| {
            let groups = cards.chunk_by(|_, next| next.word.before < firmness);
            as_piles(groups.map(|group| group.iter().map(|token| token.card()).collect()).collect(), table)
        });
    let list = || Arrangement::List(cards.iter().map(|token| token.card()).collect());
    // One heading is a title. More say something of the cards, which may be that they run the other way.
    let mut headings = tokens.windows(2).filter_map(|pair| match &pair[0].meaning {
        Meaning::Heading(label) if pair[1].takes_a_place() => Some(DeckError::UnknownPile(label.clone())),
        _ => None,
    });
    let problem = headings.next().filter(|_| headings.next().is_some());
    (grouped.map_or_else(list, Arrangement::Piles), problem)
}

fn labelled(tokens: &[Token]) -> (Arrangement, Option<DeckError>) {
    let mut problem = None;
    let mut sections = vec![Section { pile: None, number: None, places: Vec::new() }];
    for (index, token) in tokens.iter().enumerate() {
        match &token.meaning {
            &Meaning::Pile(pile, number) => {
                sections.push(Section { pile: Some(pile), number, places: Vec::new() })
            }
            Meaning::Heading(label) if tokens.get(index + 1).is_some_and(Token::takes_a_place) => {
                problem.get_or_insert(DeckError::UnknownPile(label.clone()));
                sections.push(Section { pile: None, number: None, places: Vec::new() });
            }
            Meaning::Heading(_) => {}
            _ => sections.last_mut().into_iter().for_each(|section| section.places.push(token.card())),
        }
    }
    let mut piles: [Option<Places>; 4] = Default::default();
    let mut unlabelled = Vec::new();
    for run in sections.chunk_by_mut(|a, b| a.pile == b.pile) {
        // "Column 2" may come before "column 1".
        if run.iter().all(|section| section.places.len() <= 1) {
            run.sort_by_key(|section| section.number);
        }
        let places: Places = run.iter().flat_map(|section| &section.places).copied().collect();
        match run[0].pile {
            None => unlabelled.extend(places),
            Some(pile) => {
                let known = piles[pile as usize].get_or_insert_default();
                if !known.is_empty() && !places.is_empty() {
                    problem.get_or_insert(DeckError::RepeatedPile(pile));
                }
                known.extend(places);
            }
        }
    }
    if !unlabelled.is_empty() {
        let unnamed = piles.iter().position(Option::is_none).unwrap_or(0);
        piles[unnamed].get_or_insert_default().extend(unlabelled);
    }
    (Arrangement::Piles(piles), problem)
}

/// Groups without labels are piles if they have the piles' shape.
fn as_piles(mut groups: Vec<Places>, table: &DeckLayout) -> Option<[Option<Places>; 4]> {
    let sizes = DealtPile::ALL.map(|pile| table.range(pile).len());
    let is_starter = |place: &Option<Card>| {
        place.is_some_and(|card| table.rule_set().starter == Starter::AllOfRank(card.rank()))
    };
    if table.rule_set().starter != Starter::FirstCard && !groups.iter().flatten().any(is_starter) {
        groups.insert(0, table.known_starters());
    }
    if let Some(piles) = with_columns_apart(&groups, table) {
        return Some(piles.map(Some));
    }
    // Four groups of about the right sizes, in any order, are piles too, so that a slip is not dealt as a list.
    // The last may run over several lines.
    let last = groups.split_off(groups.len().min(3)).concat();
    groups.push(last);
    groups.sort_by_key(|group| (!group.iter().all(is_starter), group.len()));
    let [foundation, columns, reserve, stock] = groups.try_into().ok()?;
    let piles = [foundation, reserve, columns, stock];
    piles
        .iter()
        .zip(sizes)
        .all(|(pile, size)| !pile.is_empty() && pile.len().abs_diff(size) <= 3)
        .then(|| piles.map(Some))
}

/// Only the columns run differently in a list and in piles, so what counts is whether they are set apart.
fn with_columns_apart(groups: &[Places], table: &DeckLayout) -> Option<[Places; 4]> {
    let ends: Vec<usize> =
        (1..=groups.len()).map(|count| groups[..count].iter().map(Vec::len).sum()).collect();
    let columns = table.range(DealtPile::Columns);
    // A list with one, two or three cards to a line also breaks there.
    let groups_before = ends.iter().position(|&end| end == columns.start).filter(|&index| index < 4)? + 1;
    let is_apart = ends[groups_before..].contains(&columns.end);
    let places = groups.concat();
    let pile = |pile: DealtPile| match pile {
        DealtPile::Stock => places[columns.end..].to_vec(),
        _ => places[table.range(pile)].to_vec(),
    };
    is_apart.then(|| DealtPile::ALL.map(pile))
}
