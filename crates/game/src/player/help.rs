//! Help sticks to its deal, whichever game or review it was given in.

use engine::{Deal, Mode};

use crate::record::is_help_shared;
use crate::{Aids, Game, GameId, Line, Origin, Player, Record, Standing};

impl Player {
    /// The coach has said something about this line. That counts in the current game and in later ones.
    pub fn take_help(&mut self, line: &Line) {
        self.catch_up();
        let own = self.game().line();
        let serves_current = match own.deal().zip(line.deal()) {
            Some((own_deal, deal)) => is_help_shared((own_deal, own.mode()), (deal, line.mode())),
            None => own.cards() == line.cards() && own.mode().canonical() == line.mode().canonical(),
        };
        if serves_current && self.game().standing() == Standing::Open {
            self.change_game(Game::take_help);
        } else {
            self.note_help(line);
        }
    }

    fn has_had_help(&self, deal: Deal, mode: Mode) -> bool {
        self.log.has(&self.store, |record| record.had_help_with(deal, mode))
    }

    /// Leaves a record that changes no statistic, unless the log already shows help with the deal.
    pub(crate) fn note_help(&mut self, line: &Line) {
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
            used: Aids { help: true, ..Aids::default() },
            practice: true,
        };
        self.log.append(&self.store, &[note]);
    }
}
