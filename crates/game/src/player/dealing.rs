//! Leaving one game and opening another.

use deals::{DailyList, Grade};
use engine::{Deal, Mode};

use super::history::Past;
use crate::dealer::{any_shuffle, grade_at_level};
use crate::{Choice, Day, DealTable, Dealer, Difficulty, Game, GameId, Line, Origin, Player, Standing};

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
        self.begin(choice, None);
    }

    /// Opens a typed deck or a shared position, which changes no statistic.
    pub fn open_custom(&mut self, line: Line) {
        self.leave_game();
        self.game.value = Game::of_line(GameId(self.device().random()), line, Origin::Custom);
        self.save_game(false);
    }

    /// Opens a new deal of the player's chosen difficulty. Without the mode's table, that is any shuffle.
    pub fn deal(&mut self, mode: Mode, table: Option<&DealTable>) {
        self.leave_game();
        let random = self.device().random();
        match table.and_then(|table| Some((self.winnable_deal(mode, table, random)?, table))) {
            Some(((deal, grade), table)) => {
                self.begin(Choice { deal, mode, origin: Origin::Winnable(grade) }, table.rating(deal));
            }
            None => self.begin(Choice { deal: any_shuffle(random), mode, origin: Origin::Shuffle }, None),
        }
    }

    /// None if the player wants any shuffle.
    fn winnable_deal(&mut self, mode: Mode, table: &DealTable, random: u64) -> Option<(Deal, Grade)> {
        let rating = self.log.careers(&self.store).rating(mode.rules, mode.draw);
        let log = self.log.entries(&self.store);
        let is_played = log.played_deals(mode);
        let grade = match (self.settings().difficulty, table) {
            (Difficulty::AtMyLevel, DealTable::Rated(table)) => {
                let at_level = |dealer: &mut Dealer| dealer.at_level(table, mode, rating, &is_played, random);
                let deal = self.dealer.change(&self.store, at_level)?;
                return Some((deal, Grade::of_rating(mode, table.rating(deal)?)));
            }
            (Difficulty::AtMyLevel, DealTable::Graded(_)) => grade_at_level(log.all().rev(), mode),
            (Difficulty::Easy, _) => Grade::Easy,
            (Difficulty::Medium, _) => Grade::Medium,
            (Difficulty::Hard, _) => Grade::Hard,
            (Difficulty::AnyShuffle, _) => return None,
        };
        let deals = table.deals(mode, grade);
        let of_grade = |dealer: &mut Dealer| dealer.next(mode, &deals, &[], &is_played, random);
        Some((self.dealer.change(&self.store, of_grade)?, grade))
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

    fn begin(&mut self, choice: Choice, rating: Option<u16>) {
        self.game.value = Game::new(GameId(self.device().random()), choice);
        // A deal that the player could have studied is not played for money.
        let is_chosen_for_stakes = self.game().stakes().is_some() && choice.origin != Origin::Shuffle;
        let past = self.past();
        self.game.value.practice = is_chosen_for_stakes || past.is_counted_as_another_game;
        self.game.value.rating = rating.filter(|_| !past.was_played);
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
