//! What a screen reader says: each thing once, and briefly.

use engine::{Card, Event, Move, Pile, Position};
use game::Step;

/// More auto-plays than this are counted instead of named.
const MOST_NAMED: usize = 3;

/// A pile and everything that can be seen in it.
pub fn pile(position: &Position, pile: Pile) -> String {
    let cards = position.cards(pile);
    let names = |cards: &[Card]| cards.iter().map(|card| card.name()).collect::<Vec<_>>().join(", ");
    let count = if cards.len() == 1 { "1 card".into() } else { format!("{} cards", cards.len()) };
    match (pile, cards.split_last()) {
        (Pile::Stock, None) if !position.waste().is_empty() => "Stock 0, turn the waste over".into(),
        (Pile::Stock, _) => format!("Stock {}", cards.len()),
        (Pile::Reserve, None) => "Reserve 0".into(),
        (Pile::Reserve, Some((top, _))) => format!("Reserve {}, {} on top", cards.len(), top.name()),
        (Pile::Waste, None) => "Waste, empty".into(),
        (Pile::Waste, Some((top, beneath))) => {
            match &beneath[cards.len().saturating_sub(position.mode().draw.cards())..] {
                [] => format!("Waste, {count}, {} on top", top.name()),
                fanned => format!("Waste, {count}, {} on top of {}", top.name(), names(fanned)),
            }
        }
        (Pile::Column(column), None) => format!("Column {column}, empty"),
        (Pile::Column(column), _) => format!("Column {column}: {}", names(&cards)),
        (Pile::Foundation(suit), None) => {
            format!("Foundation of {}, empty, starts with the {}", suit.name(), position.base().name())
        }
        (Pile::Foundation(suit), Some((top, _))) => {
            format!("Foundation of {}, {count}, up to the {}", suit.name(), top.rank().name())
        }
    }
}

/// A move, its refills and auto-plays, and the cards that it brought to the top of the reserve and the waste.
pub fn step(step: &Step, after: &Position) -> String {
    let mut said = vec![match step.mv {
        Move::Turn if after.waste().is_empty() && step.events.is_empty() => "Waste turned over".into(),
        Move::Turn => turned(after),
        Move::Up(card) => format!("{} up", card.name()),
        Move::Build(card, column) => format!("{} to column {column}", card.name()),
    }];
    let auto_plays = step.events.iter().filter(|event| matches!(event, Event::AutoPlay(..))).count();
    said.extend(step.events.iter().filter_map(|event| match event {
        Event::Refill(card, column) => Some(format!("{} fills column {column}", card.name())),
        Event::AutoPlay(card, _) => (auto_plays <= MOST_NAMED).then(|| format!("{} goes up", card.name())),
    }));
    if auto_plays > MOST_NAMED {
        said.push(format!("{auto_plays} cards go up"));
    }
    for (pile, name) in [(Pile::Reserve, "Reserve"), (Pile::Waste, "Waste")] {
        let left = |event: &Event| match *event {
            Event::Refill(..) => pile == Pile::Reserve,
            Event::AutoPlay(_, from) => from == pile && step.mv != Move::Turn,
        };
        if step.from == pile || step.events.iter().any(left) {
            said.push(format!("{name}: {}", after.top(pile).map_or("empty".into(), Card::name)));
        }
    }
    said.join(". ")
}

/// The top card comes first, so that a player in a hurry need not hear the rest.
fn turned(after: &Position) -> String {
    let shown: Vec<String> =
        after.waste().iter().rev().take(after.mode().draw.cards()).map(|card| card.name()).collect();
    match shown.split_first() {
        None => "Turned".into(),
        Some((top, [])) => top.clone(),
        Some((top, beneath)) => format!("{top}, over {}", beneath.join(" and ")),
    }
}

/// The table at the start of a game.
pub fn opening(position: &Position) -> String {
    let tops = Position::sources().filter_map(|pile| Some(format!("{pile}: {}", position.top(pile)?.name())));
    format!("New deal. Base rank {}; {}", position.base().name(), tops.collect::<Vec<_>>().join("; "))
}

/// A move that is suggested or taken back.
pub fn mv(mv: Move) -> String {
    match mv {
        Move::Turn => "Turn the stock".into(),
        Move::Up(card) => format!("{} to its foundation", card.name()),
        Move::Build(card, column) => format!("{} to column {column}", card.name()),
    }
}

pub(crate) fn run(cards: &[Card]) -> Option<String> {
    let (first, rest) = cards.split_first()?;
    Some(if rest.is_empty() { first.name() } else { format!("{} and {} more", first.name(), rest.len()) })
}

pub(crate) fn targets(piles: &[Pile]) -> String {
    match piles {
        [] => "It fits nowhere".into(),
        _ => format!("It fits {}", piles.iter().map(Pile::to_string).collect::<Vec<_>>().join(" or ")),
    }
}
