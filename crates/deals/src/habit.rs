//! The habits that the course teaches. `coach::habits` plays by them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    /// Work back from the reserve's card, for a way to move it.
    Plan,
    /// Look through the stock before playing.
    Look,
    /// With no such way, send the most cards up.
    Up,
    /// Take the shortest way, and leave the other plays for later.
    Spare,
    /// Of equal plays, take the card that is latest in the stock.
    Late,
    /// Once the reserve is gone, keep a space.
    Space,
    /// Avoid a dead end, and of equal ways to the reserve's card, leave the most stock cards playable.
    Count,
}

impl Habit {
    /// In the order of the course.
    pub const ALL: [Habit; 7] = {
        use Habit::*;
        [Up, Plan, Spare, Look, Space, Late, Count]
    };

    /// Of 100 shuffles in the default mode. `docs/coach.md` has the method, for the next two as well.
    pub const WINS_WITH_NONE: usize = 4;
    pub const WINS_WITH_ALL: usize = 22;

    /// How many wins in 1,000 shuffles are lost by keeping every habit but this one.
    pub const fn worth(self) -> u32 {
        match self {
            Habit::Up => 44,
            Habit::Plan => 25,
            Habit::Spare => 83,
            Habit::Look => 42,
            Habit::Space => 18,
            Habit::Late => 25,
            Habit::Count => 21,
        }
    }

    /// Players' progress is stored under it, so it never changes.
    pub const fn id(self) -> &'static str {
        match self {
            Habit::Plan => "plan",
            Habit::Look => "look",
            Habit::Up => "up",
            Habit::Spare => "spare",
            Habit::Late => "late",
            Habit::Space => "space",
            Habit::Count => "count",
        }
    }

    pub fn from_id(id: &str) -> Option<Habit> {
        Habit::ALL.into_iter().find(|habit| habit.id() == id)
    }
}
