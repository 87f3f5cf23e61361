//! Help sticks to its deal, whichever game or review it was given in.

use engine::{Deal, Mode};

use crate::record::is_help_shared;
use crate::{Aids, Game, GameId, Line, Origin, Player, Record, Standing};

impl Player {
    /// Marks the line's deal as having had help, in the current game and in any later game of that deal.
    pub fn mark_help(&mut self, line: &Line) {
        self.refresh();
        let own = self.game().line();
        let helps_current_game = match own.deal().zip(line.deal()) {
            Some((own_deal, deal)) => is_help_shared((own_deal, own.mode()), (deal, line.mode())),
            None => own.cards() == line.cards() && own.mode().canonical() == line.mode().canonical(),
        };
        if helps_current_game && self.game().standing() == Standing::Open {
            self.change_game(Game::mark_help);
        } else {
            self.log_help(line);
        }
    }

    fn has_had_help(&self, deal: Deal, mode: Mode) -> bool {
        self.log.entries(&self.store).of_deal(deal).any(|record| record.had_help_with(deal, mode))
    }

    /// Adds a practice record that only says "this deal has had help", unless the log says so already.
    pub(crate) fn log_help(&mut self, line: &Line) {
        let Some(deal) = line.deal().filter(|&deal| !self.has_had_help(deal, line.mode())) else { return };
        let note = Record {
            id: GameId(self.device().random()),
            started: self.device().now().min(Record::LATEST_START),
            utc_offset: None,
            deal,
            mode: line.mode(),
            origin: Origin::Link,
            won: false,
            time_ms: 0,
            moves: 0,
            cards_up: None,
            accuracy: None,
            rating: None,
            used: Aids { help: true, ..Aids::default() },
            practice: true,
        };
        self.log.append(&self.store, &[note]);
    }
}
