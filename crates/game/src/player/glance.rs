//! What the table needs to know of the player's learning. It is read apart from the rest, so that a page can start
//! without the code for that.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::Player;

/// Of a [`Progress`](crate::Progress), or of the [`Exercises`](crate::Exercises).
#[derive(Default, Deserialize)]
#[serde(default)]
struct Glance {
    lessons: Vec<String>,
    on_table: Option<IgnoredAny>,
}

impl Player {
    pub fn has_progress(&self) -> bool {
        self.progress.glance::<Glance>(&self.store).is_some()
    }

    pub fn has_done_lessons(&self, names: &[&str]) -> bool {
        let stored = self.progress.glance::<Glance>(&self.store).unwrap_or_default().lessons;
        // Storage may have refused some.
        names
            .iter()
            .all(|&name| stored.iter().any(|done| done == name) || self.progress.value.lessons.contains(name))
    }

    pub fn has_exercise_on_table(&self) -> bool {
        self.exercises.glance::<Glance>(&self.store).is_some_and(|glance| glance.on_table.is_some())
    }
}
