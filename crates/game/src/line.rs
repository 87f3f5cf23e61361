//! A deal and its moves, with a cursor for Undo and Redo.

use std::{fmt::Write, ops::Range};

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
    /// How many cards lay on the one that moved, and went with it.
    pub carried: usize,
    /// The cards that a turn of the stock showed, in the order turned.
    pub turned: Vec<Card>,
    pub events: Vec<Event>,
}

/// Any position is fewer than this many moves from one that a line keeps.
const MOVES_PER_CHECKPOINT: usize = 16;

/// Legal moves from a deal. Those past the cursor have been undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    cards: Cards,
    moves: Vec<Move>,
    /// `moves` as text, kept in step with them, because a game is saved whole at every move.
    notation: String,
    /// The runs of moves that were each made by one gesture, in order. Any other move is a gesture by itself.
    gestures: Vec<Range<usize>>,
    /// The position after 0, 16, 32 … moves. With these, Undo never replays the game, and a copy stays small.
    checkpoints: Vec<Position>,
    cursor: usize,
    /// The position at the cursor.
    position: Position,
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
        let position = Position::new(&cards.deck(), mode);
        Line {
            cards,
            moves: Vec::new(),
            notation: String::new(),
            gestures: Vec::new(),
            checkpoints: vec![position.clone()],
            cursor: 0,
            position,
        }
    }

    /// The line with these moves played, each checked as a player's would be.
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
        &self.position
    }

    /// The position before any move.
    pub fn dealt(&self) -> &Position {
        &self.checkpoints[0]
    }

    /// The moves up to the cursor.
    pub fn played(&self) -> &[Move] {
        &self.moves[..self.cursor]
    }

    /// The moves played, and then those that Redo would bring back.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// [`Line::moves`] in notation.
    pub(crate) fn notation(&self) -> &str {
        self.notation.trim_start()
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
        self.position.play(mv)?;
        self.drop_undone();
        self.moves.push(mv);
        _ = write!(self.notation, " {mv}");
        self.cursor += 1;
        if self.cursor.is_multiple_of(MOVES_PER_CHECKPOINT) {
            self.checkpoints.push(self.position.clone());
        }
        Ok(())
    }

    /// Makes the last `count` moves played one gesture, unless some of them are in one already.
    pub fn join_last(&mut self, count: usize) {
        let start = self.cursor.saturating_sub(count);
        if count > 1 && self.gestures.last().is_none_or(|last| last.end <= start) {
            self.gestures.push(start..self.cursor);
        }
    }

    pub(crate) fn gestures(&self) -> &[Range<usize>] {
        &self.gestures
    }

    /// Where Undo goes.
    pub fn before_gesture(&self) -> usize {
        let last = self.cursor.saturating_sub(1);
        self.gesture_of(last).map_or(last, |gesture| gesture.start)
    }

    /// Where Redo goes.
    pub fn after_gesture(&self) -> usize {
        self.gesture_of(self.cursor).map_or(self.moves.len().min(self.cursor + 1), |gesture| gesture.end)
    }

    fn gesture_of(&self, index: usize) -> Option<&Range<usize>> {
        self.gestures.iter().rfind(|gesture| gesture.contains(&index))
    }

    /// Moves the cursor, no further than the last move.
    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves.len());
        self.position = self.position_after(self.cursor);
    }

    pub fn drop_undone(&mut self) {
        for _ in self.moves.drain(self.cursor..) {
            self.notation.truncate(self.notation.rfind(' ').unwrap_or(0));
        }
        while let Some(cut) = self.gestures.pop_if(|gesture| gesture.end > self.cursor) {
            self.join_last(self.cursor.saturating_sub(cut.start));
        }
        self.checkpoints.truncate(self.cursor / MOVES_PER_CHECKPOINT + 1);
    }

    /// The move that Redo would bring back.
    pub fn next_move(&self) -> Option<Move> {
        self.moves.get(self.cursor).copied()
    }

    /// The move just before the cursor.
    pub fn last_played(&self) -> Option<Played> {
        let mv = *self.played().last()?;
        let mut position = self.position_after(self.cursor - 1);
        let packet = if mv == Move::Turn { self.mode().draw.cards() } else { 0 };
        let turned = position.stock().iter().take(packet).copied().collect();
        let from = position.check(mv).ok()?;
        let carried =
            mv.card().and_then(|card| position.cards(from).iter().rev().position(|&other| other == card));
        let mut played = Played { mv, from, carried: carried.unwrap_or(0), turned, events: Vec::new() };
        position.play_observed(mv, |event| played.events.push(event)).ok()?;
        Some(played)
    }

    fn position_after(&self, moves: usize) -> Position {
        let checkpoint = moves / MOVES_PER_CHECKPOINT;
        let mut position = self.checkpoints[checkpoint].clone();
        let since = &self.moves[checkpoint * MOVES_PER_CHECKPOINT..moves];
        position.play_all(since).expect("a line holds only legal moves");
        position
    }
}
