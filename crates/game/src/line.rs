//! A deal and its moves, with a cursor for Undo and Redo.

use engine::{Card, Deal, Deck, Event, IllegalLine, IllegalMove, Mode, Move, Pile, Position};

/// What a game is dealt from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cards {
    Deal(Deal),
    /// One that has no number, as from a real table.
    Deck(Deck),
}

/// One move and what followed from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub mv: Move,
    pub from: Pile,
    /// The cards that a turn of the stock showed, in the order turned.
    pub turned: Vec<Card>,
    pub events: Vec<Event>,
}

/// Legal moves from a deal. Those past the cursor have been undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    cards: Cards,
    moves: Vec<Move>,
    /// The position after each number of moves, so that no Undo costs a replay.
    positions: Vec<Position>,
    cursor: usize,
}

impl Cards {
    pub fn deck(&self) -> Deck {
        match self {
            Cards::Deal(deal) => deal.deck(),
            Cards::Deck(deck) => deck.clone(),
        }
    }
}

impl Line {
    pub fn new(cards: Cards, mode: Mode) -> Line {
        let dealt = Position::new(&cards.deck(), mode);
        Line { cards, moves: Vec::new(), positions: vec![dealt], cursor: 0 }
    }

    /// The line with these moves played, by the path that play takes.
    pub fn replay(cards: Cards, mode: Mode, moves: &[Move]) -> Result<Line, IllegalLine> {
        let mut line = Line::new(cards, mode);
        for (&mv, number) in moves.iter().zip(1..) {
            line.play(mv).map_err(|why| IllegalLine { number, mv, why })?;
        }
        Ok(line)
    }

    pub fn cards(&self) -> &Cards {
        &self.cards
    }

    pub fn deal(&self) -> Option<Deal> {
        match self.cards {
            Cards::Deal(deal) => Some(deal),
            Cards::Deck(_) => None,
        }
    }

    pub fn mode(&self) -> Mode {
        self.position().mode()
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.cursor]
    }

    /// The position before any move.
    pub fn dealt(&self) -> &Position {
        &self.positions[0]
    }

    /// The moves up to the cursor.
    pub fn played(&self) -> &[Move] {
        &self.moves[..self.cursor]
    }

    /// The moves played, and then those that Redo would bring back.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// Plays at the cursor, dropping the moves that had been undone.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let next = self.position().after(mv)?;
        self.drop_undone();
        self.moves.push(mv);
        self.positions.push(next);
        self.cursor += 1;
        Ok(())
    }

    /// Moves the cursor, no further than the last move.
    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves.len());
    }

    pub fn drop_undone(&mut self) {
        self.moves.truncate(self.cursor);
        self.positions.truncate(self.cursor + 1);
    }

    /// The move that Redo would bring back.
    pub fn next_move(&self) -> Option<Move> {
        self.moves.get(self.cursor).copied()
    }

    /// The move just before the cursor.
    pub fn last_played(&self) -> Option<Played> {
        let mv = *self.played().last()?;
        let mut position = self.positions[self.cursor - 1].clone();
        let packet = if mv == Move::Turn { self.mode().draw.cards() } else { 0 };
        let turned = position.stock().iter().take(packet).copied().collect();
        let mut played = Played { mv, from: position.check(mv).ok()?, turned, events: Vec::new() };
        position.play_observed(mv, |event| played.events.push(event)).ok()?;
        Some(played)
    }
}
