//! The export file: statistics, settings and the current game.

use engine::parse_moves;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::player::KeptLine;
use crate::record::merge;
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
            Err(_) if !text.contains(FORMAT) => return Err(ImportError::NotOurs),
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
    pub fn export(&mut self) -> String {
        self.catch_up();
        let records = self.records();
        let kept = self.kept_games();
        let replayable = |record: &&Record| kept.contains(&record.id) && self.kept_line(record).is_some();
        let lines = latest_lines(records.iter().filter(replayable), |_| [&self.lines.value[..], &[]]);
        let (settings, game) = (*self.settings(), self.game().clone());
        let archive = Archive { format: FORMAT.into(), version: VERSION, settings, game, records, lines };
        serde_json::to_string(&archive).unwrap_or_default()
    }

    /// Merges the file's records, takes its settings, and takes its game unless one is under way here.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let archive = Archive::read(text)?;
        self.change_settings(|settings| *settings = archive.settings);

        let own = self.records();
        let merged = merge(&[&own[..], &archive.records].concat());
        // Both are in order of start, and a merge keeps the order of what it does not replace.
        let mut unchanged = own.iter().peekable();
        let is_new = |record: &&Record| {
            while unchanged.next_if(|own| own.started < record.started).is_some() {}
            !unchanged.clone().take_while(|own| own.started == record.started).any(|own| own == *record)
        };
        let new: Vec<Record> = merged.iter().filter(is_new).copied().collect();
        self.log.append(&self.store, &new);
        self.lines.change(&self.store, |own| {
            // A win that replaces a loss brings its own moves.
            *own = latest_lines(merged.iter(), |record| match new.contains(record) {
                true => [&archive.lines, &[]],
                false => [own, &archive.lines],
            });
        });

        self.catch_up();
        let game = archive.game;
        let is_other = game.id() != self.game().id();
        let has_ended =
            game.standing() == Standing::Open && merged.iter().any(|record| record.id == game.id());
        let kept_own_game = is_other && !has_ended && game.is_under_way() && self.game().is_under_way();
        if is_other && !has_ended && !self.game().is_under_way() {
            self.replace_game(game);
        }
        Ok(Imported { new_records: new.len(), kept_own_game })
    }
}

/// The moves of the latest records, each from the first of its `sources` that has them.
fn latest_lines<'a>(
    records: impl DoubleEndedIterator<Item = &'a Record>,
    sources: impl Fn(&Record) -> [&'a [KeptLine]; 2],
) -> Vec<KeptLine> {
    let line_of = |record: &Record| sources(record).into_iter().flatten().find(|line| line.id == record.id);
    let mut lines: Vec<KeptLine> =
        records.rev().take(Player::KEPT_LINES).filter_map(line_of).cloned().collect();
    lines.reverse();
    lines
}
