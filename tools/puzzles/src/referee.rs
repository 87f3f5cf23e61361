//! Judging tries at a puzzle as the page does.

use std::collections::HashMap;

use coach::analysis::{Verdicts, slices::finish};
use coach::{Adviser, attempt_with};
use engine::{Move, Position};
use protocol::{Attempt, Retry};
use solver::Budget;

/// Small, so that the page judges a try at once.
pub const BUDGET: Budget = Budget { nodes: 20_000, bytes: 1 << 24 };

/// For tries at a better play than the tempting one.
pub struct Referee {
    adviser: Adviser,
    verdicts: Verdicts,
    retry: Retry,
    judged: HashMap<Vec<Move>, Attempt>,
}

impl Referee {
    pub fn new(start: &Position, tempting: Move) -> Referee {
        Referee {
            adviser: Adviser::default(),
            verdicts: Verdicts::new(start.clone(), BUDGET),
            retry: Retry { from: 0, blamed: tempting, is_loss: false },
            judged: HashMap::new(),
        }
    }

    pub fn judge(&mut self, tried: &[Move]) -> Attempt {
        let Referee { adviser, verdicts, retry, judged } = self;
        *judged
            .entry(tried.to_vec())
            .or_insert_with(|| finish(attempt_with(adviser, verdicts, tried, *retry)))
    }

    /// As much of the line as it takes to be judged good. None if it is judged otherwise first, or never.
    pub fn good_part<'a>(&mut self, line: &'a [Move]) -> Option<&'a [Move]> {
        let parts = (1..=line.len()).map(|length| &line[..length]);
        let mut judged =
            parts.filter(|part| part.last() != Some(&Move::Turn)).map(|part| (part, self.judge(part)));
        let (part, attempt) = judged.find(|&(_, attempt)| attempt != Attempt::Open)?;
        (attempt == Attempt::Good).then_some(part)
    }
}
