//! A deal and its moves, with a cursor for Undo and Redo.

use engine::{Deal, Event, IllegalLine, IllegalMove, Mode, Move, Pile, Position};

/// One move and what followed from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub mv: Move,
    pub from: Pile,
    pub events: Vec<Event>,
}

/// Legal moves from a deal. Those past the cursor have been undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    deal: Deal,
    moves: Vec<Move>,
    /// The position after each number of moves, so that no step back costs a replay.
    positions: Vec<Position>,
    cursor: usize,
}

impl Line {
    pub fn new(deal: Deal, mode: Mode) -> Line {
        Line { deal, moves: Vec::new(), positions: vec![Position::new(&deal.deck(), mode)], cursor: 0 }
    }

    /// The line with these moves played, by the path that play takes.
    pub fn replay(deal: Deal, mode: Mode, moves: &[Move]) -> Result<Line, IllegalLine> {
        let mut line = Line::new(deal, mode);
        for (&mv, number) in moves.iter().zip(1..) {
            line.play(mv).map_err(|why| IllegalLine { number, mv, why })?;
        }
        Ok(line)
    }

    pub fn deal(&self) -> Deal {
        self.deal
    }

    pub fn mode(&self) -> Mode {
        self.position().mode()
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.cursor]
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

    /// The move just before the cursor.
    pub fn last_step(&self) -> Option<Step> {
        let mv = *self.played().last()?;
        let mut position = self.positions[self.cursor - 1].clone();
        let mut step = Step { mv, from: position.check(mv).ok()?, events: Vec::new() };
        position.play_observed(mv, |event| step.events.push(event)).ok()?;
        Some(step)
    }
}
