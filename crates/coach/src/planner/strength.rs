//! How hard the planner tries.

use super::Effort;

#[derive(Clone, Copy)]
pub struct Strength {
    /// For the plans from the position itself, and how many of them go on trial.
    pub root: Effort,
    pub shortlist: usize,
    /// For the best reply to each card that could turn up.
    pub reply: Effort,
    /// For a plan on a guessed stock.
    pub rough: Effort,
    /// For the chance on a guessed stock, and how many of those are averaged.
    pub glance: Effort,
    pub stock_guesses: usize,
}

impl Default for Strength {
    fn default() -> Strength {
        Strength {
            root: Effort { breadth: 12_000, depth: 30_000 },
            shortlist: 32,
            reply: Effort { breadth: 400, depth: 2_000 },
            rough: Effort { breadth: 1_600, depth: 1_500 },
            glance: Effort { breadth: 120, depth: 500 },
            stock_guesses: 64,
        }
    }
}
