//! The games played: their records, their moves, and the help that their deals have had.

use std::rc::Rc;

use engine::{Deal, Mode, format_moves, parse_moves};
use serde::{Deserialize, Serialize};

use crate::{Aids, Calendar, Cards, Choice, Game, GameId, Line, Origin, Player, Record, Standing};

/// How many of the latest games keep their moves.
pub(crate) const KEPT_LINES: usize = 200;

/// The moves of a recorded game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeptLine {
    pub id: GameId,
    pub moves: String,
}

impl KeptLine {
    pub fn replay(&self, record: &Record) -> Option<Line> {
        Line::replay(Cards::Deal(record.deal), record.mode, &parse_moves(&self.moves).ok()?).ok()
    }
}

impl Player {
    /// Every recorded game once, oldest first.
    pub fn records(&self) -> Rc<[Record]> {
        self.log.merged(&self.store, |&Record { deal, mode, origin, started, .. }| {
            self.origin_at(Choice { deal, mode, origin }, started)
        })
    }

    /// How many games count in the statistics, or a few more where logs have been merged.
    pub fn games_recorded(&self) -> usize {
        self.log.entries(&self.store, |record| !record.practice).len()
    }

    pub fn calendar(&self) -> Calendar {
        Calendar::new(&self.records(), self.device())
    }

    /// Adopts the moves that another tab has kept. They are too long to read before every action.
    pub fn catch_up_on_lines(&mut self) {
        self.lines.adopt(&self.store);
    }

    pub fn has_kept_line(&self, id: GameId) -> bool {
        self.lines.value.iter().any(|line| line.id == id)
    }

    pub fn kept_line(&self, record: &Record) -> Option<Line> {
        self.lines.value.iter().find(|line| line.id == record.id)?.replay(record)
    }

    /// Keeps the moves of the current game, which has just been recorded.
    pub(super) fn keep_line(&mut self, record: &Record) {
        let kept = KeptLine { id: record.id, moves: format_moves(self.game().furthest_line().played()) };
        self.catch_up_on_lines();
        // The game may have ended elsewhere too, and the moves must be those of the record that stands.
        let stands = || {
            let copies = self.log.entries(&self.store, |copy| copy.id == record.id);
            copies.iter().filter(|copy| copy.precedence() >= record.precedence()).count() == 1
        };
        if !self.has_kept_line(record.id) || stands() {
            self.lines.change(&self.store, |lines| {
                lines.retain(|line| line.id != record.id);
                lines.push(kept);
                lines.drain(..lines.len().saturating_sub(KEPT_LINES));
            });
        }
    }

    /// The coach has said something about this line. That sticks to its deal, in this game and in later ones.
    pub fn take_help(&mut self, line: &Line) {
        let game = self.game();
        let is_current =
            game.line().cards() == line.cards() && game.mode().canonical() == line.mode().canonical();
        if is_current && game.standing() == Standing::Open {
            self.change_game(Game::take_help);
        } else if let Some(deal) = line.deal() {
            self.note_help(deal, line.mode());
        }
    }

    /// Leaves a record that changes no statistic, unless the log already shows help with the deal.
    pub(super) fn note_help(&mut self, deal: Deal, mode: Mode) {
        if self.log.entries(&self.store, |record| record.had_help_with(deal, mode)).is_empty() {
            let note = Record {
                id: GameId(self.device().random()),
                started: self.device().now().min(Record::LATEST_START),
                utc_offset: None,
                deal,
                mode,
                origin: Origin::Link,
                won: false,
                time_ms: 0,
                moves: 0,
                cards_up: None,
                accuracy: None,
                used: Aids { help: true, ..Aids::default() },
                practice: true,
            };
            self.log.append(&self.store, &[note]);
        }
    }

    pub fn reset_statistics(&mut self) {
        self.log.clear(&self.store);
        self.lines.change(&self.store, Vec::clear);
    }
}
