//! Merging an export file with what the player has. Nothing of theirs is lost unasked.

use std::collections::{HashMap, HashSet};

use super::Archive;
use crate::merge::merge_copies;
use crate::player::{KEPT_LINES, KeptLine};
use crate::{Game, GameId, Player, Record, Settings, Standing};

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
    /// The player's own is the same or further on, or the file's is not worth taking.
    NotNeeded,
    Taken,
    /// Taking it would replace something of the player's, so that is for them to say.
    Conflict(T),
}

impl Player {
    pub fn merge_archive(&mut self, archive: Archive) -> Imported {
        let Archive { settings, game, records, lines, progress, mistakes, unread, .. } = archive;
        self.refresh();
        let records = merge_copies(records);
        let new_games = self.import_records(&records, &lines);
        self.add_progress(progress);
        self.change_mistakes(|own| own.merge(mistakes));
        self.may_have_study = true;
        let (game, settings) = (self.import_game(game), self.import_settings(settings));
        self.note_imported_help();
        self.retry_refused_saves();
        self.store.add_unread(&unread);
        let unsaved_records = new_games.intersection(&self.unsaved_games()).count();
        Imported { new_records: new_games.len(), unsaved_records, game, settings }
    }

    /// Replaces the current game with one from a file.
    pub fn resume(&mut self, game: Game) {
        self.refresh();
        if game.is_copy_of(self.game()) {
            let is_needed = !self.is_ahead_of(&game);
            self.keep_one_copy(game, is_needed);
        } else {
            self.leave_game();
            self.game.value = game;
            self.save_game(false);
        }
        self.note_imported_help();
    }

    /// An answer that another device has had makes the next move here one with help.
    fn note_imported_help(&mut self) {
        if self.has_game() && !self.game().had_answer && self.past().had_help {
            self.change_game(Game::note_answer);
        }
    }

    fn unsaved_games(&self) -> HashSet<GameId> {
        self.log.unsaved().iter().map(|record| record.id).collect()
    }

    /// Logs what the file adds, and returns the games of [`Imported::new_records`].
    fn import_records(&mut self, records: &[Record], lines: &[KeptLine]) -> HashSet<GameId> {
        let own: HashMap<GameId, Record> =
            self.stored_records().into_iter().map(|record| (record.id, record)).collect();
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
            // The moves come from where the record that stands came from. Of two wins, that is the shorter.
            let of_new_games = lines.iter().filter(|line| new_games.contains(&line.id));
            let mut known: HashMap<GameId, Vec<&KeptLine>> = HashMap::new();
            of_new_games
                .chain(&*own)
                .chain(lines)
                .for_each(|line| known.entry(line.id).or_default().push(line));
            let line_of = |record: &Record| known.get(&record.id)?.iter().find(|line| line.fits(record));
            let latest = log.iter().rev().filter_map(line_of).take(KEPT_LINES);
            let mut kept: Vec<KeptLine> = latest.map(|&line| line.clone()).collect();
            kept.reverse();
            *own = kept;
        });
    }

    fn import_game(&mut self, game: Game) -> Merged<Box<Game>> {
        if game.is_copy_of(self.game()) {
            return self.import_copy(game);
        }
        let has_ended_since =
            self.log.entries(&self.store).of_game(game.id()).any(|record| game.is_ended_by(record));
        let is_under_way = game.is_under_way() && !has_ended_since && !game.is_at_dead_end();
        if is_under_way && self.leaving_cost().is_none() || !self.has_game() && !has_ended_since {
            self.resume(game);
            return Merged::Taken;
        }
        if game.had_answer {
            self.log_help(game.line());
        }
        if is_under_way { Merged::Conflict(Box::new(game)) } else { Merged::NotNeeded }
    }

    fn import_copy(&mut self, copy: Game) -> Merged<Box<Game>> {
        if self.is_ahead_of(&copy) {
            self.keep_one_copy(copy, false);
            Merged::NotNeeded
        } else if copy.continues(self.game()) {
            self.keep_one_copy(copy, true);
            Merged::Taken
        } else {
            self.game.value.learn_from(&copy);
            self.save_game(false);
            Merged::Conflict(Box::new(copy))
        }
    }

    /// Whether the current game has nothing to gain from this copy of it.
    fn is_ahead_of(&self, copy: &Game) -> bool {
        let own = self.game();
        own.standing() == Standing::Won
            || own.continues(copy) && !(copy.continues(own) && copy.is_later_than(own))
    }

    fn keep_one_copy(&mut self, mut copy: Game, takes_its_place: bool) {
        if takes_its_place {
            std::mem::swap(&mut self.game.value, &mut copy);
        }
        self.game.value.absorb(&copy);
        self.save_game(false);
    }

    fn import_settings(&mut self, settings: Settings) -> Merged<Settings> {
        let own = *self.settings();
        let settings = settings.suited_to(&own);
        if settings == own {
            Merged::NotNeeded
        } else if settings.keeps_choices_of(&own) {
            self.change_settings(|own| *own = settings);
            Merged::Taken
        } else {
            Merged::Conflict(settings)
        }
    }
}
