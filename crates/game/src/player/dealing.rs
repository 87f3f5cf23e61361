//! Leaving one game and opening another.

use deals::{DailyList, GradeTable};
use engine::Mode;

use super::history::Past;
use crate::dealer::any_shuffle;
use crate::{Choice, Day, Game, GameId, Line, Origin, Player, Standing};

/// What leaving a started game that is not won would mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeavingCost {
    Loss,
    /// It would be cashed in.
    Payout,
    Practice,
    /// Its deal is recorded already, so only its moves are at stake.
    Counted,
}

impl Player {
    /// None if the game is unstarted, has been won here or on another device, or counts for nothing and has no
    /// move of the player's.
    pub fn leaving_cost(&self) -> Option<LeavingCost> {
        let game = self.game();
        let has_nothing_to_lose = !game.has_players_move() && (game.is_practice() || !game.is_under_way());
        if !game.is_started()
            || has_nothing_to_lose
            || game.standing() == Standing::Won
            || game.position().is_won()
        {
            return None;
        }
        let Past { own_record: own, is_counted_as_another_game, .. } = self.past();
        if own.is_some_and(|record| record.won) {
            None
        } else if game.is_practice() {
            Some(LeavingCost::Practice)
        } else if game.standing() == Standing::Lost || own.is_some() || is_counted_as_another_game {
            Some(LeavingCost::Counted)
        } else if game.stakes().is_some() {
            Some(LeavingCost::Payout)
        } else {
            Some(LeavingCost::Loss)
        }
    }

    /// Opens a deal. A game under way becomes a loss.
    pub fn open(&mut self, choice: Choice) {
        self.leave_game();
        self.begin(choice);
    }

    /// Opens a typed deck or a shared position, which changes no statistic.
    pub fn open_custom(&mut self, line: Line) {
        self.leave_game();
        self.game.value = Game::of_line(GameId(self.device().random()), line, Origin::Custom);
        self.save_game(false);
    }

    /// Opens a new deal of the player's chosen difficulty. Without the mode's table, that is any shuffle.
    pub fn deal(&mut self, mode: Mode, table: Option<&GradeTable>) {
        self.leave_game();
        let [coin, random] = [(); 2].map(|()| self.device().random());
        // Until a first win, "easy or medium" is always easy.
        let prefers_easy = coin & 1 == 0 || !self.has_won();
        let winnable =
            self.settings().difficulty.grade(prefers_easy).zip(table).and_then(|(grade, table)| {
                let log = self.log.entries(&self.store);
                let is_recorded = |deal| log.of_deal(deal).any(|record| record.is_of(deal, mode));
                let deal = self
                    .dealer
                    .change(&self.store, |dealer| dealer.next(table, mode, grade, is_recorded, random))?;
                Some((deal, Origin::Winnable(grade)))
            });
        let (deal, origin) = winnable.unwrap_or((any_shuffle(random), Origin::Shuffle));
        self.begin(Choice { deal, mode, origin });
    }

    pub(crate) fn leave_game(&mut self) {
        self.refresh();
        if !self.has_game {
            return;
        }
        if self.game().is_under_way() {
            self.change_game(Game::concede);
        }
        let game = self.game();
        if game.had_answer || self.keeps_outlook() && !game.is_started() {
            self.log_help(&game.line().clone());
        }
    }

    fn begin(&mut self, choice: Choice) {
        self.game.value = Game::new(GameId(self.device().random()), choice);
        // A deal that the player could have studied is not played for money.
        let is_chosen_for_stakes = self.game().stakes().is_some() && choice.origin != Origin::Shuffle;
        let past = self.past();
        self.game.value.practice = is_chosen_for_stakes || past.is_counted_as_another_game;
        self.game.value.was_played = past.was_played;
        self.game.value.had_second_look = past.was_played;
        self.game.value.had_answer = self.keeps_outlook() || past.had_help;
        self.save_game(false);
    }

    /// With the list, its deals are recognised as daily ones however they were opened.
    pub fn add_daily_list(&mut self, mode: Mode, list: DailyList) {
        self.daily_lists.retain(|(listed, _)| *listed != mode.canonical());
        self.daily_lists.push((mode.canonical(), list));
        self.log.forget_summary();
    }

    pub fn daily_list(&self, mode: Mode) -> Option<&DailyList> {
        self.daily_lists.iter().find(|(listed, _)| *listed == mode.canonical()).map(|(_, list)| list)
    }

    /// Where the current game's deal came from.
    pub fn origin(&self) -> Origin {
        let Some(deal) = self.game().line().deal() else { return Origin::Custom };
        self.origin_at(
            Choice { deal, mode: self.game().mode(), origin: self.game().origin },
            self.device().now(),
        )
    }

    /// A deal opened by its number is a daily one if its date had begun at `moment`.
    pub(crate) fn origin_at(&self, Choice { deal, mode, origin }: Choice, moment: u64) -> Origin {
        let day = || self.daily_list(mode)?.day_of(deal, Day::latest_at(moment)?.0);
        match origin {
            Origin::Link if DailyList::is_candidate(deal) => day().map(Day).map_or(origin, Origin::Daily),
            _ => origin,
        }
    }
}
