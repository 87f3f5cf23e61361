//! One game that has been played on two devices.

use super::{Game, Standing};
use crate::{Line, Record};

impl Game {
    pub fn is_copy_of(&self, other: &Game) -> bool {
        (self.id, self.line().cards(), self.mode()) == (other.id, other.line().cards(), other.mode())
    }

    /// Whether every move that Undo and Redo can reach in the copy can be reached in this game too.
    pub(crate) fn continues(&self, copy: &Game) -> bool {
        copy.lines_in_reach().all(|its| self.lines_in_reach().any(|own| own.moves().starts_with(its.moves())))
    }

    fn lines_in_reach(&self) -> impl Iterator<Item = &Line> {
        [&self.current].into_iter().chain(&self.before_restart).map(|attempt| &attempt.line)
    }

    /// Decides between copies that each continue the other.
    pub(crate) fn is_later_than(&self, copy: &Game) -> bool {
        let extent =
            |game: &Game| (game.standing == Standing::Won, game.moves_made, game.before_restart.is_some());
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

    /// Takes over what the player has seen and done in another copy, and whether it was given up.
    pub(crate) fn learn_from(&mut self, copy: &Game) {
        self.had_answer |= copy.had_answer;
        self.add_losing_lines_of(copy);
        if self.standing == Standing::Open {
            self.challenge = self.challenge.take().or_else(|| copy.challenge.clone());
            self.used_undo |= copy.used_undo;
            self.had_second_look |= copy.used().second_look;
            self.practice |= copy.practice && self.stakes().is_some();
            if copy.standing == Standing::Lost {
                self.standing = Standing::Lost;
            }
        }
    }

    /// Takes the place of another copy, whose furthest attempt it keeps.
    pub(crate) fn absorb(&mut self, copy: &Game) {
        self.learn_from(copy);
        let is_short_of_copy = copy.furthest_attempt().reach() > self.furthest_attempt().reach();
        if self.standing == Standing::Open && copy.standing == Standing::Open && is_short_of_copy {
            self.furthest = Some(copy.furthest_attempt().clone());
            // A loss would be recorded with those moves.
            if copy.had_help && !self.had_help {
                (self.had_help, self.unaided) = (true, copy.unaided.clone());
            }
        }
    }
}
