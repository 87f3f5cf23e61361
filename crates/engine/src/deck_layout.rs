//! A deck as it lies on a real table, perhaps with gaps.

use std::{fmt, ops::Range};

use crate::{Card, Deck, DeckError, RuleSet, Starter, Suit};

/// The 52 places of a game's table, in the order that a person reads them: the foundations, the reserve from the
/// bottom, the columns from the left, and the stock as it is turned.
///
/// It prints as named piles, with `?` for a gap, and [`DeckLayout::read`] reads that back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckLayout {
    rule_set: RuleSet,
    pub places: [Option<Card>; 52],
}

/// A part of the layout, as it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealtPile {
    Foundation,
    Reserve,
    Columns,
    Stock,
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
}

impl fmt::Display for DealtPile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl DeckLayout {
    pub fn empty(rule_set: &RuleSet) -> DeckLayout {
        DeckLayout { rule_set: *rule_set, places: [None; 52] }
    }

    /// The deck as these rules deal it, before any card goes up.
    pub fn of(deck: &Deck, rule_set: &RuleSet) -> DeckLayout {
        DeckLayout::dealt(&deck.cards().map(Some), rule_set)
    }

    /// Deals as many cards as there are, or places for them.
    pub(crate) fn dealt(cards: &[Option<Card>], rule_set: &RuleSet) -> DeckLayout {
        let mut layout = DeckLayout::empty(rule_set);
        let (starters, rest): (Vec<_>, Vec<_>) = match rule_set.starter {
            Starter::FirstCard => (Vec::new(), cards.to_vec()),
            Starter::AllOfRank(rank) => cards.iter().partition(|card| card.is_some_and(|c| c.rank() == rank)),
        };
        let taken_out = if rule_set.starter == Starter::FirstCard { 0 } else { rule_set.starter.cards() };
        let (first_places, other_places) = layout.places.split_at_mut(taken_out);
        let places = first_places.iter_mut().zip(starters).chain(other_places.iter_mut().zip(rest));
        places.for_each(|(place, card)| *place = card);
        layout.mirror_columns();
        layout
    }

    /// Columns are dealt from the last to the first.
    fn mirror_columns(&mut self) {
        let columns = self.range(DealtPile::Columns);
        self.places[columns].reverse();
    }

    /// Which of the places are this pile's.
    pub fn range(&self, pile: DealtPile) -> Range<usize> {
        let reserve = self.rule_set.starter.cards();
        let columns = reserve + usize::from(self.rule_set.reserve_size);
        let starts = [0, reserve, columns, columns + usize::from(self.rule_set.columns), self.places.len()];
        starts[pile as usize]..starts[pile as usize + 1]
    }

    pub fn pile(&self, pile: DealtPile) -> &[Option<Card>] {
        &self.places[self.range(pile)]
    }

    /// The deck that these rules deal like this. Fails at a gap, a doubled card or a wrong starter.
    pub fn deck(&self) -> Result<Deck, DeckError> {
        let mut dealt = self.clone();
        dealt.mirror_columns();
        let deck = Deck::new(&dealt.places.into_iter().flatten().collect::<Vec<Card>>())?;
        let mut starters = self.pile(DealtPile::Foundation).iter().flatten();
        match self.rule_set.starter {
            Starter::AllOfRank(rank) if starters.any(|card| card.rank() != rank) => {
                Err(DeckError::Starters(rank))
            }
            Starter::AllOfRank(_) | Starter::FirstCard => Ok(deck),
        }
    }

    pub(crate) fn rule_set(&self) -> &RuleSet {
        &self.rule_set
    }

    /// The cards that start the foundations in every deal, and so need not be written.
    pub(crate) fn known_starters(&self) -> Vec<Option<Card>> {
        match self.rule_set.starter {
            Starter::FirstCard => Vec::new(),
            Starter::AllOfRank(rank) => Suit::ALL.map(|suit| Some(Card::new(rank, suit))).into(),
        }
    }
}

impl fmt::Display for DeckLayout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for pile in DealtPile::ALL {
            let places = self.pile(pile);
            let filled = places.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
            write!(f, "{}{pile}:", if pile == DealtPile::Foundation { "" } else { "\n" })?;
            for place in &places[..filled] {
                match place {
                    Some(card) => write!(f, " {card}")?,
                    None => f.write_str(" ?")?,
                }
            }
        }
        Ok(())
    }
}
