//! The games played: their records and their moves.

use std::rc::Rc;

use engine::{format_moves, parse_moves};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::merge::merge_copies;
use crate::summary::Summary;
use crate::{Bests, Calendar, Cards, Choice, FirstTries, GameId, Line, Origin, Player, Record};

/// How many of the latest games keep their moves.
pub const KEPT_LINES: usize = 200;

/// The moves of a recorded game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeptLine {
    pub id: GameId,
    pub moves: String,
}

/// What the log holds about the current game and its deal.
#[derive(Default)]
pub(crate) struct Past {
    /// The game's own record, if it has ended here or on another device.
    pub own_record: Option<Record>,
    /// Another game of this deal and mode is in the statistics.
    pub is_counted_as_another_game: bool,
    pub had_help: bool,
    /// Another game of this deal has been played, in any mode of its game.
    pub was_played: bool,
}

impl KeptLine {
    /// Whether these are the record's moves. They are not if the game also ended another way on another device.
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
        self.summary().records.clone()
    }

    /// The same as it is stored, before one game of each deal and mode is chosen to count.
    pub(crate) fn stored_records(&self) -> Vec<Record> {
        let log = self.log.entries(&self.store);
        merge_copies(log.all().map(|record| Record { origin: self.origin_of(record), ..*record }))
    }

    fn summary(&self) -> Rc<Summary> {
        self.log.summary(&self.store, |record| self.origin_of(record))
    }

    fn origin_of(&self, &Record { deal, mode, origin, started, .. }: &Record) -> Origin {
        self.origin_at(Choice { deal, mode, origin }, started)
    }

    /// Whether games of at least this many deals count in the statistics. It looks no further than it must.
    pub fn has_played(&self, deals: usize) -> bool {
        let (log, mut seen) = (self.log.entries(&self.store), FxHashSet::default());
        let played = log
            .all()
            .filter(|record| !record.practice && seen.insert((record.deal, record.mode.canonical())));
        played.take(deals).count() == deals
    }

    pub fn has_won(&self) -> bool {
        self.log.entries(&self.store).has_win()
    }

    /// The personal bests that the current game's record set.
    pub fn bests_set(&self) -> Bests {
        self.summary().bests_set_by(self.game().id(), self.game().mode())
    }

    /// Reads some more pages of the log before they are needed. Returns true once all are read.
    pub fn read_log_ahead(&self) -> bool {
        self.log.read_ahead(&self.store)
    }

    /// The profit of every recorded game with stakes, less the price of one that is under way.
    pub fn bankroll(&self) -> i64 {
        let paid_for =
            self.game().stakes().filter(|_| self.game().is_started() && self.past().own_record.is_none());
        self.summary().profit() - paid_for.map_or(0, |stakes| stakes.deck.into())
    }

    pub fn calendar(&self) -> Calendar {
        let under_way = self.game().record_so_far().filter(|_| self.game().is_under_way());
        let under_way = under_way.map(|record| Record { origin: self.origin(), ..record });
        Calendar::new(&self.records(), under_way, self.device())
    }

    /// Reads the kept lines, which another tab may have changed. They are too long to read before every action.
    pub fn refresh_kept_lines(&mut self) {
        self.lines.refresh(&self.store);
        let (log, kept) = (self.records(), FxHashSet::from_iter(self.lines.value.iter().map(|line| line.id)));
        let of_kept = log.iter().filter(|record| kept.contains(&record.id));
        let records = FxHashMap::from_iter(of_kept.map(|record| (record.id, record)));
        self.lines.value.retain(|line| records.get(&line.id).is_none_or(|record| line.fits(record)));
    }

    pub fn has_kept_line(&self, id: GameId) -> bool {
        self.lines.value.iter().any(|line| line.id == id)
    }

    pub fn kept_line(&self, record: &Record) -> Option<Line> {
        self.lines.value.iter().find(|line| line.fits(record))?.replay(record)
    }

    /// What the log holds about the current game and its deal.
    pub(crate) fn past(&self) -> Past {
        let (id, mode) = (self.game().id(), self.game().mode());
        let Some(deal) = self.game().line().deal() else { return Past::default() };
        let log = self.log.entries(&self.store);
        let entries = Vec::from_iter(log.of_deal(deal));
        let counted = || entries.iter().filter(|record| !record.practice && record.is_of(deal, mode));
        Past {
            own_record: log.of_game(id).copied().reduce(Record::merged_with),
            is_counted_as_another_game: counted().count() > 0 && counted().all(|record| record.id != id),
            was_played: entries
                .iter()
                .any(|record| record.id != id && record.is_game() && record.is_of_any_mode(deal, mode)),
            had_help: entries.iter().any(|record| record.had_help_with(deal, mode)),
        }
    }

    /// Logs the current game, which has just ended. Returns its record, unless an earlier one of it got further.
    pub(super) fn record_result(&mut self) -> Option<Record> {
        let earlier = self.past().own_record;
        let record = self.game().record().filter(Record::is_worth_logging)?;
        let merged = earlier.map_or(record, |earlier| earlier.merged_with(record));
        if earlier != Some(merged) {
            self.log.append(&self.store, &[record]);
        }
        ((merged.won, merged.moves) == (record.won, record.moves)).then_some(record)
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

    /// Sets the accuracy of the game's record with this many moves, unless it has one.
    pub fn set_accuracy(&mut self, id: GameId, moves: usize, accuracy: u8) {
        let mut copies = Vec::from_iter(self.log.entries(&self.store).of_game(id).copied());
        copies.retain(|record| record.moves as usize == moves);
        if let Some(&record) = copies.last().filter(|_| copies.iter().all(|copy| copy.accuracy.is_none())) {
            self.log.amend(&self.store, &record, Record { accuracy: Some(accuracy), ..record });
        }
    }

    /// Whether any damaged text has been set aside.
    pub fn has_unread(&self) -> bool {
        !self.store.unread_names().is_empty()
    }

    /// Also removes the puzzle rating, the mistakes, the answers to challenges, and the damaged text that was set aside.
    pub fn reset_statistics(&mut self) {
        self.log.clear(&self.store);
        self.store.remove_unread();
        self.lines.change(&self.store, Vec::clear);
        self.forget_mistakes();
        self.answers.change(&self.store, Vec::clear);
        if !self.progress().first_tries.is_empty() {
            self.progress.change(&self.store, |progress| progress.first_tries = FirstTries::default());
        }
        self.retry_refused_saves();
    }
}
