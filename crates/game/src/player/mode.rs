//! The mode that the next deal is played in.

use deals::has_tables;
use engine::{Mode, Rules};

use crate::Player;

impl Player {
    /// The settings' mode, or that of the last link until the player chooses another.
    pub fn next_mode(&self) -> Mode {
        self.game().chosen_mode.unwrap_or(self.settings().mode())
    }

    /// Changes no setting.
    pub fn choose_next_mode(&mut self, mode: Mode) {
        let chosen = Some(mode).filter(|&mode| mode != self.settings().mode());
        if self.game().chosen_mode != chosen {
            self.change_game(|game| game.chosen_mode = chosen);
        }
    }

    /// The mode of the player's daily deals, which are Canfield's where their game has none.
    pub fn daily_mode(&self) -> Mode {
        let mode = self.next_mode();
        if has_tables(mode) {
            mode
        } else {
            Mode { rules: Rules::default(), draw: self.settings().draw, ..mode }
        }
    }
}
