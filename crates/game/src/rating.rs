//! The player's rating, on the same scale as the deals'.

use deals::expected_score;
use engine::{Draw, Rules};

use crate::{GameId, Medal, Record};

/// A player's rating in one pair of rules and draw, and how settled it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    points: u16,
    /// Gold and silver ones.
    wins: u32,
    losses: u32,
}

impl Rating {
    pub const NEWCOMER: Rating = Rating { points: 700, wins: 0, losses: 0 };
    const LOWEST: f32 = 100.0;
    const FIRST_STEP: u32 = 400;
    /// A puzzle takes a minute, so its rating can afford more of them to settle.
    const FIRST_PUZZLE_STEP: u32 = 200;
    const LEAST_STEP: u32 = 32;
    /// A player who is rated this far above a deal wins it two times in three.
    const LEAD: u16 = 120;
    const GENTLE_GAMES: u32 = 3;

    pub fn points(self) -> u16 {
        self.points
    }

    /// The rating of the deals at this player's level. A newcomer's is below every deal.
    pub fn level(self) -> u16 {
        let is_newcomer = self.wins == 0 || self.wins + self.losses < Rating::GENTLE_GAMES;
        if is_newcomer { 0 } else { self.points.saturating_sub(Rating::LEAD) }
    }

    /// After a first try at a deal with this rating. A loss has no medal.
    pub fn after(self, deal: u16, medal: Option<Medal>) -> Rating {
        self.moved_by(deal, medal, Rating::FIRST_STEP)
    }

    /// After a first try at a puzzle with this rating.
    pub(crate) fn after_puzzle(self, puzzle: u16, is_solved: bool) -> Rating {
        self.moved_by(puzzle, is_solved.then_some(Medal::Gold), Rating::FIRST_PUZZLE_STEP)
    }

    fn moved_by(self, deal: u16, medal: Option<Medal>, first_step: u32) -> Rating {
        let (score, counted) = match medal {
            Some(Medal::Bronze) => return self,
            Some(Medal::Gold) => (1.0, Rating { wins: self.wins + 1, ..self }),
            Some(Medal::Silver) => (0.5, Rating { wins: self.wins + 1, ..self }),
            None => (0.0, Rating { losses: self.losses + 1, ..self }),
        };
        let moved = f32::from(self.points)
            + self.step(first_step) * (score - expected_score(self.points.into(), deal.into()));
        let lowest = if medal.is_some() { self.points.into() } else { Rating::LOWEST };
        Rating { points: moved.round().max(lowest) as u16, ..counted }
    }

    /// The most that a game can move it. Nothing but wins, or nothing but losses, means that the level is still
    /// far off, so it takes one of each to shorten the step.
    fn step(self, first_step: u32) -> f32 {
        (first_step / (1 + self.wins.min(self.losses))).max(Rating::LEAST_STEP) as f32
    }
}

/// The rating after each rated game, for each pair of rules and draw.
#[derive(Default)]
pub(crate) struct Careers {
    careers: Vec<Career>,
    /// The start and id of the latest of those games, which is how records are ordered.
    latest: Option<(u64, GameId)>,
}

struct Career {
    of: (Rules, Draw),
    games: Vec<(GameId, Rating)>,
}

impl Careers {
    /// Of records that are merged already, oldest first.
    pub fn new(records: &[Record]) -> Careers {
        let mut careers = Careers::default();
        records.iter().for_each(|record| careers.add(record));
        careers
    }

    /// Whether the record comes after every game that is here.
    pub fn is_continued_by(&self, record: &Record) -> bool {
        self.latest < Some((record.started, record.id))
    }

    pub fn add(&mut self, record: &Record) {
        let Some(deal) = record.counted_rating() else { return };
        let of = (record.mode.rules, record.mode.draw);
        let game = (record.id, self.rating(of.0, of.1).after(deal, record.medal()));
        match self.careers.iter_mut().find(|career| career.of == of) {
            Some(career) => career.games.push(game),
            None => self.careers.push(Career { of, games: vec![game] }),
        }
        self.latest = Some((record.started, record.id));
    }

    /// Oldest first.
    pub fn games(&self, rules: Rules, draw: Draw) -> &[(GameId, Rating)] {
        self.careers.iter().find(|career| career.of == (rules, draw)).map_or(&[], |career| &career.games)
    }

    pub fn rating(&self, rules: Rules, draw: Draw) -> Rating {
        rating_after(self.games(rules, draw))
    }

    /// The ratings before and after the game. None if it is not a rated one.
    pub fn change(&self, rules: Rules, draw: Draw, id: GameId) -> Option<(Rating, Rating)> {
        let games = self.games(rules, draw);
        let at = games.iter().rposition(|&(game, _)| game == id)?;
        Some((rating_after(&games[..at]), games[at].1))
    }
}

fn rating_after(games: &[(GameId, Rating)]) -> Rating {
    games.last().map_or(Rating::NEWCOMER, |&(_, rating)| rating)
}
