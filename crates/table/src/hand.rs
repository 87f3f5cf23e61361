//! Select and place: what the player has picked up, by a tap or by a key.

use engine::{Card, Column, Move, Pile, Position};

use crate::reach::{attempt, best_spot, head_for_tap, out_of_reach, placed_on, run_from, targets};
use crate::speech;

/// What an input asks of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Nothing, though what is held may have changed.
    None,
    Play(Move),
    Refuse {
        card: Option<Card>,
        why: String,
    },
}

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
    /// Tapped.
    Card(Card),
    /// Chosen by key. The target decides which of its cards moves.
    Pile(Pile),
    /// More than one card of the pile could go to the target, and `chosen` is the one that Enter would move.
    Choosing { cards: Vec<Card>, to: Column, chosen: usize },
}

impl Hand {
    /// A tap with tap-to-move off.
    pub fn tap(&mut self, position: &Position, pile: Pile, card: Option<Card>) -> Intent {
        let held = match std::mem::take(self) {
            Hand::Card(held) => Some(held),
            _ => None,
        };
        if let Some(held) = held.filter(|&held| position.pile_of(held) != pile)
            && let Some(mv) = placed_on(position, held, pile)
        {
            return attempt(position, mv);
        }
        let Some(card) = card.filter(|&card| held != Some(card)) else { return Intent::None };
        if let Some(why) = out_of_reach(position, card) {
            return Intent::Refuse { card: Some(card), why: why.to_string() };
        }
        *self = Hand::Card(card);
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
            (_, Pile::Foundation(_)) => Intent::Refuse { card: None, why: "Pick up a pile first".into() },
            _ if position.top(pile).is_none() => {
                Intent::Refuse { card: None, why: "That pile is empty".into() }
            }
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

    /// A key while choosing between cards. None if it has no meaning here.
    pub fn choose(&mut self, key: &str) -> Option<Intent> {
        let Hand::Choosing { cards, to, chosen } = self else { return None };
        let card = match key {
            "ArrowUp" | "ArrowDown" => {
                *chosen = (*chosen + if key == "ArrowUp" { cards.len() - 1 } else { 1 }) % cards.len();
                return Some(Intent::None);
            }
            "Enter" | " " => cards[*chosen],
            _ => {
                // Caps Lock matters only when there are more cards than small letters.
                let key = if cards.len() > 26 { key.to_owned() } else { key.to_ascii_lowercase() };
                lettered(cards).find(|(_, letter)| key.chars().eq([*letter]))?.0
            }
        };
        let mv = Move::Build(card, *to);
        *self = Hand::Empty;
        Some(Intent::Play(mv))
    }

    pub fn marks(&self, position: &Position) -> Marks {
        match self {
            Hand::Empty => Marks::default(),
            &Hand::Card(card) => {
                let goes_up = position.check(Move::Up(card)).is_ok();
                let held = run_from(position, if goes_up { card } else { head_for_tap(position, card) });
                Marks { held, targets: targets(position, card, placed_on), letters: Vec::new() }
            }
            &Hand::Pile(from) => {
                let top = position.top(from);
                let up =
                    top.filter(|&top| position.fits_foundation(top)).map(|top| Pile::Foundation(top.suit()));
                let columns = Column::ALL.into_iter().filter(|&to| !movers(position, from, to).is_empty());
                let held =
                    if matches!(from, Pile::Column(_)) { position.cards(from) } else { Vec::from_iter(top) };
                Marks { held, targets: columns.map(Pile::Column).chain(up).collect(), letters: Vec::new() }
            }
            Hand::Choosing { cards, to, chosen } => Marks {
                held: run_from(position, cards[*chosen]),
                targets: vec![Pile::Column(*to)],
                letters: lettered(cards).collect(),
            },
        }
    }

    /// What a screen reader is told when the hand has changed.
    pub fn spoken(&self, position: &Position) -> Option<String> {
        let marks = self.marks(position);
        let held = speech::run(&marks.held)?;
        Some(match self {
            Hand::Choosing { chosen, .. } => {
                format!("{held}: press {}, or Up or Down for another", marks.letters[*chosen].1)
            }
            _ => format!("{held} picked up. {}", speech::targets(&marks.targets)),
        })
    }
}

fn lettered(cards: &[Card]) -> impl Iterator<Item = (Card, char)> {
    cards.iter().copied().zip(('a'..='z').chain('A'..='Z'))
}

/// The cards of a pile that may move to the column.
fn movers(position: &Position, from: Pile, to: Column) -> Vec<Card> {
    position.cards(from).into_iter().filter(|&card| position.check(Move::Build(card, to)).is_ok()).collect()
}

/// The top card goes up if it can. Otherwise the longest run that builds moves, and last of all the top card.
fn best_spot_of_pile(position: &Position, from: Pile) -> Intent {
    let Some(top) = position.top(from) else { return Intent::None };
    let occupied = Column::ALL.into_iter().filter(|&to| !position.column(to).is_empty());
    let builders: Vec<Card> = occupied.flat_map(|to| movers(position, from, to)).collect();
    let longest = position.cards(from).into_iter().find(|card| builders.contains(card));
    best_spot(position, longest.filter(|_| !position.fits_foundation(top)).unwrap_or(top))
}
