//! Merging an export file with what the player has. Nothing of theirs is lost unasked.

use std::collections::HashMap;

use super::{Archive, ImportError};
use crate::player::{KEPT_LINES, KeptLine};
use crate::record::merge;
use crate::{Game, GameId, Player, Record, Settings, Standing};

/// What an import did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Games that were new, or that got further in the file.
    pub new_records: usize,
    /// How many of those storage had no room for. They last for this visit.
    pub unsaved_records: usize,
    pub game: Merged<Box<Game>>,
    pub settings: Merged<Settings>,
}

/// What became of a part of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merged<T> {
    /// The player's own is the same, or further on.
    NotNeeded,
    Taken,
    /// Taking it would replace something of the player's, so that is for them to say.
    Conflict(T),
}

impl Player {
    /// Checks the whole file before it changes anything.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let Archive { settings, game, records, lines, progress, .. } = Archive::read(text)?;
        self.catch_up();
        let new = self.import_records(records, &lines);
        let unsaved_records = self.log.unsaved().len().min(new);
        self.add_progress(progress);
        let (game, settings) = (self.import_game(game), self.import_settings(settings));
        Ok(Imported { new_records: new, unsaved_records, game, settings })
    }

    /// Leaves the current game for one from a file.
    pub fn resume(&mut self, game: Game) {
        self.leave_game();
        self.put_on_table(game);
    }

    /// Logs what the file adds, and says how many games that is.
    fn import_records(&mut self, records: Vec<Record>, lines: &[KeptLine]) -> usize {
        let own: HashMap<GameId, Record> = self.records().iter().map(|&record| (record.id, record)).collect();
        let mut new = merge(records);
        new.retain(|record| own.get(&record.id).is_none_or(|own| record.precedence() > own.precedence()));
        if new.is_empty() {
            return 0;
        }
        self.log.append(&self.store, &new);
        let merged = self.records();
        self.lines.change(&self.store, |own_lines| {
            // A win that replaces a loss must not keep the loss's moves.
            own_lines.retain(|line| new.iter().all(|record| record.id != line.id));
            let known: HashMap<GameId, &KeptLine> =
                lines.iter().chain(&*own_lines).map(|line| (line.id, line)).collect();
            let latest = merged.iter().rev().filter_map(|record| known.get(&record.id)).take(KEPT_LINES);
            let mut kept: Vec<KeptLine> = latest.map(|&line| line.clone()).collect();
            kept.reverse();
            *own_lines = kept;
        });
        new.len()
    }

    fn import_game(&mut self, mut game: Game) -> Merged<Box<Game>> {
        if game.id() == self.game().id() {
            if game.extent() <= self.game().extent() {
                self.game.value.share_aids_of(&game);
                self.save_time();
                return Merged::NotNeeded;
            }
            game.share_aids_of(self.game());
        } else if self.has_ended_since(&game) || self.stake().is_some() && !game.is_under_way() {
            return Merged::NotNeeded;
        } else if self.stake().is_some() {
            return Merged::Conflict(Box::new(game));
        }
        self.put_on_table(game);
        Merged::Taken
    }

    /// Whether the log has a later state of the game than this copy.
    fn has_ended_since(&self, game: &Game) -> bool {
        let (_, moves, _) = game.extent();
        let is_later =
            |record: &Record| record.id == game.id() && (record.won || record.moves as usize >= moves);
        game.standing() == Standing::Open && !self.log.entries(&self.store, is_later).is_empty()
    }

    fn import_settings(&mut self, settings: Settings) -> Merged<Settings> {
        if settings == *self.settings() {
            Merged::NotNeeded
        } else if *self.settings() == Settings::default() {
            self.settings.change(&self.store, |own| *own = settings);
            Merged::Taken
        } else {
            Merged::Conflict(settings)
        }
    }
}
