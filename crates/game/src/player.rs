//! Everything that one person has stored, and every change to it.

use deals::GradeTable;
use engine::{Deal, Mode, format_moves, parse_moves};
use serde::{Deserialize, Serialize};

use crate::dealer::{Dealer, any_shuffle};
use crate::record::merge;
use crate::storage::{Document, Log, Store};
use crate::{Choice, Device, Game, GameId, Line, Origin, Record, Settings, Standing, Tip, Trouble};

/// The moves of a recorded game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeptLine {
    pub id: GameId,
    pub moves: String,
}

impl KeptLine {
    pub fn new(id: GameId, line: &Line) -> KeptLine {
        KeptLine { id, moves: format_moves(line.played()) }
    }
}

/// Every change starts from what is stored, whichever tab stored it, and is saved before it returns.
pub struct Player {
    pub(crate) store: Store,
    pub(crate) game: Document<Game>,
    pub(crate) log: Log,
    /// Oldest first.
    pub(crate) lines: Document<Vec<KeptLine>>,
    settings: Document<Settings>,
    dealer: Document<Dealer>,
    tips: Document<Vec<Tip>>,
    has_game: bool,
}

impl Player {
    pub(crate) const KEPT_LINES: usize = 200;

    /// Reads the settings and the current game. The log is only read when it is needed.
    pub fn load(device: Box<dyn Device>) -> Player {
        let stand_in =
            Choice { deal: any_shuffle(device.random()), mode: Mode::default(), origin: Origin::Shuffle };
        let mut player = Player {
            game: Document::new("game", Game::new(GameId(device.random()), stand_in, false)),
            log: Log::default(),
            lines: Document::new("history", Vec::new()),
            settings: Document::new("settings", Settings::default()),
            dealer: Document::new("bookmarks", Dealer::default()),
            tips: Document::new("tips", Vec::new()),
            store: Store::new(device),
            has_game: false,
        };
        player.catch_up();
        player
    }

    /// Adopts the game and the settings that another tab has stored.
    pub fn catch_up(&mut self) {
        self.settings.adopt(&self.store);
        self.has_game |= self.game.adopt(&self.store);
    }

    /// False until a game has been found in storage or opened.
    pub fn has_game(&self) -> bool {
        self.has_game
    }

    pub fn game(&self) -> &Game {
        &self.game.value
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.value
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.change(&self.store, change);
    }

    /// Changes the current game. A change that gives it a result is recorded first, so a win is never lost.
    pub fn change_game<R>(&mut self, change: impl FnOnce(&mut Game) -> R) -> R {
        self.catch_up();
        let was_open = self.game().standing() == Standing::Open;
        let result = change(&mut self.game.value);
        self.save_game(was_open);
        result
    }

    fn save_game(&mut self, was_open: bool) {
        self.game.value.take_stock(self.store.device.now());
        let record = self.game().record().filter(|_| was_open);
        self.log.append(&self.store, record.as_slice());
        self.game.save(&self.store);
        if let Some(Record { id, won, .. }) = record {
            let kept = KeptLine::new(id, self.game().line());
            self.lines.change(&self.store, |lines| {
                // The game may have ended on another device too. As in the log, a win beats a loss.
                match lines.iter_mut().find(|line| line.id == id) {
                    Some(line) if won => *line = kept,
                    Some(_) => {}
                    None => lines.push(kept),
                }
                lines.drain(..lines.len().saturating_sub(Player::KEPT_LINES));
            });
        }
    }

    /// Adds playing time, which is saved with the next change.
    pub fn add_time(&mut self, ms: u32) {
        self.game.value.add_time(ms);
    }

    /// For a page that is going out of sight. News in storage waits for a page that can tell the player.
    pub fn save_time(&mut self) {
        if self.game().is_timed() && self.game.is_current(&self.store) {
            self.game.save(&self.store);
        }
    }

    /// Opens a deal. A game under way becomes a loss.
    pub fn open(&mut self, choice: Choice) {
        self.leave_game();
        let practice = self.recorded_deals(choice.mode).contains(&choice.deal);
        self.begin(choice, practice);
    }

    /// Opens a new deal of the player's chosen difficulty. Without the mode's table, that is any shuffle.
    pub fn deal(&mut self, mode: Mode, table: Option<&GradeTable>) {
        self.leave_game();
        let recorded = self.recorded_deals(mode);
        let [coin, random] = [(); 2].map(|()| self.store.device.random());
        let winnable =
            self.settings().difficulty.grade(coin & 1 == 0).zip(table).and_then(|(grade, table)| {
                let deal = self
                    .dealer
                    .change(&self.store, |dealer| dealer.next(table, mode, grade, &recorded, random))?;
                Some((deal, Origin::Winnable(grade)))
            });
        let (deal, origin) = winnable.unwrap_or((any_shuffle(random), Origin::Shuffle));
        self.begin(Choice { deal, mode, origin }, recorded.contains(&deal));
    }

    fn leave_game(&mut self) {
        self.catch_up();
        if self.game().is_under_way() {
            self.change_game(Game::concede);
        }
    }

    fn begin(&mut self, choice: Choice, practice: bool) {
        self.replace_game(Game::new(GameId(self.store.device.random()), choice, practice));
    }

    pub(crate) fn replace_game(&mut self, game: Game) {
        self.game.value = game;
        self.has_game = true;
        self.save_game(false);
    }

    fn recorded_deals(&self, mode: Mode) -> Vec<Deal> {
        let log = self.log.read(&self.store);
        log.iter()
            .filter(|record| record.mode.canonical() == mode.canonical())
            .map(|record| record.deal)
            .collect()
    }

    /// Every recorded game once, oldest first.
    pub fn records(&self) -> Vec<Record> {
        merge(&self.log.read(&self.store))
    }

    /// The games whose moves are kept.
    pub fn kept_games(&mut self) -> Vec<GameId> {
        self.lines.adopt(&self.store);
        self.lines.value.iter().map(|line| line.id).collect()
    }

    /// The moves of one of [`Player::kept_games`].
    pub fn kept_line(&self, record: &Record) -> Option<Line> {
        let kept = self.lines.value.iter().find(|line| line.id == record.id)?;
        Line::replay(record.deal, record.mode, &parse_moves(&kept.moves).ok()?).ok()
    }

    pub fn reset_statistics(&mut self) {
        self.log.clear(&self.store);
        self.lines.change(&self.store, Vec::clear);
    }

    /// Whether the tip is new to the player. From now on it is not.
    pub fn take_tip(&mut self, tip: Tip) -> bool {
        self.tips.adopt(&self.store);
        let is_new = !self.tips.value.contains(&tip);
        if is_new {
            self.tips.change(&self.store, |seen| seen.push(tip));
        }
        is_new
    }

    /// Troubles with storage that have not been returned before.
    pub fn new_troubles(&self) -> Vec<Trouble> {
        self.store.untold_troubles()
    }
}
