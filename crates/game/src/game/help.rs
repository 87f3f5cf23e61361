//! An answer from the coach becomes help with the next move.

use super::{Game, Standing};
use crate::Line;

impl Game {
    pub(crate) fn note_answer(&mut self) {
        self.had_answer = true;
    }

    /// Called before each move. Nothing changes a win.
    pub(super) fn begin_any_help(&mut self) {
        if self.had_answer && !self.had_help && self.standing != Standing::Won {
            self.had_help = true;
            self.unaided = Some(self.furthest_attempt().clone());
        }
    }

    /// How many of the current line's first moves are known to have been made before any help.
    pub fn unaided_moves(&self) -> usize {
        let own = self.line().moves();
        let unaided = self.unaided.as_ref().map_or(&[][..], |attempt| attempt.line.played());
        if self.had_help {
            own.iter().zip(unaided).take_while(|(one, other)| one == other).count()
        } else {
            own.len()
        }
    }

    /// The line to rate, and how many of its moves were made before any help. None if that is not known.
    pub(crate) fn unaided_play(&self) -> Option<(&Line, usize)> {
        let recorded = self.furthest_line();
        let unaided = if self.had_help { &self.unaided.as_ref()?.line } else { recorded };
        // The recorded line also shows how the game ended, so it serves unless the player went back after the help.
        let line = if recorded.played().starts_with(unaided.played()) { recorded } else { unaided };
        Some((line, unaided.cursor()))
    }
}
