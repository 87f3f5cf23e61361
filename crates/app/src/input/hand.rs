//! Select and place: what the player has picked up, by a tap or by a key.

use engine::{Card, Column, Move, Pile, Position};
use table::Gesture;
use words::{Text, say};

use super::reach::{Intent, attempt, best_spot, drop_on, is_in_reach, placed_on, run_from, targets};
use crate::Pick;

/// What to highlight.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub held: Vec<Card>,
    pub targets: Vec<Pile>,
    /// Cards to choose between, each with its key.
    pub letters: Vec<(Card, char)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Hand {
    #[default]
    Empty,
    /// Selected by a tap.
    Card(Card),
    /// Chosen by key. The target decides which of its cards moves.
    Pile(Pile),
    /// More than one card of the pile could go to the target, and `chosen` is the one that Enter would move.
    Choosing { cards: Vec<Card>, to: Column, chosen: usize },
}

impl Hand {
    pub fn gesture(&mut self, position: &Position, gesture: Gesture, tap_to_move: bool) -> Intent {
        let held = match std::mem::take(self) {
            Hand::Card(held) => Some(held),
            _ => None,
        };
        match gesture {
            Gesture::Miss => Intent::None,
            Gesture::Tap(Pile::Stock, _) => attempt(position, Move::Turn),
            Gesture::Drop(card, pile) => drop_on(position, card, pile),
            Gesture::RightClick(card) | Gesture::Tug(card) => attempt(position, Move::Up(card)),
            Gesture::DoubleTap(_, card) if held == Some(card) => attempt(position, Move::Up(card)),
            Gesture::DoubleTap(_, card) | Gesture::Tap(_, Some(card)) if tap_to_move => {
                best_spot(position, card)
            }
            Gesture::DoubleTap(pile, card) => self.select(position, held, pile, Some(card)),
            Gesture::Tap(pile, card) => self.select(position, held, pile, card),
        }
    }

    /// A tap with tap-to-move off.
    fn select(&mut self, position: &Position, held: Option<Card>, pile: Pile, card: Option<Card>) -> Intent {
        if let Some(held) = held.filter(|&held| position.pile_of(held) != pile)
            && let Some(mv) = placed_on(position, held, pile)
        {
            return attempt(position, mv);
        }
        match card.filter(|&card| held != Some(card)) {
            Some(card) if !is_in_reach(position, card) => return attempt(position, Move::Up(card)),
            Some(card) => *self = Hand::Card(card),
            None => {}
        }
        Intent::None
    }

    /// A pile's key: the first picks it up, and the second names the target, or the same pile for its best spot.
    pub fn key(&mut self, position: &Position, pile: Pile) -> Intent {
        match (std::mem::take(self), pile) {
            (_, Pile::Stock) => attempt(position, Move::Turn),
            (Hand::Choosing { cards, to, chosen }, _) if pile == Pile::Column(to) => {
                attempt(position, Move::Build(cards[chosen], to))
            }
            (Hand::Pile(from), _) if from == pile => best_spot_of_pile(position, from),
            (Hand::Pile(from), Pile::Column(to)) => self.build_from(position, from, to),
            (Hand::Pile(from), Pile::Foundation(_)) => {
                position.top(from).map_or(Intent::None, |top| attempt(position, Move::Up(top)))
            }
            (_, Pile::Foundation(_)) => Intent::Refuse { card: None, why: say::refuse_nothing_held() },
            _ if position.top(pile).is_none() => Intent::Refuse { card: None, why: say::refuse_empty_pile() },
            _ => {
                *self = Hand::Pile(pile);
                Intent::None
            }
        }
    }

    fn build_from(&mut self, position: &Position, from: Pile, to: Column) -> Intent {
        let cards = movers(position, from, to);
        match cards[..] {
            [] => (position.top(from).and_then(|top| placed_on(position, top, Pile::Column(to))))
                .map_or(Intent::None, |mv| attempt(position, mv)),
            [card] => Intent::Play(Move::Build(card, to)),
            _ => {
                *self = Hand::Choosing { cards, to, chosen: 0 };
                Intent::None
            }
        }
    }

    pub fn pick(&mut self, position: &Position, pick: Pick) -> Intent {
        let Hand::Choosing { cards, to, chosen } = self else { return Intent::None };
        match pick {
            Pick::Previous => *chosen = (*chosen + cards.len() - 1) % cards.len(),
            Pick::Next => *chosen = (*chosen + 1) % cards.len(),
            Pick::Highlighted => return attempt(position, Move::Build(cards[*chosen], *to)),
            Pick::Card(card) => return attempt(position, Move::Build(card, *to)),
        }
        Intent::None
    }

    /// The cards to choose between, each with its key.
    pub fn letters(&self) -> Vec<(Card, char)> {
        let Hand::Choosing { cards, .. } = self else { return Vec::new() };
        cards.iter().copied().zip(('a'..='z').chain('A'..='Z')).collect()
    }

    pub fn marks(&self, position: &Position) -> Marks {
        let (held, targets) = match *self {
            Hand::Empty => return Marks::default(),
            Hand::Card(card) => {
                let goes_up = position.check(Move::Up(card)).is_ok();
                let head = if goes_up { card } else { position.run_head(card) };
                (run_from(position, head), targets(position, card, placed_on))
            }
            Hand::Pile(from) => {
                let top = position.top(from);
                let up =
                    top.filter(|&top| position.fits_foundation(top)).map(|top| Pile::Foundation(top.suit()));
                let columns = position.columns().filter(|&to| !movers(position, from, to).is_empty());
                let held =
                    if matches!(from, Pile::Column(_)) { position.cards(from) } else { Vec::from_iter(top) };
                (held, columns.map(Pile::Column).chain(up).collect())
            }
            Hand::Choosing { ref cards, to, chosen } => {
                (run_from(position, cards[chosen]), vec![Pile::Column(to)])
            }
        };
        Marks { held, targets, letters: self.letters() }
    }

    /// What a screen reader is told when the hand has changed.
    pub fn spoken(&self, position: &Position) -> Vec<Text> {
        let Marks { held, targets, letters } = self.marks(position);
        let Some((&first, others)) = held.split_first() else { return vec![say::said_put_back()] };
        if let Hand::Choosing { chosen, .. } = *self {
            return vec![say::said_choice(first, others.len(), &letters[chosen].1.to_string())];
        }
        let fits = match targets[..] {
            [] => say::said_fits_nowhere(),
            _ => say::said_fits(targets.into_iter().map(say::said_target).collect()),
        };
        vec![say::said_picked_up(first, others.len()), fits]
    }
}

/// The cards of a pile that may move to the column.
fn movers(position: &Position, from: Pile, to: Column) -> Vec<Card> {
    position.cards(from).into_iter().filter(|&card| position.check(Move::Build(card, to)).is_ok()).collect()
}

/// The top card goes up if it can. Otherwise the longest run that builds moves, and last of all the top card.
fn best_spot_of_pile(position: &Position, from: Pile) -> Intent {
    let Some(top) = position.top(from) else { return Intent::None };
    let occupied = position.columns().filter(|&to| !position.column(to).is_empty());
    let builders: Vec<Card> = occupied.flat_map(|to| movers(position, from, to)).collect();
    let longest = position.cards(from).into_iter().find(|card| builders.contains(card));
    best_spot(position, longest.filter(|_| !position.fits_foundation(top)).unwrap_or(top))
}
