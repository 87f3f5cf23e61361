//! How hard the planner tries. Every limit counts nodes and never time, so a hint is the same on any machine.

use solver::Budget;

/// How many nodes a search may take.
#[derive(Clone, Copy)]
pub struct Effort {
    /// To collect ways to the next reserve card.
    pub breadth: usize,
    /// To find a win, or one such way when none is near.
    pub depth: usize,
}

#[derive(Clone, Copy)]
pub struct Strength {
    /// For the plans from the position itself, and how many of them go on trial.
    pub root: Effort,
    pub shortlist: usize,
    /// For the best reply to each card that could turn up.
    pub reply: Effort,
    /// The nodes that may have been spent by the end of those replies, and then of each trial by guesses. Plans enter a
    /// stage in order of merit, and those that are left when it is spent drop out. This bounds the slowest hints.
    pub nodes_by_stage: [usize; 5],
    /// For a plan on a guessed stock.
    pub rough: Effort,
    /// For the chance on a guessed stock, and how many of those are averaged.
    pub glance: Effort,
    pub stock_guesses: usize,
    /// For the solver, in each position with nothing hidden.
    pub endgame: Budget,
}

impl Strength {
    pub const FULL: Strength = Strength {
        root: Effort { breadth: 12_000, depth: 30_000 },
        shortlist: 32,
        reply: Effort { breadth: 400, depth: 2_000 },
        nodes_by_stage: [75_000, 110_000, 140_000, 160_000, 160_000],
        rough: Effort { breadth: 1_600, depth: 1_500 },
        glance: Effort { breadth: 120, depth: 500 },
        stock_guesses: 64,
        endgame: Budget { nodes: 200_000, bytes: 4 << 20 },
    };

    /// Far weaker and quicker. Its searches for a win, and the solver's, stop after `depth` nodes.
    #[cfg(test)]
    pub fn hasty(depth: usize) -> Strength {
        let (root, quick) = (Effort { breadth: 60, depth }, Effort { breadth: 12, depth: depth / 20 });
        Strength {
            root,
            shortlist: 1,
            reply: quick,
            rough: quick,
            glance: quick,
            stock_guesses: 1,
            endgame: Budget { nodes: depth as u64, bytes: 1 << 20 },
            ..Strength::FULL
        }
    }
}
