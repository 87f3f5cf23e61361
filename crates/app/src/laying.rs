//! Laying out a deck from a real table: what the draft shows, and what a tapped card does to it.

use std::ops::Range;

use engine::{Card, DealtPile, Deck, DeckError, DeckLayout, RuleSet, Starter, Suit};
use game::DeckDraft;

/// The draft on the table of one game.
#[derive(Clone, Debug)]
pub struct Laying {
    /// The places of each of the [`PILES`] in turn.
    pub places: [Option<Card>; 52],
    rule_set: RuleSet,
    is_typed: bool,
    /// What is wrong with the text, if the cards came from one.
    pub problem: Option<DeckError>,
    /// How many of the first places the rules fill, as Storehouse does with its twos.
    pub fixed: usize,
}

/// What laying a card did, besides filling its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    SwappedWith(Card),
    /// The card has left this place empty.
    Vacated(usize),
    /// Only this card was left, and one place for it.
    Completed(Card),
}

impl Laying {
    pub fn of(draft: &DeckDraft, rule_set: &RuleSet) -> Laying {
        let (mut places, problem) = match &draft.tapped {
            None if !draft.text.trim().is_empty() => {
                let reading = DeckLayout::read(&draft.text, rule_set);
                (places_of(&reading.layout), reading.problem)
            }
            tapped => (without_doubles(tapped.as_deref().unwrap_or_default()), None),
        };
        let fixed = match rule_set.starter {
            Starter::FirstCard => Vec::new(),
            Starter::AllOfRank(rank) => Suit::ALL.map(|suit| Card::new(rank, suit)).into(),
        };
        put_first(&fixed, &mut places);
        Laying { places, rule_set: *rule_set, is_typed: draft.tapped.is_none(), problem, fixed: fixed.len() }
    }

    pub fn range(&self, pile: DealtPile) -> Range<usize> {
        let layout = DeckLayout::empty(&self.rule_set);
        let start = PILES
            .iter()
            .take_while(|&&earlier| earlier != pile)
            .map(|&earlier| layout.range(earlier).len())
            .sum();
        start..start + layout.range(pile).len()
    }

    pub fn layout(&self) -> DeckLayout {
        let mut layout = DeckLayout::empty(&self.rule_set);
        for pile in PILES {
            let range = layout.range(pile);
            layout.places[range].copy_from_slice(&self.places[self.range(pile)]);
        }
        layout
    }

    /// None while there is a gap or a problem.
    pub fn deck(&self) -> Option<Deck> {
        self.layout().deck().ok().filter(|_| self.problem.is_none())
    }

    pub fn place_of(&self, card: Card) -> Option<usize> {
        self.places.iter().position(|&laid| laid == Some(card))
    }

    pub fn can_change(&self, place: usize) -> bool {
        (self.fixed..self.places.len()).contains(&place)
    }

    /// The first gap from this place on, or else the first of all.
    pub fn gap_from(&self, start: usize) -> Option<usize> {
        let places = &self.places;
        (start..places.len()).chain(0..start).find(|&place| places[place].is_none())
    }

    /// Where the next card goes: the place that the player has chosen, or the first gap.
    pub fn marked(&self, chosen: Option<usize>) -> Option<usize> {
        chosen.filter(|&place| self.can_change(place)).or_else(|| self.gap_from(0))
    }

    /// The last place that the player has filled.
    pub fn last_filled(&self) -> Option<usize> {
        self.places.iter().rposition(Option::is_some).filter(|&place| self.can_change(place))
    }

    /// The place that Undo empties when it knows of no change. Never one of a text, which would be lost.
    pub fn last_tapped(&self) -> Option<usize> {
        self.last_filled().filter(|_| !self.is_typed)
    }

    /// The pile of a place, and how many of its places come first.
    pub fn locate(&self, place: usize) -> (DealtPile, usize) {
        let is_home = |pile: &DealtPile| self.range(*pile).contains(&place);
        let pile = PILES.into_iter().find(is_home).unwrap_or(DealtPile::Stock);
        (pile, place - self.range(pile).start)
    }

    /// A card that lies elsewhere changes places with whatever is here, so none is ever there twice.
    pub fn lay(&mut self, card: Card, place: usize) -> Option<Consequence> {
        let from = self.place_of(card);
        let replaced = self.places[place].replace(card);
        if let Some(from) = from.filter(|&from| from != place) {
            self.places[from] = replaced;
            if let Some(replaced) = replaced {
                return Some(Consequence::SwappedWith(replaced));
            }
            return Some(Consequence::Vacated(from));
        }
        let unused: Vec<Card> =
            Card::all().into_iter().filter(|&card| self.place_of(card).is_none()).collect();
        let (&[last], Some(gap)) = (unused.as_slice(), self.gap_from(0)) else { return None };
        self.places[gap] = Some(last);
        Some(Consequence::Completed(last))
    }
}

/// In the order that a person reads a table: first the cards that lie face up.
pub const PILES: [DealtPile; 4] =
    [DealtPile::Foundation, DealtPile::Columns, DealtPile::Reserve, DealtPile::Stock];

fn places_of(layout: &DeckLayout) -> [Option<Card>; 52] {
    let mut places = PILES.iter().flat_map(|&pile| layout.pile(pile));
    std::array::from_fn(|_| *places.next()?)
}

/// Storage may hold anything, so a card that comes twice leaves a gap.
fn without_doubles(tapped: &[Option<Card>]) -> [Option<Card>; 52] {
    std::array::from_fn(|place| {
        tapped.get(place).copied()?.filter(|&card| !tapped[..place].contains(&Some(card)))
    })
}

/// Gives the first places to the `fixed` cards. The others keep their order, and their places too if none is in the way.
fn put_first(fixed: &[Card], places: &mut [Option<Card>; 52]) {
    let is_fixed = |place: &Option<Card>| place.is_some_and(|card| fixed.contains(&card));
    let (first, later) = places.split_at(fixed.len());
    if first.iter().all(is_fixed) {
        return;
    }
    let mut others: Vec<Option<Card>> = if first.iter().all(|place| place.is_none() || is_fixed(place)) {
        later.iter().map(|place| place.filter(|_| !is_fixed(place))).collect()
    } else {
        places.iter().copied().filter(|place| !is_fixed(place)).collect()
    };
    while others.len() > later.len()
        && let Some(gap) = others.iter().rposition(Option::is_none)
    {
        others.remove(gap);
    }
    let cards = fixed.iter().copied().map(Some).chain(others);
    places.iter_mut().zip(cards).for_each(|(place, card)| *place = card);
}
