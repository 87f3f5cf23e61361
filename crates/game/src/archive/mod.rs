//! The export file: statistics, settings, progress, mistakes and the current game.

mod import;

use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::player::{KEPT_LINES, KeptLine};
use crate::storage::{Envelope, FIRST_VERSION, Unread, VERSION};
use crate::{Game, GameId, Mistakes, Player, Progress, Record, Settings};
pub use import::{Imported, Merged};

/// Room for 50,000 games after an editor has indented them, and for as many as storage holds as exported.
pub const MAX_ARCHIVE_BYTES: usize = 50_000_000;
const FORMAT: &str = "canfield";

/// The contents of an export file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Archive {
    format: String,
    version: u32,
    settings: Settings,
    game: Game,
    records: Vec<Record>,
    lines: Vec<KeptLine>,
    #[serde(default)]
    progress: Progress,
    #[serde(default)]
    mistakes: Mistakes,
    #[serde(default, skip_serializing_if = "Unread::is_empty")]
    unread: Unread,
}

/// Why a file was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    /// The browser could not read it.
    Unreadable,
    Empty,
    NotOurs,
    Newer,
    CutShort,
    Damaged(Damage),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    /// The JSON reader's own account of the field at fault, with its line and column.
    Field(String),
    Version(u32),
    /// The record has an impossible date or figure.
    Record(GameId),
    /// The moves have no record, or do not replay.
    Moves(GameId),
    TooManyLines,
}

impl From<serde_json::Error> for ImportError {
    fn from(error: serde_json::Error) -> ImportError {
        // The message may quote the file at any length.
        const LONGEST: usize = 200;
        match error.classify() {
            Category::Eof => ImportError::CutShort,
            _ => ImportError::Damaged(Damage::Field(error.to_string().chars().take(LONGEST).collect())),
        }
    }
}

impl Archive {
    /// Checks the whole file, and replays every line in it.
    pub fn read(text: &str) -> Result<Archive, ImportError> {
        if text.len() > MAX_ARCHIVE_BYTES {
            return Err(ImportError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        match text.trim_start().chars().next() {
            None => return Err(ImportError::Empty),
            Some('{') => {}
            Some(_) => return Err(ImportError::NotOurs),
        }
        match serde_json::from_str::<Envelope>(text) {
            Ok(envelope) if envelope.format.as_deref() != Some(FORMAT) => return Err(ImportError::NotOurs),
            Ok(envelope) if envelope.version > Some(VERSION) => return Err(ImportError::Newer),
            // A file too broken to tell is taken for ours only if it still has the field that says so.
            Err(_) if !(text.contains("\"format\"") && text.contains(FORMAT)) => {
                return Err(ImportError::NotOurs);
            }
            _ => {}
        }
        let mut archive: Archive = serde_json::from_str(text)?;
        archive.check().map_err(ImportError::Damaged)?;
        if archive.version < 3 {
            archive.records.iter_mut().for_each(|record| *record = record.without_outdated_accuracy());
        }
        Ok(archive)
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn check(&self) -> Result<(), Damage> {
        if self.version < FIRST_VERSION {
            return Err(Damage::Version(self.version));
        }
        if let Some(record) = self.records.iter().find(|record| !record.is_possible()) {
            return Err(Damage::Record(record.id));
        }
        if self.lines.len() > KEPT_LINES {
            return Err(Damage::TooManyLines);
        }
        for line in &self.lines {
            let record = self.records.iter().rfind(|record| record.id == line.id);
            record.and_then(|record| line.replay(record)).ok_or(Damage::Moves(line.id))?;
        }
        Ok(())
    }
}

impl Player {
    pub fn archive(&mut self) -> Archive {
        self.refresh();
        self.refresh_kept_lines();
        let records = self.stored_records();
        let replays = |line: &&KeptLine| {
            records
                .iter()
                .rfind(|record| record.id == line.id)
                .and_then(|record| line.replay(record))
                .is_some()
        };
        Archive {
            format: FORMAT.into(),
            version: VERSION,
            settings: *self.settings(),
            game: self.game().clone(),
            lines: self.lines.value.iter().filter(replays).take(KEPT_LINES).cloned().collect(),
            records,
            progress: self.progress().clone(),
            mistakes: self.mistakes().clone(),
            unread: self.store.unread(),
        }
    }
}
