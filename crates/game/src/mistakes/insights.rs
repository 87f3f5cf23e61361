//! Which habits have cost the most over the last games, and whether that is changing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use deals::Habit;
use engine::Mode;
use serde::{Deserialize, Serialize};

use super::{Found, Mistakes};
use crate::{GameId, Record};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StudiedGame {
    pub id: GameId,
    pub started: u64,
    mode: Mode,
    /// By habit: what the mistakes that broke it cost. None if the game says nothing about the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub costs: Option<BTreeMap<String, u16>>,
}

impl StudiedGame {
    /// `rated` are the mistakes made before any help, in a game that has an accuracy.
    pub fn new(record: &Record, rated: Option<Vec<&Found>>) -> StudiedGame {
        let costs = rated.filter(|_| !record.practice).map(|rated| {
            let mut costs = BTreeMap::<String, u16>::new();
            for (habit, cost) in rated.iter().filter_map(|found| Some((found.habit?, found.cost))) {
                let sum = costs.entry(habit.id().into()).or_default();
                *sum = sum.saturating_add(cost);
            }
            costs
        });
        StudiedGame { id: record.id, started: record.started, mode: record.mode, costs }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Insights {
    /// How many games they rest on.
    pub games: usize,
    /// Those that were broken, the dearest first. It is empty with too few games.
    pub habits: Vec<HabitCost>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HabitCost {
    pub habit: Habit,
    /// In thousandths of a win, for each game, oldest first.
    pub by_game: Vec<u16>,
}

/// How the later half of the games compares with the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    TooFewGames,
    /// Luck could well explain any difference.
    Unclear,
    Better,
    Worse,
}

impl Insights {
    pub const FEWEST_GAMES: usize = 5;
    pub const FEWEST_FOR_TREND: usize = 2 * Insights::FEWEST_GAMES;
    pub const MOST_GAMES: usize = 30;
}

impl Mistakes {
    /// Of the games with this mode's rules and draw, since a habit is worth more in some than in others.
    pub fn insights(&self, mode: Mode) -> Insights {
        let is_alike = |game: &&StudiedGame| (game.mode.rules, game.mode.draw) == (mode.rules, mode.draw);
        let all = Vec::from_iter(self.games.iter().filter(is_alike).filter_map(|game| game.costs.as_ref()));
        let games = &all[all.len().saturating_sub(Insights::MOST_GAMES)..];
        let cost = |habit: Habit| HabitCost {
            habit,
            by_game: games.iter().map(|costs| costs.get(habit.id()).copied().unwrap_or(0)).collect(),
        };
        let mut habits = Vec::from(Habit::ALL.map(cost));
        habits.retain(|habit| games.len() >= Insights::FEWEST_GAMES && habit.total() > 0);
        habits.sort_by_key(|habit| Reverse(habit.total()));
        Insights { games: games.len(), habits }
    }
}

impl HabitCost {
    pub fn total(&self) -> u32 {
        self.by_game.iter().copied().map(u32::from).sum()
    }

    pub fn games_broken_in(&self) -> usize {
        self.by_game.iter().filter(|&&cost| cost > 0).count()
    }

    /// The halves differ if their means are this many standard errors apart, which luck does about one time in forty.
    pub fn trend(&self) -> Trend {
        const STANDARD_ERRORS: f64 = 2.3;
        if self.by_game.len() < Insights::FEWEST_FOR_TREND {
            return Trend::TooFewGames;
        }
        let (earlier, later) = self.by_game.split_at(self.by_game.len() / 2);
        let [(before, its_variance), (now, variance)] = [earlier, later].map(mean_and_its_variance);
        match now - before {
            change if change.abs() <= STANDARD_ERRORS * (its_variance + variance).sqrt() => Trend::Unclear,
            change if change < 0.0 => Trend::Better,
            _ => Trend::Worse,
        }
    }
}

fn mean_and_its_variance(costs: &[u16]) -> (f64, f64) {
    let (costs, count) = (costs.iter().copied().map(f64::from), costs.len() as f64);
    let mean = costs.clone().sum::<f64>() / count;
    (mean, costs.map(|cost| (cost - mean) * (cost - mean)).sum::<f64>() / (count - 1.0) / count)
}
