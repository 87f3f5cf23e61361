//! Writing the game, and retrying the writes that storage has refused.

use crate::{Player, Standing};

impl Player {
    /// `was_open` says that the game had no result before the change.
    pub(crate) fn save_game(&mut self, was_open: bool) {
        self.has_game = true;
        self.game.value.origin = self.origin();
        self.game.value.detect_start_and_win(self.store.device.as_ref());
        let has_ended = was_open && self.game().standing() != Standing::Open;
        let record = if has_ended { self.record_result() } else { None };
        self.log.retry_save(&self.store);
        self.write_game();
        if let Some(record) = record {
            self.keep_line(&record);
        }
        if has_ended && self.game().challenge().is_some() {
            self.keep_answer();
        }
        if has_ended && self.game().has_players_move() {
            self.keep_for_study();
        }
        self.retry_refused_saves();
    }

    /// Saves the time played since the last change, unless another tab has stored a game since.
    pub fn save_time(&mut self) {
        if self.has_game && self.has_unsaved_time && self.game.is_current(&self.store) {
            self.write_game();
        }
    }

    /// Whether storage has accepted every write that the player would miss. A part that a later release wrote is
    /// not written at all, and is reported as [`Newer`](crate::StorageProblem::Newer) instead.
    pub fn is_saved(&self) -> bool {
        let refused = [
            self.game.was_refused(),
            self.settings.was_refused(),
            self.lines.was_refused(),
            self.progress.was_refused(),
            self.exercises.was_refused(),
            self.mistakes.was_refused(),
            self.answers.was_refused(),
        ];
        !self.store.is_blocked() && self.log.unsaved().is_empty() && !refused.contains(&true)
    }

    pub(crate) fn retry_refused_saves(&mut self) {
        self.log.retry_save(&self.store);
        if self.has_game && self.game.was_refused() && self.game.is_current(&self.store) {
            self.write_game();
        }
        self.settings.retry_save(&self.store);
        self.lines.retry_save(&self.store);
        self.progress.retry_save(&self.store);
        self.exercises.retry_save(&self.store);
        self.mistakes.retry_save(&self.store);
        self.unstudied.retry_save(&self.store);
        self.answers.retry_save(&self.store);
    }

    fn write_game(&mut self) {
        // Stored as won without its record, the game could never be won again after a reload.
        if self.log.unsaved().iter().any(|record| record.won && record.id == self.game().id()) {
            return self.game.mark_unsaved();
        }
        self.game.save(&self.store);
        self.has_unsaved_time = false;
    }
}
