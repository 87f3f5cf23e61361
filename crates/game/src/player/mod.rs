//! Everything that one person has stored, and every change to it.

mod challenges;
mod dealing;
mod drafts;
mod ended;
mod glance;
mod help;
mod history;
mod mode;
mod rating;
mod saving;
mod studying;

use deals::DailyList;
use engine::Mode;

use self::ended::EndedGames;
use crate::dealer::{Dealer, any_shuffle};
use crate::storage::{Document, Log, Store};
use crate::{
    Choice, Day, Device, Exercises, Game, GameId, Mistakes, Origin, Part, Progress, Settings, Standing,
    StorageProblem, Tip,
};
pub use dealing::LeavingCost;
pub use drafts::{DeckDraft, Drafts, Field};
pub use history::KEPT_LINES;
pub(crate) use history::KeptLine;

/// Every change starts from what is stored, whichever tab stored it, and is saved before it returns.
pub struct Player {
    pub(crate) store: Store,
    pub(crate) game: Document<Game>,
    pub(crate) log: Log,
    /// Oldest first.
    pub(crate) lines: Document<Vec<KeptLine>>,
    pub(crate) settings: Document<Settings>,
    dealer: Document<Dealer>,
    drafts: Document<Drafts>,
    /// The tips that are retired.
    tips: Document<Vec<Tip>>,
    progress: Document<Progress>,
    exercises: Document<Exercises>,
    /// By canonical mode: those that have been fetched so far.
    daily_lists: Vec<(Mode, DailyList)>,
    mistakes: Document<Mistakes>,
    /// The games that have ended and are not yet studied, each with its day, oldest first.
    unstudied: EndedGames,
    /// The same for those that have answered a challenge.
    answers: EndedGames,
    asked_to_study: Option<GameId>,
    /// In this visit. The stored list may have no room for a game that a wrong clock has made the oldest.
    studied: Vec<GameId>,
    pub(crate) may_have_study: bool,
    has_game: bool,
    has_unsaved_time: bool,
}

impl Player {
    /// Reads the settings and the current game. The log is only read when it is needed.
    pub fn load(device: Box<dyn Device>) -> Player {
        let placeholder =
            Choice { deal: any_shuffle(device.random()), mode: Mode::default(), origin: Origin::Shuffle };
        let mut player = Player {
            game: Document::new(Part::Game, Game::new(GameId(device.random()), placeholder)),
            log: Log::default(),
            lines: Document::new(Part::History, Vec::new()),
            settings: Document::new(Part::Settings, Settings::default()),
            dealer: Document::new(Part::Bookmarks, Dealer::default()),
            drafts: Document::new(Part::Drafts, Drafts::default()),
            tips: Document::new(Part::Tips, Vec::new()),
            progress: Document::new(Part::Progress, Progress::default()),
            exercises: Document::new(Part::Exercises, Exercises::default()),
            store: Store::new(device),
            daily_lists: Vec::new(),
            mistakes: Document::new(Part::Mistakes, Mistakes::default()),
            unstudied: Document::new(Part::Unstudied, Vec::new()),
            answers: Document::new(Part::Answers, Vec::new()),
            asked_to_study: None,
            studied: Vec::new(),
            may_have_study: false,
            has_game: false,
            has_unsaved_time: false,
        };
        player.refresh();
        player.may_have_study = player.has_game;
        player
    }

    pub fn device(&self) -> &dyn Device {
        self.store.device.as_ref()
    }

    /// The player's calendar date at a moment. None before the first daily deal.
    pub fn day_at(&self, moment: u64) -> Option<Day> {
        Day::at(moment, self.device().utc_offset(moment))
    }

    pub fn today(&self) -> Day {
        self.day_at(self.device().now()).unwrap_or(Day::FIRST)
    }

    /// Takes over the settings and the game if another tab has changed them. Returns the game that was replaced.
    pub fn refresh(&mut self) -> Option<Game> {
        self.settings.refresh(&self.store);
        let replaced = self.game.refresh(&self.store);
        self.has_game |= replaced.is_some();
        self.has_unsaved_time &= replaced.is_none();
        replaced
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

    /// Whether the table keeps showing if the game can be won. That is help, so it waits while there are stakes.
    pub fn keeps_outlook(&self) -> bool {
        self.settings().keep_outlook && self.game().stakes().is_none()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings.refresh(&self.store);
        let showed_outlook = self.keeps_outlook();
        self.settings.change(&self.store, change);
        if self.has_game && showed_outlook != self.keeps_outlook() {
            self.change_game(Game::note_answer);
        }
        self.retry_refused_saves();
    }

    /// Changes the current game. A change that gives it a result is recorded first, so a win is never lost.
    pub fn change_game<R>(&mut self, change: impl FnOnce(&mut Game) -> R) -> R {
        self.refresh();
        let was_open = self.game().standing() == Standing::Open;
        // Marked here, with the player's action, so that no tab has to write when the coach answers.
        if self.keeps_outlook() {
            self.game.value.note_answer();
        }
        let result = change(&mut self.game.value);
        self.save_game(was_open);
        result
    }

    /// Adds playing time, which is saved with the next change.
    pub fn add_time(&mut self, ms: u32) {
        self.game.value.add_time(ms);
        self.has_unsaved_time |= ms > 0;
    }

    pub fn is_tip_retired(&mut self, tip: Tip) -> bool {
        // A tip never comes back, so only one that is still due needs a look at storage.
        if !self.tips.value.contains(&tip) {
            self.tips.refresh(&self.store);
        }
        self.tips.value.contains(&tip)
    }

    /// The tip will not be shown again.
    pub fn retire_tip(&mut self, tip: Tip) {
        if !self.is_tip_retired(tip) {
            self.tips.change(&self.store, |retired| retired.push(tip));
        }
    }

    pub fn progress(&mut self) -> &Progress {
        self.progress.refresh(&self.store);
        &self.progress.value
    }

    /// [`Player::progress`] as this tab last saw it.
    pub fn known_progress(&self) -> &Progress {
        &self.progress.value
    }

    pub fn add_progress(&mut self, more: Progress) {
        if more != Progress::default() {
            self.progress.change(&self.store, |progress| progress.merge(more));
        }
    }

    /// Returns whether it counts for the puzzle rating, which it does unless the puzzle has been tried or solved before.
    pub fn add_first_try(&mut self, name: &str, rating: u16, is_solved: bool) -> bool {
        let now = self.device().now();
        self.progress.change(&self.store, |progress| {
            !progress.puzzles.contains(name) && progress.first_tries.add(now, name, rating, is_solved)
        })
    }

    /// Takes over the progress and the exercises, if another tab has changed them.
    pub fn refresh_learning(&mut self) {
        self.progress.refresh(&self.store);
        self.exercises.refresh(&self.store);
    }

    /// [`Player::exercises`] as this tab last saw them.
    pub fn known_exercises(&self) -> &Exercises {
        &self.exercises.value
    }

    pub fn exercises(&mut self) -> &Exercises {
        self.exercises.refresh(&self.store);
        &self.exercises.value
    }

    /// Writes nothing unless that changes something.
    pub fn change_exercises(&mut self, change: impl FnOnce(&mut Exercises)) {
        let mut changed = self.exercises().clone();
        change(&mut changed);
        if changed != self.exercises.value {
            self.exercises.change(&self.store, |exercises| *exercises = changed);
        }
    }

    /// The problems found since the last call. Each is returned once in a visit.
    pub fn take_storage_problems(&self) -> Vec<StorageProblem> {
        self.store.take_storage_problems()
    }
}
