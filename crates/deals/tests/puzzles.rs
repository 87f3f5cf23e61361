//! The daily puzzle, of those in `site/puzzles`.

use std::collections::BTreeSet;

use deals::{Level, Puzzle};

fn shipped() -> Vec<Puzzle> {
    Puzzle::read_all(&std::fs::read(format!("../../site/{}", Puzzle::PATH)).unwrap())
}

fn names_by_day(puzzles: &[Puzzle]) -> Vec<&str> {
    (0..360).map(|day| Puzzle::of_day(puzzles, day).unwrap().name.as_str()).collect()
}

#[test]
fn every_day_has_a_puzzle_of_its_level_and_none_comes_twice_in_360_days() {
    let puzzles = shipped();
    assert!((0..=u16::MAX).all(|day| Puzzle::of_day(&puzzles, day).unwrap().level == Level::of_day(day)));
    assert_eq!(BTreeSet::from_iter(names_by_day(&puzzles)).len(), 360);
}

/// If this fails, restore the file's first 360 lines, and add new puzzles after them.
#[test]
fn a_dates_puzzle_never_changes_even_when_more_are_added() {
    let mut puzzles = shipped();
    puzzles.extend_from_within(..7);
    let names = names_by_day(&puzzles).join(" ");
    let checksum =
        names.bytes().fold(0, |sum: u64, byte| sum.wrapping_mul(1_000_003).wrapping_add(byte.into()));
    assert_eq!(checksum, 9_536_496_369_574_042_335);
}
