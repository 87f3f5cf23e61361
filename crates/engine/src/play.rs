//! Making a move, with the refills and auto-plays that follow from it.

use crate::{Card, Column, Deck, IllegalMove, Mode, Move, Pile, Position};

/// Something that follows a move without being asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The top reserve card filled an empty column.
    Refill(Card, Column),
    /// A card went up from this pile.
    AutoPlay(Card, Pile),
}

/// The first illegal move of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({mv}) is illegal: {why}")]
pub struct IllegalLine {
    /// Counted from 1.
    pub number: usize,
    pub mv: Move,
    pub why: IllegalMove,
}

impl Position {
    /// [`Position::new`], telling `observe` what happens straight from the deal.
    pub fn deal_observed(deck: &Deck, mode: Mode, observe: impl FnMut(Event)) -> Position {
        let mut position = Position::lay_out(deck, mode, mode.rules.rule_set());
        position.settle(observe);
        position
    }

    /// Makes a move and all that follows from it. An illegal move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.play_observed(mv, |_| {})
    }

    /// [`Position::play`], telling `observe` of each refill and auto-play in order.
    pub fn play_observed(&mut self, mv: Move, observe: impl FnMut(Event)) -> Result<(), IllegalMove> {
        let from = self.check(mv)?;
        match mv {
            Move::Turn => self.turn(),
            Move::Up(card) => self.send_up(card, from),
            Move::Build(card, to) => self.build(card, from, to),
        }
        self.settle(observe);
        Ok(())
    }

    /// The position after a move.
    pub fn after(&self, mv: Move) -> Result<Position, IllegalMove> {
        let mut next = self.clone();
        next.play(mv).map(|()| next)
    }

    /// Plays a line, stopping before its first illegal move.
    pub fn play_all(&mut self, moves: &[Move]) -> Result<(), IllegalLine> {
        moves
            .iter()
            .zip(1..)
            .try_for_each(|(&mv, number)| self.play(mv).map_err(|why| IllegalLine { number, mv, why }))
    }

    fn turn(&mut self) {
        let talon_len = self.talon.len() as u8;
        if self.waste_len == talon_len {
            self.waste_len = 0;
            self.redeals_left = self.redeals_left.map(|left| left - 1);
        } else {
            self.waste_len = talon_len.min(self.waste_len + self.mode.draw.cards() as u8);
            self.unseen_stock = self.unseen_stock.min(talon_len - self.waste_len);
        }
    }

    fn send_up(&mut self, card: Card, from: Pile) {
        self.remove_top(from);
        self.foundations[card.suit().index()] += 1;
    }

    fn build(&mut self, card: Card, from: Pile, to: Column) {
        let landing = self.column(to).len();
        while let Some(top) = self.top(from) {
            self.remove_top(from);
            self.columns[to.index()].push(top);
            if top == card {
                break;
            }
        }
        self.columns[to.index()][landing..].reverse();
    }

    fn remove_top(&mut self, from: Pile) {
        match from {
            Pile::Reserve => _ = self.reserve.pop(),
            Pile::Column(column) => _ = self.columns[column.index()].pop(),
            Pile::Waste => {
                self.waste_len -= 1;
                self.talon.remove(self.waste_len.into());
            }
            Pile::Stock | Pile::Foundation(_) => unreachable!("no card is played from there"),
        }
    }

    pub(crate) fn settle(&mut self, mut observe: impl FnMut(Event)) {
        loop {
            for column in self.columns() {
                if self.column(column).is_empty()
                    && self.rule_set.refills
                    && let Some(card) = self.reserve.pop()
                {
                    self.columns[column.index()].push(card);
                    observe(Event::Refill(card, column));
                }
            }
            let Some((card, from)) = self.next_autoplay() else { return };
            self.send_up(card, from);
            observe(Event::AutoPlay(card, from));
        }
    }

    fn next_autoplay(&self) -> Option<(Card, Pile)> {
        if !self.mode.autoplay.is_on() {
            return None;
        }
        Position::sources().filter_map(|pile| Some((self.top(pile)?, pile))).find(
            |&(card, pile)| match pile {
                Pile::Reserve => self.fits_foundation(card),
                Pile::Waste => self.mode.autoplays_waste() && self.is_safe_up(card),
                _ => self.is_safe_up(card),
            },
        )
    }
}
