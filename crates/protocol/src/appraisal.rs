//! How a game was played, judged by the cards that had been seen at each point.

use deals::Habit;
use engine::Move;
use serde::{Deserialize, Serialize};

use crate::Lapse;

/// A chance of winning, in thousandths. Where there are stakes, it is the share of the deck that is expected to go up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance(pub u16);

impl Chance {
    pub const LOST: Chance = Chance(0);
    pub const WON: Chance = Chance(1000);
    /// A smaller difference between two estimates is within their error.
    pub const NOTICEABLE: Chance = Chance(20);

    /// The nearest to a fraction. An estimate is never a certainty.
    pub fn estimated(fraction: f32) -> Chance {
        Chance(((fraction * 1000.0).round() as u16).clamp(1, 999))
    }

    /// Where there are stakes: the cards up that it stands for, in tenths.
    pub fn tenths_of_cards(self) -> u32 {
        (u32::from(self.0) * 52 + 50) / 100
    }

    /// From 0 to 1.
    pub fn fraction(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// The nearest whole percent, except that only a certainty is 0 or 100.
    pub fn percent(self) -> usize {
        let nearest = (usize::from(self.0) + 5) / 10;
        if self == Chance::LOST || self == Chance::WON { nearest } else { nearest.clamp(1, 99) }
    }
}

/// What a move gives up against the hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub chance: Chance,
    /// The share of the deck that is no longer expected to go up. Where it is given, it is what a player is told.
    pub cards: Option<Chance>,
}

impl Cost {
    /// The figure that a player is told.
    pub fn told(self) -> Chance {
        self.cards.unwrap_or(self.chance)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    /// Before the first move and after each. Only the first so many, while it is being worked out.
    pub chances: Vec<Chance>,
    /// In the order played.
    pub mistakes: Vec<Mistake>,
    /// In the order played.
    pub swings: Vec<Swing>,
    /// In the order played, once the appraisal is complete.
    pub finds: Vec<Find>,
    /// How many of the moves had an alternative, and could give something up.
    pub decisions: usize,
    /// From 0 to 100, once the appraisal is complete. It rates every move, however few they are.
    pub accuracy: Option<u8>,
}

impl Appraisal {
    /// Fewer say nothing about a player, so such a game is shown no accuracy.
    pub const FEWEST_DECISIONS: usize = 3;

    /// More praise than this would be worth less.
    pub const MOST_PRAISED: usize = 3;

    /// Keeps only the finds to praise: those that saved the most, of the first `unaided` moves.
    pub fn keep_best_finds(&mut self, unaided: usize) {
        self.finds.retain(|find| find.number <= unaided);
        while self.finds.len() > Appraisal::MOST_PRAISED
            && let Some(least) = (0..self.finds.len()).min_by_key(|&index| self.finds[index].saved.told())
        {
            self.finds.remove(least);
        }
    }
}

/// A move that clearly gave something up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// Counted from 1.
    pub number: usize,
    /// The hint in its place.
    pub better: Move,
    /// The hint's plan, which begins with `better`.
    pub line: Vec<Move>,
    pub cost: Cost,
    /// Where several of the turns in a row passed up a play: the numbers of the first and the last. The cost is that of them all.
    pub turns: Option<(usize, usize)>,
    /// The habit that it broke.
    pub lapse: Option<Lapse>,
}

/// A good move, where the obvious one would have been a mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Find {
    /// Counted from 1.
    pub number: usize,
    /// The first play that fits.
    pub obvious: Move,
    /// What that would have cost.
    pub saved: Cost,
    /// One that the obvious play breaks, and the player's keeps.
    pub habit: Option<Habit>,
}

/// A large change of chance that came from the cards that a move turned up, and not from choosing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swing {
    /// Counted from 1.
    pub number: usize,
    /// In thousandths.
    pub change: i16,
}
