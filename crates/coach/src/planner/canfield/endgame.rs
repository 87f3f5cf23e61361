//! Exact play once every card can be deduced: the nearest progress after which the solver proves a win.
//!
//! The solver's own lines would not do. Each is found afresh, so two in a row may undo each other.

use engine::{Move, Position};
use solver::{Budget, Verdict, solve};

use crate::cache::Cache;
use crate::progress::{start_of_round, ways_to_progress};

/// How many ways on may run out of budget before the planner is left to answer.
const MOST_UNDECIDED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solution {
    /// This move keeps the win. A game that is won needs none.
    Win(Option<Move>),
    Lost,
    Undecided,
}

pub struct Endgame {
    budget: Budget,
    /// By the start of a round.
    winnable: Cache<Position, Option<bool>>,
}

impl Endgame {
    pub fn new(budget: Budget) -> Endgame {
        Endgame { budget, winnable: Cache::default() }
    }

    pub fn solve(&mut self, position: &Position) -> Solution {
        if position.is_won() {
            return Solution::Win(None);
        }
        if self.is_winnable(&start_of_round(position)) == Some(false) {
            return Solution::Lost;
        }
        let mut undecided = Vec::new();
        for (first, end) in ways_to_progress(position) {
            let end = start_of_round(&end);
            match self.is_winnable(&end) {
                Some(true) => return Solution::Win(Some(first)),
                None if !undecided.contains(&end) => undecided.push(end),
                _ => {}
            }
            if undecided.len() > MOST_UNDECIDED {
                break;
            }
        }
        if undecided.is_empty() { Solution::Lost } else { Solution::Undecided }
    }

    fn is_winnable(&mut self, position: &Position) -> Option<bool> {
        self.winnable.get(position).unwrap_or_else(|| {
            let winnable = match solve(position, self.budget) {
                Verdict::Winnable(_) => Some(true),
                Verdict::Unwinnable => Some(false),
                Verdict::Unknown => None,
            };
            self.winnable.remember(position.clone(), winnable)
        })
    }
}
