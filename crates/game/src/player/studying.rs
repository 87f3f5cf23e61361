//! The games that the coach is still to go through, and keeping what it finds.

use crate::mistakes::StudiedGame;
use crate::{Day, Found, GameId, KeptMistake, Mistakes, Player, Record, Study};

/// So many of the latest games are studied, if they came by an import or from an earlier release, or ended while the
/// coach was out of reach.
const MOST_UNSTUDIED: usize = 20;

impl Player {
    pub fn mistakes(&mut self) -> &Mistakes {
        self.mistakes.refresh(&self.store);
        &self.mistakes.value
    }

    /// [`Player::mistakes`] as this tab last saw them.
    pub fn known_mistakes(&self) -> &Mistakes {
        &self.mistakes.value
    }

    /// Notes a try at the mistake of this name. Returns true if it is now mastered.
    pub fn try_mistake(&mut self, name: &str, is_right: bool) -> bool {
        let today = self.today();
        self.change_mistakes(|mistakes| mistakes.note_try(name, is_right, today));
        self.mistakes.value.is_mastered(name)
    }

    /// Writes nothing unless that changes something.
    pub(crate) fn change_mistakes(&mut self, change: impl FnOnce(&mut Mistakes)) {
        let mut changed = self.mistakes().clone();
        change(&mut changed);
        if changed != self.mistakes.value {
            self.mistakes.value = changed;
            self.mistakes.save(&self.store);
        }
    }

    /// Keeps the current game, which has just ended, until it is studied. The page may close before that.
    pub(super) fn keep_for_study(&mut self) {
        self.unstudied.keep(&self.store, self.today(), self.game().clone(), MOST_UNSTUDIED);
        self.may_have_study = true;
    }

    /// Has a recorded game studied, however old it is.
    pub fn ask_to_study(&mut self, id: GameId) {
        (self.asked_to_study, self.may_have_study) = (Some(id), true);
    }

    /// The latest game that is still to be studied, other than those given up. Once there is none, it reads
    /// nothing until there is reason to look again.
    pub fn next_study(&mut self, given_up: &[GameId]) -> Option<Study> {
        let ids = if self.may_have_study { self.ids_to_study() } else { Vec::new() };
        let study = ids.into_iter().filter(|id| !given_up.contains(id)).find_map(|id| self.study_of(id));
        self.may_have_study = study.is_some();
        study
    }

    fn ids_to_study(&mut self) -> Vec<GameId> {
        self.unstudied.refresh(&self.store);
        self.lines.refresh(&self.store);
        self.mistakes.refresh(&self.store);
        let latest = self.lines.value.iter().rev().take(MOST_UNSTUDIED).map(|line| line.id);
        let recorded = self.asked_to_study.into_iter().chain(latest);
        let ended = self.unstudied.value.iter().rev().map(|(_, game)| game.id());
        let is_done = |id: &GameId| self.mistakes.value.has_studied(*id) || self.studied.contains(id);
        ended.chain(recorded.filter(|id| !is_done(id))).collect()
    }

    fn study_of(&self, id: GameId) -> Option<Study> {
        if let Some((day, game)) = self.unstudied.value.iter().find(|(_, game)| game.id() == id) {
            return Some(Study::of_game(game, *day));
        }
        let record = self.log.entries(&self.store).of_game(id).copied().reduce(Record::merged_with)?;
        let day = self.day_at(record.started).unwrap_or(Day::FIRST);
        Some(Study::of_record(record, self.kept_line(&record)?, day))
    }

    /// Keeps what the coach has found in one of the study's passages. Returns true if the next is wanted: it is not
    /// after the last, or once another tab has studied the game or reset the statistics.
    pub fn keep_findings(
        &mut self,
        study: &Study,
        index: usize,
        accuracy: Option<u8>,
        found: &[Found],
    ) -> bool {
        let is_awaited = self.ids_to_study().contains(&study.id) && self.study_of(study.id).is_some();
        let Some(passage) = study.passages.get(index).filter(|_| is_awaited) else { return false };
        let record = study.record.filter(|_| index == 0);
        if let Some((record, accuracy)) = record.zip(accuracy) {
            self.set_accuracy(record.id, record.moves as usize, accuracy);
        }
        self.change_mistakes(|mistakes| {
            let kept =
                found.iter().filter_map(|one| KeptMistake::new(study.id, &passage.line, one, study.day));
            kept.for_each(|mistake| mistakes.add(mistake));
            if let Some(record) = &record {
                let rated =
                    accuracy.map(|_| found.iter().filter(|one| one.number <= passage.rated).collect());
                mistakes.add_game(StudiedGame::new(record, rated));
            }
            mistakes.trim();
        });
        let has_next = index + 1 < study.passages.len();
        if !has_next {
            self.studied.push(study.id);
            if self.unstudied.value.iter().any(|(_, game)| game.id() == study.id) {
                self.unstudied.change(&self.store, |games| games.retain(|(_, game)| game.id() != study.id));
            }
        }
        has_next
    }

    pub(super) fn forget_mistakes(&mut self) {
        self.change_mistakes(|mistakes| *mistakes = Mistakes::default());
        self.unstudied.change(&self.store, Vec::clear);
        self.studied.clear();
    }
}
