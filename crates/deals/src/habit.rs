//! The habits that the course teaches. `coach::habits` plays by them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    Look,
    Plan,
    Purpose,
    Late,
    Space,
}

impl Habit {
    /// In the order of the course.
    pub const ALL: [Habit; 5] = [Habit::Look, Habit::Plan, Habit::Purpose, Habit::Late, Habit::Space];

    /// Players' progress is stored under it, so it never changes.
    pub const fn id(self) -> &'static str {
        ["look", "plan", "purpose", "late", "space"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Habit> {
        Habit::ALL.into_iter().find(|habit| habit.id() == id)
    }
}
