//! Whole games that are kept for a while after they end.

use crate::storage::{Document, Store};
use crate::{Day, Game};

/// Each with the day on which it ended, the oldest first.
pub(super) type EndedGames = Document<Vec<(Day, Game)>>;

impl EndedGames {
    /// The game takes the place of any earlier copy, and only the latest `most` stay.
    pub(super) fn keep(&mut self, store: &Store, day: Day, game: Game, most: usize) {
        self.change(store, |games| {
            games.retain(|(_, kept)| kept.id() != game.id());
            games.push((day, game));
            games.drain(..games.len().saturating_sub(most));
        });
    }
}
