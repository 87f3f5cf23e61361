//! A column in a few bytes.

use super::cards::{Code, Set, bit, mix};

/// A column. Its head fixes the rank and colour of every card on it, which leaves one bit for each suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Run {
    /// The top card's bit is the lowest.
    suits: u64,
    pub len: u8,
    /// The card at the bottom of the pile. Like `top`, it means nothing in an empty column.
    pub head: Code,
    pub top: Code,
}

impl Run {
    pub fn of(card: Code) -> Run {
        Run { suits: u64::from(card >> 1 & 1), len: 1, head: card, top: card }
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn top_set(&self) -> Set {
        Set::from(!self.is_empty()) << self.top
    }

    /// The card that has `depth` cards on it.
    pub fn card(&self, depth: u8) -> Code {
        (self.top / 4 + depth) % 13 * 4 + (self.suits >> depth & 1) as u8 * 2 + ((self.top ^ depth) & 1)
    }

    pub fn cards(&self) -> Set {
        (0..self.len).fold(0, |set, depth| set | bit(self.card(depth)))
    }

    pub fn put(&mut self, run: Run) {
        let head = if self.is_empty() { run.head } else { self.head };
        *self = Run { suits: self.suits << run.len | run.suits, len: self.len + run.len, head, top: run.top };
    }

    /// Lifts the top `len` cards.
    pub fn take(&mut self, len: u8) -> Run {
        let lifted =
            Run { suits: self.suits & ((1 << len) - 1), len, head: self.card(len - 1), top: self.top };
        *self = match self.len - len {
            0 => Run::default(),
            left => Run { suits: self.suits >> len, len: left, head: self.head, top: self.card(len) },
        };
        lifted
    }

    pub fn key(&self) -> u64 {
        mix(self.suits << 12 | u64::from(self.len) << 6 | u64::from(self.head))
    }
}
