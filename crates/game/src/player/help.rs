//! Help sticks to its deal, whichever game or review it was given in.

use engine::{Deal, Mode};

use crate::record::is_one_game;
use crate::{Aids, Game, GameId, Line, Origin, Player, Record};

impl Player {
    /// Notes an answer from the coach about the line's deal. Any later move in that deal is made with help.
    pub fn mark_help(&mut self, line: &Line) {
        self.refresh();
        let own = self.game().line();
        if own.cards() == line.cards() && is_one_game(own.mode(), line.mode()) {
            self.change_game(Game::note_answer);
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
