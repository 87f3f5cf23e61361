//! What the table knows of today's deal. Finding out reads the log, so it is done between moves, and kept.

use game::Day;

#[derive(Debug, Default)]
pub struct Daily {
    /// The day for which `is_unplayed` holds. None when it has to be found out again.
    pub checked_for: Option<Day>,
    pub is_unplayed: bool,
    /// The player has just come, or just dealt, and has not moved since.
    pub is_good_moment_to_offer: bool,
}
