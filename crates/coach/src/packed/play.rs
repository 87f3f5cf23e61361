//! A *play* is one card's move, together with the turns of the stock that lead to it.

use arrayvec::ArrayVec;
use engine::{Column, Move, Pile, Position};

use super::PackedPosition;
use super::cards::{Code, Set, bit, children, decode, encode, has};

/// Room for every talon card to go to a space, and for far more other plays than can coincide.
pub type Plays = ArrayVec<Play, 80>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub card: Code,
    pub from: Source,
    pub to: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Reserve,
    Column {
        column: u8,
        cards: u8,
    },
    /// An index into the waste and the stock together.
    Talon(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Up,
    Column(u8),
}

impl Play {
    /// The engine's move for the play itself, after any turns.
    pub fn engine_move(self, position: &Position) -> Move {
        let card = decode(self.card, position.base());
        match self.to {
            Target::Up => Move::Up(card),
            Target::Column(column) => Move::Build(card, Column::ALL[usize::from(column)]),
        }
    }

    /// The engine's moves: the turns, then the play unless auto-play makes it. None if the engine disagrees.
    pub fn engine_moves(self, position: &Position) -> Option<Vec<Move>> {
        let (last, mut position, mut moves) = (self.engine_move(position), position.clone(), Vec::new());
        while !position.is_up(last.card()?) {
            let mv = if position.check(last).is_ok() { last } else { Move::Turn };
            position.play(mv).ok()?;
            moves.push(mv);
            // The rest of this pass and one more show every card that turning can.
            if mv == last || moves.len() > 2 * (position.talon().len() + 2) {
                return (mv == last).then_some(moves);
            }
        }
        Some(moves)
    }
}

impl PackedPosition {
    /// Calls `meet` with the index of each card that turning puts on top of the waste, in order, until it
    /// returns false. A card may come twice.
    fn turn_through(&self, mut meet: impl FnMut(u8) -> bool) {
        let (len, draw) = (self.talon_len, self.variant.draw.cards() as u8);
        let mut place = if self.waste_len == 0 { draw } else { self.waste_len };
        while place < len {
            if !meet(place - 1) {
                return;
            }
            place += draw;
        }
        if len == 0 || !meet(len - 1) {
            return;
        }
        let end = if self.is_aligned() { self.waste_len } else { len };
        place = draw;
        while place < end && meet(place - 1) {
            place += draw;
        }
    }

    /// The talon cards that turning would show if none were taken.
    pub fn reachable(&self) -> Set {
        let mut reachable = 0;
        self.turn_through(|index| {
            reachable |= bit(self.talon[usize::from(index)]);
            true
        });
        reachable
    }

    /// The plays from the reserve, then from the columns, then from the talon in the order that turning
    /// comes to them. Only the first space is a target, and part of a column moves only to free a card that
    /// can go up.
    pub fn plays(&self) -> Plays {
        let next_up = self.next_up();
        let takes = self.columns.map(|run| children(run.top_set()));
        let taken = takes.iter().fold(0, |all, cards| all | cards);
        let space = self.columns.iter().position(|run| run.is_empty()).map(|column| column as u8);
        let mut plays = Plays::new();
        let mut offer = |card, from, up: bool, build: bool, space: Option<u8>| {
            if up && has(next_up, card) {
                plays.push(Play { card, from, to: Target::Up });
            }
            if build && has(taken, card) {
                for column in (0..4).filter(|&column| has(takes[usize::from(column)], card)) {
                    if !matches!(from, Source::Column { column: own, .. } if own == column) {
                        plays.push(Play { card, from, to: Target::Column(column) });
                    }
                }
            }
            if let Some(column) = space {
                plays.push(Play { card, from, to: Target::Column(column) });
            }
        };

        if let Some(card) = self.reserve_top {
            offer(card, Source::Reserve, true, true, None);
        }
        for (column, run) in (0..).zip(&self.columns).filter(|(_, run)| !run.is_empty()) {
            offer(run.top, Source::Column { column, cards: 1 }, true, false, None);
            offer(run.head, Source::Column { column, cards: run.len }, false, true, None);
            if self.variant.splits_columns {
                for cards in (1..run.len).filter(|&depth| has(next_up, run.card(depth))) {
                    offer(run.card(cards - 1), Source::Column { column, cards }, false, true, space);
                }
            }
        }
        let unasked = if self.variant.autoplays_waste() { self.safe_up() } else { 0 };
        let mut wanted = if space.is_some() { self.in_talon } else { next_up | taken };
        self.turn_through(|index| {
            let card = self.talon[usize::from(index)];
            let stays = !has(unasked, card);
            if has(wanted, card) {
                wanted &= !bit(card);
                offer(card, Source::Talon(index), true, stays, space.filter(|_| stays));
            }
            stays
        });
        plays
    }

    pub fn played(&self, play: Play) -> PackedPosition {
        let mut next = *self;
        next.play(play);
        next
    }

    /// The position after playing the same card to the same place as `play`, if that can be done here.
    pub fn after_same_play(&self, play: &Play) -> Option<PackedPosition> {
        let same = self.plays().into_iter().find(|other| (other.card, other.to) == (play.card, play.to));
        same.filter(|_| !self.awaits_reveal()).map(|play| self.played(play))
    }

    /// The position after any legal move, short of a reserve card that it turns up. `position` is this one unpacked.
    pub fn after_move(&self, position: &Position, mv: Move) -> PackedPosition {
        let (card, to) = match mv {
            Move::Turn => return self.turned(),
            Move::Up(card) => (card, Target::Up),
            Move::Build(card, column) => (card, Target::Column(column.index() as u8)),
        };
        let from = match position.pile_of(card) {
            Pile::Reserve => Source::Reserve,
            Pile::Column(column) => {
                let cards = position.column(column).iter().skip_while(|&&other| other != card).count();
                Source::Column { column: column.index() as u8, cards: cards as u8 }
            }
            _ => Source::Talon(self.waste_len - 1),
        };
        self.played(Play { card: encode(card, position.base()), from, to })
    }

    fn turned(&self) -> PackedPosition {
        let turned = self.talon_len.min(self.waste_len + self.variant.draw.cards() as u8);
        let mut next =
            PackedPosition { waste_len: if turned == self.waste_len { 0 } else { turned }, ..*self };
        next.settle();
        next
    }

    pub fn play(&mut self, play: Play) {
        let lifted = self.lift(play.card, play.from);
        match play.to {
            Target::Up => self.up |= bit(play.card),
            Target::Column(column) => self.columns[usize::from(column)].put(lifted),
        }
        self.settle();
    }
}
