//! Which puzzle comes next.

use std::collections::BTreeSet;

use deals::{Habit, Puzzle};
use game::{Exercises, Progress, Rating};

/// The puzzles of one habit, or all of them, and what the player has done with them.
pub struct Shelf<'a> {
    pub puzzles: &'a [Puzzle],
    pub habit: Option<Habit>,
    pub progress: &'a Progress,
    pub exercises: &'a Exercises,
}

impl<'a> Shelf<'a> {
    /// The one that was on the table last, if it is still to be solved. A chapter's is resumed by its chapter.
    pub fn in_hand(&self) -> Option<&'a Puzzle> {
        self.last().filter(|last| {
            self.holds(last) && last.place_in_chapter.is_none() && !self.progress.puzzles.contains(&last.name)
        })
    }

    /// The one nearest to the player's level, of those whose trick is not the last one's. Fresh ones come first, then
    /// those that were missed, and then the solved. One that was just skipped stays away for a while.
    pub fn next(&self) -> Option<&'a Puzzle> {
        let Progress { first_tries, puzzles: solved, .. } = self.progress;
        let (last, level) = (self.last(), first_tries.rating().unwrap_or(Rating::NEWCOMER).level());
        let tried: BTreeSet<&str> = first_tries.list().map(|first| first.name).collect();
        self.puzzles.iter().filter(|puzzle| self.holds(puzzle)).min_by_key(|puzzle| {
            (
                last.is_some_and(|last| last.is_same_trick(puzzle)),
                self.exercises.latest.iter().position(|name| *name == puzzle.name),
                solved.contains(&puzzle.name),
                tried.contains(puzzle.name.as_str()),
                // Its idea is named by its habit, so two of one habit would look alike.
                last.is_some_and(|last| last.habit == puzzle.habit),
                // A chapter's would be no test if it had been met before.
                puzzle.place_in_chapter.is_some(),
                puzzle.rating.abs_diff(level),
            )
        })
    }

    fn holds(&self, puzzle: &Puzzle) -> bool {
        self.habit.is_none_or(|habit| habit == puzzle.habit)
    }

    fn last(&self) -> Option<&'a Puzzle> {
        named(self.puzzles, self.exercises.latest.last()?)
    }
}

/// A name is told apart from others in any case, as cards are.
pub fn named<'a>(puzzles: &'a [Puzzle], name: &str) -> Option<&'a Puzzle> {
    puzzles.iter().find(|puzzle| puzzle.name.eq_ignore_ascii_case(name))
}
