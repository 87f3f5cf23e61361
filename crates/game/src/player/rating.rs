//! The ratings that the player may be shown. While they are hidden, nothing here gives one.

use engine::{Draw, Rules};

use crate::{Player, Rating};

impl Player {
    /// None before the first rated game with these rules and draw.
    pub fn rating(&self, rules: Rules, draw: Draw) -> Option<u16> {
        let careers = self.log.careers(&self.store);
        careers.games(rules, draw).last().map(|(_, rating)| rating.points()).filter(|_| self.shows_ratings())
    }

    /// The rating that every player starts with, and then the rating after each rated game.
    pub fn rating_history(&self, rules: Rules, draw: Draw) -> Option<Vec<u16>> {
        self.rating(rules, draw)?;
        let careers = self.log.careers(&self.store);
        let after_games = careers.games(rules, draw).iter().map(|&(_, rating)| rating);
        Some([Rating::NEWCOMER].into_iter().chain(after_games).map(Rating::points).collect())
    }

    /// The rating before and after the game on the table. None unless it is rated and has a result.
    pub fn rating_change(&self) -> Option<(u16, u16)> {
        self.deal_rating()?;
        let (id, mode) = (self.game().id(), self.game().mode());
        let (before, after) = self.log.careers(&self.store).change(mode.rules, mode.draw, id)?;
        Some((before.points(), after.points()))
    }

    /// The rating that the deal on the table came with. None if the game is unrated.
    pub fn deal_rating(&self) -> Option<u16> {
        self.game().rating.filter(|_| self.shows_ratings())
    }

    pub fn shows_ratings(&self) -> bool {
        !self.settings().hide_rating
    }
}
