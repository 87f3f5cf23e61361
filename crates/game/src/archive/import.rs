//! Merging an export file with what the player has. Nothing of theirs is lost unasked.

use std::collections::{HashMap, HashSet};

use super::Archive;
use crate::player::{KEPT_LINES, KeptLine};
use crate::record::merge;
use crate::{Game, GameId, Player, Record, Settings};

/// What an import did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Games that storage did not have, or that got further in the file.
    pub new_records: usize,
    /// How many of those storage had no room for. They last for this visit.
    pub unsaved_records: usize,
    pub game: Merged<Box<Game>>,
    pub settings: Merged<Settings>,
}

/// What the import did with the file's game, or with its settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merged<T> {
    /// The player's own is the same, or further on.
    NotNeeded,
    Taken,
    /// Taking it would replace something of the player's, so that is for them to say.
    Conflict(T),
}

impl Player {
    pub fn merge_archive(&mut self, archive: Archive) -> Imported {
        let Archive { settings, game, records, lines, progress, .. } = archive;
        self.refresh();
        let records = merge(records);
        let new_games = self.import_records(&records, &lines);
        self.add_progress(progress);
        let (game, settings) = (self.import_game(game), self.import_settings(settings));
        self.retry_refused_saves();
        let unsaved_records = new_games.intersection(&self.unsaved_games()).count();
        Imported { new_records: new_games.len(), unsaved_records, game, settings }
    }

    /// Replaces the current game with one from a file.
    pub fn resume(&mut self, game: Game) {
        self.refresh();
        if game.is_copy_of(self.game()) {
            self.keep_further_copy(game);
        } else {
            self.leave_game();
            self.game.value = game;
            self.save_game(false);
        }
    }

    fn unsaved_games(&self) -> HashSet<GameId> {
        self.log.unsaved().iter().map(|record| record.id).collect()
    }

    /// Logs what the file adds, and returns the games of [`Imported::new_records`].
    fn import_records(&mut self, records: &[Record], lines: &[KeptLine]) -> HashSet<GameId> {
        let own: HashMap<GameId, Record> = self.records().iter().map(|&record| (record.id, record)).collect();
        let unsaved = self.unsaved_games();
        let is_new = |record: &&Record| {
            let is_further = own.get(&record.id).is_none_or(|own| record.is_further_than(own));
            record.is_game() && (is_further || unsaved.contains(&record.id))
        };
        let new_games = records.iter().filter(is_new).map(|record| record.id).collect();
        let adds = |record: &Record| own.get(&record.id).is_none_or(|own| own.merged_with(*record) != *own);
        let additions: Vec<Record> = records.iter().copied().filter(adds).collect();
        if !additions.is_empty() {
            self.log.append(&self.store, &additions);
            self.import_lines(lines, &new_games);
        }
        new_games
    }

    fn import_lines(&mut self, lines: &[KeptLine], new_games: &HashSet<GameId>) {
        let log = self.records();
        self.lines.change(&self.store, |own| {
            // Later entries replace earlier ones: the moves come from where the record that stands came from.
            let of_new_games = lines.iter().filter(|line| new_games.contains(&line.id));
            let known: HashMap<GameId, &KeptLine> =
                lines.iter().chain(&*own).chain(of_new_games).map(|line| (line.id, line)).collect();
            let line_of = |record: &Record| known.get(&record.id).filter(|line| line.fits(record));
            let latest = log.iter().rev().filter_map(line_of).take(KEPT_LINES);
            let mut kept: Vec<KeptLine> = latest.map(|&line| line.clone()).collect();
            kept.reverse();
            *own = kept;
        });
    }

    fn import_game(&mut self, game: Game) -> Merged<Box<Game>> {
        if game.is_copy_of(self.game()) {
            return self.keep_further_copy(game);
        }
        let has_ended_since =
            self.log.entries(&self.store).of_game(game.id()).any(|record| game.is_ended_by(record));
        if !has_ended_since && self.leaving_cost().is_none() {
            self.resume(game);
            return Merged::Taken;
        }
        if game.used().help {
            self.log_help(game.line());
        }
        if !has_ended_since && game.is_under_way() {
            Merged::Conflict(Box::new(game))
        } else {
            Merged::NotNeeded
        }
    }

    fn keep_further_copy(&mut self, mut copy: Game) -> Merged<Box<Game>> {
        let is_further = copy.is_further_than(self.game());
        if is_further {
            std::mem::swap(&mut self.game.value, &mut copy);
        }
        self.game.value.merge_copy(&copy);
        self.save_game(false);
        if is_further { Merged::Taken } else { Merged::NotNeeded }
    }

    fn import_settings(&mut self, settings: Settings) -> Merged<Settings> {
        let own = *self.settings();
        let is_same = Settings { began_on_phone: own.began_on_phone, ..settings } == own;
        if is_same || settings.are_untouched() && own.are_untouched() {
            Merged::NotNeeded
        } else if own.are_untouched() {
            self.settings.change(&self.store, |own| *own = settings);
            Merged::Taken
        } else {
            Merged::Conflict(settings)
        }
    }
}
