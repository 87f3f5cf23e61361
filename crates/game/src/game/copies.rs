//! One game that has been played on two devices.

use super::{Game, Standing};
use crate::Record;

impl Game {
    pub(crate) fn is_copy_of(&self, other: &Game) -> bool {
        (self.id, self.line().cards(), self.mode()) == (other.id, other.line().cards(), other.mode())
    }

    pub(crate) fn is_further_than(&self, copy: &Game) -> bool {
        let extent = |game: &Game| (game.standing == Standing::Won, game.moves_made);
        extent(self) > extent(copy)
    }

    /// Whether the record is of this game, and ended it no earlier than where this copy stands.
    pub(crate) fn is_ended_by(&self, record: &Record) -> bool {
        let reached = match record.cards_up {
            Some(cards_up) => (cards_up, record.moves as usize) >= self.furthest_attempt().reach(),
            // Version 1 recorded the moves on the table.
            None => record.moves as usize >= self.line().cursor(),
        };
        record.id == self.id && self.standing == Standing::Open && (record.won || reached)
    }

    /// Takes over from another copy its use of Undo and help, its furthest attempt, and whether it was given up.
    pub(crate) fn merge_copy(&mut self, copy: &Game) {
        if self.standing != Standing::Open {
            return;
        }
        self.used_undo |= copy.used_undo;
        self.practice |= copy.practice && self.stakes().is_some();
        self.had_second_look |= copy.used().second_look;
        self.had_help |= copy.had_help;
        if copy.standing == Standing::Lost {
            self.standing = Standing::Lost;
        } else if copy.furthest_attempt().reach() > self.furthest_attempt().reach() {
            self.furthest = Some(copy.furthest_attempt().clone());
        }
    }
}
