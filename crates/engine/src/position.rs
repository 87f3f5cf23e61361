//! Where every card lies.

use arrayvec::ArrayVec;

use crate::rule_set::{MAX_RESERVE, MAX_STOCK};
use crate::{Autoplay, Card, Column, Deck, Mode, Pile, Rank, RuleSet, Starter, Suit};

/// A game between moves: always 52 distinct cards, with every refill and auto-play already made.
///
/// Piles run from bottom to top, except the stock, which starts with the card turned next.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub(crate) mode: Mode,
    pub(crate) base: Rank,
    pub(crate) foundations: [u8; 4],
    pub(crate) reserve: ArrayVec<Card, MAX_RESERVE>,
    pub(crate) columns: [ArrayVec<Card, 51>; 4],
    /// The waste, then the stock. Turning never reorders these cards; it only moves the boundary.
    pub(crate) talon: ArrayVec<Card, MAX_STOCK>,
    pub(crate) waste_len: u8,
    pub(crate) unseen_stock: u8,
    /// Unlimited passes are not counted, so that a whole pass leads back to an equal position.
    pub(crate) redeals_left: Option<u8>,
    pub(crate) rule_set: &'static RuleSet,
}

impl Position {
    /// Lays out the deck. Cards that go up straight away are part of the deal.
    pub fn new(deck: &Deck, mode: Mode) -> Position {
        Position::deal_observed(deck, mode, |_| {})
    }

    /// [`Position::new`], played by `rule_set` in place of the one that `mode.rules` names.
    ///
    /// # Panics
    ///
    /// If a size in the rule set is outside its stated limits.
    pub fn with_rule_set(deck: &Deck, mode: Mode, rule_set: &'static RuleSet) -> Position {
        let mut position = Position::lay_out(deck, mode, rule_set);
        position.settle(|_| {});
        position
    }

    /// The cards as laid out, before any goes up.
    pub(crate) fn lay_out(deck: &Deck, mode: Mode, rule_set: &'static RuleSet) -> Position {
        rule_set.assert_playable();
        let mut cards = ArrayVec::from(*deck.cards());
        let (base, foundations) = match rule_set.starter {
            Starter::FirstCard => {
                let starter = cards.remove(0);
                (starter.rank(), Suit::ALL.map(|suit| u8::from(suit == starter.suit())))
            }
            Starter::AllOfRank(rank) => {
                cards.retain(|card| card.rank() != rank);
                (rank, [1; 4])
            }
        };
        let (reserve, rest) = cards.split_at(rule_set.reserve_size.into());
        let (column_cards, stock) = rest.split_at(rule_set.columns.into());
        let mut columns: [ArrayVec<Card, 51>; 4] = Default::default();
        for (column, &card) in columns.iter_mut().zip(column_cards.iter().rev()) {
            column.push(card);
        }
        Position {
            mode: Mode { draw: rule_set.draw(mode.draw), ..mode },
            base,
            foundations,
            reserve: reserve.iter().copied().collect(),
            columns,
            talon: stock.iter().copied().collect(),
            waste_len: 0,
            unseen_stock: stock.len() as u8,
            redeals_left: rule_set.passes.map(|passes| passes - 1),
            rule_set,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn rule_set(&self) -> &'static RuleSet {
        self.rule_set
    }

    /// The columns in play, from the left. Any other is always empty, and takes no card.
    pub fn columns(&self) -> impl Iterator<Item = Column> + Clone + use<> {
        self.rule_set.columns()
    }

    /// How many more times the waste may be put back, if there is a limit.
    pub fn redeals_left(&self) -> Option<u8> {
        self.redeals_left
    }

    /// The rank that every foundation starts from.
    pub fn base(&self) -> Rank {
        self.base
    }

    /// How far the card's rank is above the base rank: 0 to 12.
    pub fn step(&self, card: Card) -> u8 {
        card.rank().steps_above(self.base)
    }

    /// How many cards of the suit are up.
    pub fn foundation(&self, suit: Suit) -> u8 {
        self.foundations[suit.index()]
    }

    pub fn reserve(&self) -> &[Card] {
        &self.reserve
    }

    pub fn column(&self, column: Column) -> &[Card] {
        &self.columns[column.index()]
    }

    pub fn waste(&self) -> &[Card] {
        &self.talon[..self.waste_len.into()]
    }

    pub fn stock(&self) -> &[Card] {
        &self.talon[self.waste_len.into()..]
    }

    /// The waste and the stock together, in the order of a whole pass.
    pub fn talon(&self) -> &[Card] {
        &self.talon
    }

    /// How many cards at the end of the stock have never been turned.
    pub fn unseen_stock(&self) -> usize {
        self.unseen_stock.into()
    }

    /// The cards of any pile, the stock too, from bottom to top.
    pub fn cards(&self, pile: Pile) -> Vec<Card> {
        match pile {
            Pile::Stock => self.stock().iter().rev().copied().collect(),
            Pile::Waste => self.waste().to_vec(),
            Pile::Reserve => self.reserve.to_vec(),
            Pile::Column(column) => self.column(column).to_vec(),
            Pile::Foundation(suit) => {
                (0..self.foundation(suit)).map(|step| Card::new(self.base.above(step), suit)).collect()
            }
        }
    }

    /// The face-up card on top of a pile. The stock has none.
    pub fn top(&self, pile: Pile) -> Option<Card> {
        match pile {
            Pile::Stock => None,
            Pile::Waste => self.waste().last().copied(),
            Pile::Reserve => self.reserve.last().copied(),
            Pile::Column(column) => self.column(column).last().copied(),
            Pile::Foundation(suit) => {
                Some(Card::new(self.base.above(self.foundation(suit).checked_sub(1)?), suit))
            }
        }
    }

    /// How many cards, from the top of the pile, are face up.
    pub fn face_up(&self, pile: Pile) -> usize {
        match pile {
            Pile::Stock => 0,
            Pile::Waste => self.waste().len(),
            Pile::Reserve if self.rule_set.open_reserve => self.reserve.len(),
            Pile::Reserve => self.reserve.len().min(1),
            Pile::Column(column) => self.column(column).len(),
            Pile::Foundation(suit) => self.foundation(suit).into(),
        }
    }

    /// How many cards have never been face up.
    pub fn unseen(&self) -> usize {
        self.unseen_stock() + self.reserve.len() - self.face_up(Pile::Reserve)
    }

    pub fn pile_of(&self, card: Card) -> Pile {
        if self.is_up(card) {
            Pile::Foundation(card.suit())
        } else if let Some(column) =
            Column::ALL.into_iter().find(|&column| self.column(column).contains(&card))
        {
            Pile::Column(column)
        } else if self.reserve.contains(&card) {
            Pile::Reserve
        } else if self.waste().contains(&card) {
            Pile::Waste
        } else {
            Pile::Stock
        }
    }

    pub fn is_up(&self, card: Card) -> bool {
        self.step(card) < self.foundation(card.suit())
    }

    /// Whether the card is the one that its foundation takes next.
    pub fn fits_foundation(&self, card: Card) -> bool {
        self.step(card) == self.foundation(card.suit())
    }

    /// Whether the card fits its foundation and auto-play would take it from a column: its step is 0 or 1,
    /// or all the cards that could be built on it are up.
    pub fn is_safe_up(&self, card: Card) -> bool {
        let step = self.step(card);
        let could_be_built = |&suit: &Suit| self.rule_set.building.allows_suit(suit, card.suit());
        self.fits_foundation(card)
            && (step <= 1
                || Suit::ALL.into_iter().filter(could_be_built).all(|suit| self.foundation(suit) >= step))
    }

    /// The top waste card, if `safe` auto-play would take it from a column, but leaves it to the player
    /// because taking it regroups the stock.
    pub fn waste_card_waits(&self) -> Option<Card> {
        match self.mode.autoplay {
            Autoplay::Safe => self.top(Pile::Waste).filter(|&card| self.is_safe_up(card)),
            Autoplay::Eager | Autoplay::Off => None,
        }
    }

    pub fn cards_up(&self) -> u8 {
        self.foundations.iter().sum()
    }

    pub fn score(&self) -> u16 {
        5 * u16::from(self.cards_up())
    }

    pub fn is_won(&self) -> bool {
        self.cards_up() == 52
    }
}
