//! The moves that the solver has proved to lose a game. They outlast Undo and Restart, so that no hint forgets one.

use engine::{Move, parse_moves};

use super::Game;
use crate::Line;

/// A game is saved whole at every move, so only this many are kept: the latest.
const MOST_LOSING_LINES: usize = 24;

impl Game {
    /// Notes that the move which Redo would bring back is proved to lose.
    pub fn mark_next_move_as_losing(&mut self) {
        let mut line = self.line().clone();
        if line.can_redo() {
            line.seek(line.cursor() + 1);
            line.drop_undone();
            self.losing_lines.retain(|known| known.moves() != line.moves());
            self.losing_lines.push(line);
            self.losing_lines.drain(..self.losing_lines.len().saturating_sub(MOST_LOSING_LINES));
        }
    }

    /// Takes over those that only another copy of the game knows, as far as there is room.
    pub(super) fn add_losing_lines_of(&mut self, copy: &Game) {
        for line in copy.losing_lines.iter().rev() {
            let is_known = self.losing_lines().any(|known| known == line.moves());
            if !is_known && self.losing_lines.len() < MOST_LOSING_LINES {
                self.losing_lines.insert(0, line.clone());
            }
        }
    }

    /// The moves from the deal to each losing move, and that move.
    pub fn losing_lines(&self) -> impl DoubleEndedIterator<Item = &[Move]> {
        self.losing_lines.iter().map(Line::moves)
    }

    /// The latest move that is proved to lose from just this point of the game.
    pub fn losing_move(&self) -> Option<Move> {
        let mut lines = self.losing_lines().filter_map(<[_]>::split_last);
        lines.rfind(|&(_, before)| before == self.line().played()).map(|(&mv, _)| mv)
    }
}

/// Reads stored lines of the same deal as `line`.
pub(super) fn replay(stored: &[String], line: &Line) -> Result<Vec<Line>, String> {
    let replay = |moves: &String| {
        let moves = parse_moves(moves).map_err(|error| error.to_string())?;
        Line::replay(line.cards().clone(), line.mode(), &moves).map_err(|error| error.to_string())
    };
    stored.iter().map(replay).collect()
}
