//! The export file: statistics, settings and the current game.

use engine::parse_moves;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::player::KeptLine;
use crate::record::merged_indices;
use crate::storage::{Envelope, VERSION};
use crate::{Game, Line, Player, Record, Settings, Standing};

/// Room for 50,000 games after an editor has indented them, and for as many as storage holds as exported.
pub const MAX_ARCHIVE_BYTES: usize = 50_000_000;
const FORMAT: &str = "canfield";

#[derive(Serialize, Deserialize)]
struct Archive {
    format: String,
    version: u32,
    settings: Settings,
    game: Game,
    records: Vec<Record>,
    lines: Vec<KeptLine>,
}

/// Why a file was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("The file is larger than the limit of {} MB.", MAX_ARCHIVE_BYTES / 1_000_000)]
    TooLarge,
    #[error("The file is empty.")]
    Empty,
    #[error("This is not a file that Canfield exported.")]
    NotOurs,
    #[error("A newer version of Canfield exported this file. Update the game to import it.")]
    Newer,
    #[error("The file is cut short: its end is missing.")]
    CutShort,
    #[error("The file is damaged: {0}.")]
    Damaged(String),
}

impl From<serde_json::Error> for ImportError {
    fn from(error: serde_json::Error) -> ImportError {
        // The message may quote the file at any length.
        const LONGEST: usize = 200;
        match error.classify() {
            Category::Eof => ImportError::CutShort,
            _ => ImportError::Damaged(error.to_string().chars().take(LONGEST).collect()),
        }
    }
}

/// What an import did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Games that were new, or that turned from a loss to a win.
    pub new_records: usize,
    /// The file has a game under way, but so has the player, whose own stays.
    pub kept_own_game: bool,
}

impl Archive {
    fn read(text: &str) -> Result<Archive, ImportError> {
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
        let archive: Archive = serde_json::from_str(text)?;
        archive.check().map_err(ImportError::Damaged)?;
        Ok(archive)
    }

    fn check(&self) -> Result<(), String> {
        if self.version != VERSION {
            return Err(format!("there is no version {}", self.version));
        }
        if let Some(record) = self.records.iter().find(|record| record.started > Record::LATEST_START) {
            return Err(format!("game {} has an impossible date", record.id));
        }
        if self.lines.len() > Player::KEPT_LINES {
            return Err(format!("it has the moves of more than {} games", Player::KEPT_LINES));
        }
        for KeptLine { id, moves } in &self.lines {
            let in_game = |cause: &dyn std::fmt::Display| format!("in game {id}, {cause}");
            let record = self.records.iter().rfind(|record| record.id == *id);
            let record = record.ok_or_else(|| in_game(&"the record is missing"))?;
            let moves = parse_moves(moves).map_err(|error| in_game(&error))?;
            Line::replay(record.deal, record.mode, &moves).map_err(|error| in_game(&error))?;
        }
        Ok(())
    }
}

impl Player {
    /// The text of an export file.
    pub fn export(&mut self) -> String {
        self.catch_up();
        self.lines.adopt(&self.store);
        let records = self.records();
        let kept = |record: &Record| Some(KeptLine::new(record.id, &self.kept_line(record)?));
        let lines = latest(&records).iter().filter_map(kept).collect();
        let (settings, game) = (*self.settings(), self.game().clone());
        let archive = Archive { format: FORMAT.into(), version: VERSION, settings, game, records, lines };
        serde_json::to_string(&archive).unwrap_or_default()
    }

    /// Merges the file's records, takes its settings, and takes its game unless one is under way here.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let Archive { settings, game, records, lines, .. } = Archive::read(text)?;
        self.change_settings(|own| *own = settings);
        let mut both = self.records();
        let own_count = both.len();
        both.extend(records);
        let new_records = self.import_records(&both, own_count, &lines);
        let kept_own_game = self.import_game(game, &both);
        Ok(Imported { new_records, kept_own_game })
    }

    /// Logs what the file adds, and says how many records that is. `both` has the player's own first.
    fn import_records(&mut self, both: &[Record], own_count: usize, lines: &[KeptLine]) -> usize {
        let merged = merged_indices(both);
        let new: Vec<Record> = merged.iter().filter(|&&at| at >= own_count).map(|&at| both[at]).collect();
        self.log.append(&self.store, &new);
        self.lines.change(&self.store, |own_lines| {
            let line_of = |&at: &usize| {
                // A win that replaces a loss must not keep the loss's moves.
                let own_lines = if at < own_count { &own_lines[..] } else { &[] };
                own_lines.iter().chain(lines).find(|line| line.id == both[at].id).cloned()
            };
            *own_lines = latest(&merged).iter().filter_map(line_of).collect();
        });
        new.len()
    }

    /// Puts the file's game on the table. True if it is under way, but has to yield to the player's own.
    fn import_game(&mut self, game: Game, records: &[Record]) -> bool {
        self.catch_up();
        let own = self.game();
        let is_on_table = game.id() == own.id() && game.line().played() == own.line().played();
        let has_ended_since =
            game.standing() == Standing::Open && records.iter().any(|record| record.id == game.id());
        if is_on_table || has_ended_since {
            false
        } else if own.is_under_way() {
            game.is_under_way()
        } else {
            self.replace_game(game);
            false
        }
    }
}

/// The end of a log: the games whose moves are kept.
fn latest<T>(log: &[T]) -> &[T] {
    &log[log.len().saturating_sub(Player::KEPT_LINES)..]
}
