//! Figures derived from the log.

use deals::Grade;
use engine::{Draw, Rules};

use crate::{GameId, Medal, Origin, Record};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
}

impl Tally {
    /// The share won, to the nearest whole per cent.
    pub fn percent(self) -> Option<u32> {
        (self.won * 100 + self.played / 2).checked_div(self.played)
    }

    fn of<'a>(games: impl IntoIterator<Item = &'a Record>) -> Tally {
        let add = |tally: Tally, game: &Record| Tally {
            played: tally.played + 1,
            won: tally.won + u32::from(game.won),
        };
        games.into_iter().fold(Tally::default(), add)
    }
}

/// Which personal bests one game set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub time: bool,
    pub moves: bool,
    pub streak: Option<u32>,
}

/// The games of one pair of rules and draw, oldest first, without practice.
#[derive(Clone, Debug)]
pub struct Statistics(Vec<Record>);

impl Statistics {
    /// How many games each point of the trend looks back over, at the least.
    const TREND_WINDOW: usize = 20;
    const TREND_POINTS: usize = 60;

    pub fn new(log: &[Record], rules: Rules, draw: Draw) -> Statistics {
        let counts = |game: &&Record| !game.practice && (game.mode.rules, game.mode.draw) == (rules, draw);
        Statistics(log.iter().filter(counts).copied().collect())
    }

    pub fn games(&self) -> &[Record] {
        &self.0
    }

    pub fn total(&self) -> Tally {
        Tally::of(&self.0)
    }

    /// The winnable deals of one grade, or with None those that have no grade and are not daily.
    pub fn by_grade(&self, grade: Option<Grade>) -> Tally {
        Tally::of(self.0.iter().filter(|game| match game.origin {
            Origin::Winnable(of_game) => grade == Some(of_game),
            Origin::Daily(_) => false,
            _ => grade.is_none(),
        }))
    }

    pub fn dailies(&self) -> Tally {
        Tally::of(self.0.iter().filter(|game| matches!(game.origin, Origin::Daily(_))))
    }

    pub fn by_help(&self, help: bool) -> Tally {
        Tally::of(self.0.iter().filter(|game| game.used.help == help))
    }

    /// How many wins earned it.
    pub fn medals(&self, medal: Medal) -> usize {
        self.0.iter().filter(|game| game.medal() == Some(medal)).count()
    }

    pub fn current_streak(&self) -> u32 {
        self.streaks().next_back().unwrap_or(0)
    }

    pub fn best_streak(&self) -> u32 {
        self.streaks().max().unwrap_or(0)
    }

    pub fn best_time_ms(&self) -> Option<u32> {
        self.wins_that_can_set_bests().map(|game| game.time_ms).min()
    }

    pub fn fewest_moves(&self) -> Option<u32> {
        self.wins_that_can_set_bests().map(|game| game.moves).min()
    }

    /// Of the games won.
    pub fn average_time_ms(&self) -> Option<u32> {
        average(self.0.iter().filter(|game| game.won).map(|game| game.time_ms))
    }

    /// Over the games that recorded it, in tenths of a card.
    pub fn average_cards_up(&self) -> Option<u32> {
        average(self.0.iter().filter_map(|game| Some(10 * u32::from(game.cards_up?))))
    }

    /// Over the games that have one.
    pub fn average_accuracy(&self) -> Option<u32> {
        average(self.0.iter().filter_map(|game| game.accuracy.map(u32::from)))
    }

    /// Of the latest games that have one, oldest first.
    pub fn latest_accuracies(&self) -> Vec<u32> {
        let latest = self.0.iter().rev().filter_map(|game| game.accuracy).take(Statistics::TREND_POINTS);
        latest.map(u32::from).collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// How many games each point of [`Statistics::trend`] looks back over.
    pub fn trend_window(&self) -> usize {
        Statistics::TREND_WINDOW.max(self.0.len() / Statistics::TREND_WINDOW)
    }

    /// The win rate in per cent, at even intervals from the first game to the latest.
    pub fn trend(&self) -> Vec<u32> {
        let rate = |end: usize| Tally::of(&self.0[end.saturating_sub(self.trend_window())..end]).percent();
        self.even_intervals().filter_map(rate).collect()
    }

    /// The bankroll before the first game, and at the same intervals.
    pub fn bankroll_trend(&self) -> Vec<i64> {
        let mut sums = vec![0];
        self.0
            .iter()
            .for_each(|game| sums.push(sums[sums.len() - 1] + i64::from(game.profit().unwrap_or(0))));
        [0].into_iter().chain(self.even_intervals()).map(|games| sums[games]).collect()
    }

    /// Numbers of games, the last of which is all.
    fn even_intervals(&self) -> impl Iterator<Item = usize> {
        let points = self.0.len().min(Statistics::TREND_POINTS);
        (1..=points).map(move |point| point * self.0.len() / points)
    }

    /// The personal bests that this game set, against all the others. With help or Restart it sets none.
    pub fn bests_set_by(&self, id: GameId) -> Bests {
        let Some(game) = self.0.iter().find(|game| game.id == id) else { return Bests::default() };
        let others = Statistics(self.0.iter().filter(|other| other.id != id).copied().collect());
        let beats = |own: u32, best: Option<u32>| game.can_set_bests() && best.is_none_or(|best| own < best);
        Bests {
            time: beats(game.time_ms, others.best_time_ms()),
            moves: beats(game.moves, others.fewest_moves()),
            streak: Some(self.best_streak())
                .filter(|&streak| game.can_set_bests() && streak > others.best_streak().max(1)),
        }
    }

    fn streaks(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.0.split(|game| !game.won).map(|wins| wins.len() as u32)
    }

    fn wins_that_can_set_bests(&self) -> impl Iterator<Item = &Record> {
        self.0.iter().filter(|game| game.can_set_bests())
    }
}

/// To the nearest whole number.
fn average(values: impl Iterator<Item = u32>) -> Option<u32> {
    let (sum, count) = values.fold((0, 0), |(sum, count), value| (sum + u64::from(value), count + 1));
    (sum + count / 2).checked_div(count).map(|average| average as u32)
}
