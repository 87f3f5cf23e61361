//! The player's own side of a challenge: the games that can be sent, and those that have answered one.

use crate::{Aids, Effort, Game, GameId, Line, Medal, Player, Record};

/// So many of the latest answers can be compared again.
const KEPT_ANSWERS: usize = 20;

impl Player {
    /// Keeps the current game as it has just ended. Nothing that is played afterwards changes the answer.
    pub(super) fn keep_answer(&mut self) {
        self.answers.keep(&self.store, self.today(), self.game().clone(), KEPT_ANSWERS);
    }

    /// Reads what the functions below need, which another tab may have changed.
    pub fn refresh_challenges(&mut self) {
        self.answers.refresh(&self.store);
        self.refresh_kept_lines();
        self.refresh_drafts();
    }

    /// The games that have answered a challenge, each as it ended, the latest first.
    pub fn answers(&self) -> impl Iterator<Item = &Game> {
        self.answers.value.iter().rev().map(|(_, game)| game)
    }

    /// A game as it first ended. For one that is not kept so, the game on the table as it stands.
    pub fn effort(&self, id: GameId) -> Option<Effort> {
        let answered = self.answers().find(|game| game.id() == id).map(Effort::of_game);
        let recorded = || self.record(id).and_then(|record| self.recorded_effort(&record));
        let on_table = Some(self.game()).filter(|game| game.id() == id && game.can_be_sent());
        answered.or_else(recorded).or_else(|| on_table.map(Effort::of_game))
    }

    /// The player's first game of the line's deal and mode whose moves are kept.
    pub fn earlier_effort(&self, line: &Line) -> Option<Effort> {
        self.records_of(line).iter().find_map(|record| self.recorded_effort(record))
    }

    /// Whether another game of the line's deal and mode counts, which makes one on the table practice.
    pub fn has_counted(&self, line: &Line) -> bool {
        self.records_of(line).iter().any(|record| !record.practice)
    }

    /// The best that a new game of the line's deal can earn.
    pub fn best_medal_for(&self, line: &Line) -> Medal {
        let log = self.log.entries(&self.store);
        let of_deal = line.deal().into_iter().flat_map(|deal| log.of_deal(deal));
        let earlier = of_deal.filter(|record| record.is_of_any_mode(record.deal, line.mode()));
        earlier.map(|record| Aids { second_look: true, ..record.used }.medal()).min().unwrap_or(Medal::Gold)
    }

    /// Whether a game in a link is one that was played here.
    pub fn has_made(&self, Effort { claim, line }: &Effort) -> bool {
        let is_alike =
            |time_ms: u32, moves: usize| (time_ms / 1_000, moves) == (claim.seconds, line.cursor());
        let is_this = |game: &Game| {
            let own = game.furthest_line();
            own.cards() == line.cards()
                && own.played() == line.played()
                && is_alike(game.recorded_time_ms(), own.cursor())
        };
        self.records_of(line).iter().any(|record| is_alike(record.time_ms, record.moves as usize))
            || self.answers().chain([self.game()]).any(is_this)
    }

    fn records_of(&self, line: &Line) -> Vec<Record> {
        let is_of_line = |record: &&Record| line.deal().is_some_and(|deal| record.is_of(deal, line.mode()));
        self.records().iter().filter(is_of_line).filter(|record| record.is_game()).copied().collect()
    }

    fn recorded_effort(&self, record: &Record) -> Option<Effort> {
        self.kept_line(record).map(|line| Effort::of_record(record, line))
    }
}
