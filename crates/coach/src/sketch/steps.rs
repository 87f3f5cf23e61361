//! The moves of a sketch. Turns of the stock are folded into the play that they lead to.

use arrayvec::ArrayVec;
use engine::{Column, Move, Position, Rules};

use super::Sketch;
use super::cards::{Code, Set, bit, decode, has, taken_by};

/// Room for every talon card to go to a space, and for far more other plays than can coincide.
pub type Steps = ArrayVec<Step, 80>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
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

impl Step {
    /// The engine's move for the play itself, after any turns.
    pub fn play_in(self, position: &Position) -> Move {
        let card = decode(self.card, position.base());
        match self.to {
            Target::Up => Move::Up(card),
            Target::Column(column) => Move::Build(card, Column::ALL[usize::from(column)]),
        }
    }

    /// The engine's moves: the turns, then the play unless auto-play makes it. None if the engine disagrees.
    pub fn spell(self, position: &Position) -> Option<Vec<Move>> {
        let (play, mut position, mut moves) = (self.play_in(position), position.clone(), Vec::new());
        while !position.is_up(play.card()?) {
            let mv = if position.check(play).is_ok() { play } else { Move::Turn };
            position.play(mv).ok()?;
            moves.push(mv);
            // The rest of this pass and one more show every card that turning can.
            if mv == play || moves.len() > 2 * (position.talon().len() + 2) {
                return (mv == play).then_some(moves);
            }
        }
        Some(moves)
    }
}

impl Sketch {
    /// Calls `meet` with the index of each card that turning puts on top of the waste, in order, until it
    /// returns false. A card may come twice.
    fn turn_through(&self, mut meet: impl FnMut(u8) -> bool) {
        let (len, draw) = (self.talon_len, self.mode.draw.cards() as u8);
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
        let end = if self.is_in_rhythm() { self.waste_len } else { len };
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
    pub fn steps(&self) -> Steps {
        let next_up = self.next_up();
        let takes = self.columns.map(|run| taken_by(run.top_set()));
        let taken = takes.iter().fold(0, |all, cards| all | cards);
        let space = self.columns.iter().position(|run| run.is_empty()).map(|column| column as u8);
        let mut steps = Steps::new();
        let mut offer = |card, from, up: bool, build: bool, space: Option<u8>| {
            if up && has(next_up, card) {
                steps.push(Step { card, from, to: Target::Up });
            }
            if build && has(taken, card) {
                for column in (0..4).filter(|&column| has(takes[usize::from(column)], card)) {
                    if !matches!(from, Source::Column { column: own, .. } if own == column) {
                        steps.push(Step { card, from, to: Target::Column(column) });
                    }
                }
            }
            if let Some(column) = space {
                steps.push(Step { card, from, to: Target::Column(column) });
            }
        };

        if let Some(card) = self.reserve_top {
            offer(card, Source::Reserve, true, true, None);
        }
        for (column, run) in (0..).zip(&self.columns).filter(|(_, run)| !run.is_empty()) {
            offer(run.top, Source::Column { column, cards: 1 }, true, false, None);
            offer(run.head, Source::Column { column, cards: run.len }, false, true, None);
            if self.mode.rules == Rules::Relaxed {
                for cards in (1..run.len).filter(|&depth| has(next_up, run.card(depth))) {
                    offer(run.card(cards - 1), Source::Column { column, cards }, false, true, space);
                }
            }
        }
        let unasked = if self.mode.autoplays_waste() { self.safe_up() } else { 0 };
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
        steps
    }

    pub fn played(&self, step: Step) -> Sketch {
        let mut next = *self;
        next.play(step);
        next
    }

    /// The sketch after playing the same card to the same place as `step`, if that can be done here.
    pub fn after_same_play(&self, step: &Step) -> Option<Sketch> {
        let same = self.steps().into_iter().find(|other| (other.card, other.to) == (step.card, step.to));
        same.filter(|_| !self.waits()).map(|step| self.played(step))
    }

    pub fn play(&mut self, step: Step) {
        let lifted = self.lift(step.card, step.from);
        match step.to {
            Target::Up => self.up |= bit(step.card),
            Target::Column(column) => self.columns[usize::from(column)].put(lifted),
        }
        self.settle();
    }
}
