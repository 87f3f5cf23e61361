//! The games played: their records and their moves.

use std::{collections::HashMap, rc::Rc};

use engine::{format_moves, parse_moves};
use serde::{Deserialize, Serialize};

use crate::{Calendar, Cards, Choice, GameId, Line, Player, Record};

/// How many of the latest games keep their moves.
pub const KEPT_LINES: usize = 200;

/// The moves of a recorded game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeptLine {
    pub id: GameId,
    pub moves: String,
}

impl KeptLine {
    /// False if the record is of another ending of the game, which came without its moves.
    pub fn fits(&self, record: &Record) -> bool {
        self.id == record.id
            && parse_moves(&self.moves).is_ok_and(|moves| moves.len() == record.moves as usize)
    }

    pub fn replay(&self, record: &Record) -> Option<Line> {
        Line::replay(Cards::Deal(record.deal), record.mode, &parse_moves(&self.moves).ok()?).ok()
    }
}

impl Player {
    pub fn record(&self, id: GameId) -> Option<Record> {
        self.records().iter().rfind(|record| record.id == id).copied()
    }

    /// Every recorded game once, oldest first.
    pub fn records(&self) -> Rc<[Record]> {
        self.log.merged(&self.store, |&Record { deal, mode, origin, started, .. }| {
            self.origin_at(Choice { deal, mode, origin }, started)
        })
    }

    /// How many games count in the statistics.
    pub fn games_recorded(&self) -> usize {
        self.records().iter().filter(|record| !record.practice).count()
    }

    /// Reads a few pages of the log, so that it is at hand when it is needed. Says whether that was all of it.
    pub fn read_log_ahead(&self) -> bool {
        self.log.read_ahead(&self.store)
    }

    /// The profit of every recorded game with stakes, less the price of one that is under way.
    pub fn bankroll(&self) -> i64 {
        let paid_for =
            self.game().stakes().filter(|_| self.game().is_started() && self.own_record().is_none());
        let recorded: i64 = self.records().iter().filter_map(Record::profit).map(i64::from).sum();
        recorded - paid_for.map_or(0, |stakes| stakes.deck.into())
    }

    pub fn calendar(&self) -> Calendar {
        Calendar::new(&self.records(), self.device())
    }

    /// Adopts the moves that another tab has kept. They are too long to read before every action.
    pub fn catch_up_on_lines(&mut self) {
        self.lines.adopt(&self.store);
        let log = self.records();
        let records: HashMap<GameId, &Record> = log.iter().map(|record| (record.id, record)).collect();
        self.lines.value.retain(|line| records.get(&line.id).is_none_or(|record| line.fits(record)));
    }

    pub fn has_kept_line(&self, id: GameId) -> bool {
        self.lines.value.iter().any(|line| line.id == id)
    }

    pub fn kept_line(&self, record: &Record) -> Option<Line> {
        self.lines.value.iter().find(|line| line.fits(record))?.replay(record)
    }

    /// Whether the current game's deal and mode count through another game's record.
    pub(super) fn is_counted_as_another_game(&self) -> bool {
        let game = self.game();
        let Some(deal) = game.line().deal() else { return false };
        let counted =
            self.log.entries(&self.store, |record| !record.practice && record.is_of(deal, game.mode()));
        !counted.is_empty() && counted.iter().all(|record| record.id != game.id())
    }

    /// The current game's record, if it has one from here or elsewhere.
    pub(super) fn own_record(&self) -> Option<Record> {
        let copies = self.log.entries(&self.store, |record| record.id == self.game().id());
        copies.into_iter().reduce(Record::merged_with)
    }

    /// Logs the current game, which has just ended. Gives its record, unless that of a copy stands instead.
    pub(super) fn record_result(&mut self) -> Option<Record> {
        // An import or another tab may have added to the log since the deal.
        self.game.value.practice |= self.is_counted_as_another_game();
        self.game.value.had_help |= self.has_had_help(self.game().line().deal()?, self.game().mode());
        let record = self.game().record().filter(Record::is_kept)?;
        let earlier = self.own_record();
        if earlier.is_none_or(|earlier| earlier.merged_with(record) != earlier) {
            self.log.append(&self.store, &[record]);
        }
        let is_same = |earlier: &Record| (earlier.won, earlier.moves) == (record.won, record.moves);
        earlier.is_none_or(|earlier| record.is_further_than(&earlier) || is_same(&earlier)).then_some(record)
    }

    /// Keeps the moves of the current game, which has just been recorded.
    pub(super) fn keep_line(&mut self, record: &Record) {
        let kept = KeptLine { id: record.id, moves: format_moves(self.game().furthest_line().played()) };
        self.lines.change(&self.store, |lines| {
            lines.retain(|line| line.id != record.id);
            lines.push(kept);
            lines.drain(..lines.len().saturating_sub(KEPT_LINES));
        });
    }

    /// The games that this tab has recorded since the last call, each with the line that its record is of.
    pub fn take_just_recorded(&mut self) -> Vec<(GameId, Line)> {
        std::mem::take(&mut self.just_recorded)
    }

    /// Gives a recorded game the accuracy of its line of so many moves, unless it has one.
    pub fn note_accuracy(&mut self, id: GameId, moves: usize, accuracy: u8) {
        let copies =
            self.log.entries(&self.store, |record| record.id == id && record.moves as usize == moves);
        if let Some(&record) = copies.last().filter(|_| copies.iter().all(|copy| copy.accuracy.is_none())) {
            self.log.amend(&self.store, &record, Record { accuracy: Some(accuracy), ..record });
        }
    }

    pub fn reset_statistics(&mut self) {
        self.log.clear(&self.store);
        self.lines.change(&self.store, Vec::clear);
        self.save_what_was_refused();
    }
}
