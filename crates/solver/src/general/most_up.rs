//! The most cards that can end up on the foundations.

use engine::{Goal, Move, Position};

use super::GeneralSearch;
use crate::{Budget, Verdict};

/// A search for the highest score, in progress. It asks for one card more than its best line has, until that is refuted.
pub struct MostUp {
    search: Option<GeneralSearch>,
    start: Position,
    cards_up: u8,
    line: Vec<Move>,
}

impl MostUp {
    pub fn new(position: &Position, budget: Budget) -> MostUp {
        let cards_up = position.cards_up();
        let search = GeneralSearch::new(position, Goal::CardsUp(cards_up + 1), budget);
        MostUp { search, start: position.clone(), cards_up, line: Vec::new() }
    }

    /// Expands up to `slice_nodes` more positions. `None` means that it must be called again. Otherwise it returns
    /// whether the best line so far is proved to be the best.
    pub fn run(&mut self, slice_nodes: u64) -> Option<bool> {
        let Some(search) = self.search.as_mut().filter(|_| self.cards_up < 52) else {
            return Some(self.cards_up == 52);
        };
        match search.run(slice_nodes)? {
            Verdict::Winnable(line) => {
                let mut end = self.start.clone();
                end.play_all(&line).expect("the engine has played this line");
                (self.cards_up, self.line) = (end.cards_up(), line);
                search.raise_goal(Goal::CardsUp(self.cards_up + 1));
                None
            }
            verdict => Some(verdict == Verdict::Unwinnable),
        }
    }

    /// How many cards the best line so far ends with, and that line.
    pub fn best(&self) -> (u8, &[Move]) {
        (self.cards_up, &self.line)
    }

    pub fn nodes(&self) -> u64 {
        self.search.as_ref().map_or(0, GeneralSearch::nodes)
    }
}
