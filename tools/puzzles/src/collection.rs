//! Which of the puzzles that can be mined are shipped. One that has been shipped stays, on its line.

use std::fmt::Write;

use deals::{Aim, Habit, Puzzle, Stage};
use engine::Position;

use crate::labels::{at_temptation, plays, shape, tempting_move};
use crate::rating::rating;
use crate::referee::Referee;

/// The ratings at which the bands begin.
pub const BANDS: [u16; 5] = [0, 800, 1100, 1400, 1700];

pub fn band(puzzle: &Puzzle) -> usize {
    BANDS.partition_point(|&from| from <= puzzle.rating) - 1
}

fn start_of(puzzle: &Puzzle) -> Position {
    puzzle.position().unwrap_or_else(|_| panic!("a move of {} is illegal", puzzle.name))
}

pub struct Collection(pub Vec<Puzzle>);

impl Collection {
    /// Works out again all that follows from a puzzle's position, aim and solution.
    pub fn label(&mut self) {
        for puzzle in &mut self.0 {
            let start = start_of(puzzle);
            puzzle.tempting = tempting_move(&start).expect("a puzzle has a play");
            let (position, solution) = at_temptation(puzzle, &start);
            puzzle.shape = shape(&position, puzzle.tempting, &solution);
            puzzle.stage = Stage::of(&start);
            puzzle.rating = rating(puzzle, &start, &mut Referee::new(&start, puzzle.tempting));
        }
    }

    /// A chapter has the puzzles with the fewest plays, a low rating and few cards on the table, from the gentlest on.
    pub fn choose_chapters(&mut self) {
        let has_none = |&habit: &Habit| Puzzle::chapter(&self.0, habit).is_none();
        for habit in Vec::from_iter(Habit::ALL.into_iter().filter(has_none)) {
            let mut fit: Vec<&mut Puzzle> =
                self.0.iter_mut().filter(|puzzle| puzzle.habit == habit).collect();
            fit.iter_mut().for_each(|puzzle| puzzle.place_in_chapter = None);
            fit.sort_by_cached_key(|puzzle| {
                let start = start_of(puzzle);
                let cards = 52 - usize::from(start.cards_up()) - start.reserve().len();
                let weight = 10 * plays(&puzzle.solution) + usize::from(puzzle.rating / 50) + cards;
                weight + puzzle.solution.len()
            });
            for (place, puzzle) in fit.into_iter().take(Puzzle::IN_A_CHAPTER).enumerate() {
                puzzle.place_in_chapter = Some(place);
            }
        }
    }

    /// How many puzzles each habit has: in all, by stage, with a better play as the aim, and by band of ratings.
    pub fn table(&self) -> String {
        let mut table = format!("habit\tall\t{}\tbetter", Stage::ALL.map(Stage::id).join("\t"));
        BANDS.iter().for_each(|from| _ = write!(table, "\t{from}+"));
        for habit in Habit::ALL.map(Some).into_iter().chain([None]) {
            let of_habit = self.0.iter().filter(|puzzle| habit.is_none_or(|habit| puzzle.habit == habit));
            let count = |counts: &dyn Fn(&Puzzle) -> bool| of_habit.clone().filter(|one| counts(one)).count();
            let counts = [count(&|_| true)]
                .into_iter()
                .chain(Stage::ALL.map(|stage| count(&|puzzle| puzzle.stage == stage)))
                .chain([count(&|puzzle| puzzle.aim == Aim::BetterPlay)])
                .chain((0..BANDS.len()).map(|index| count(&|puzzle| band(puzzle) == index)));
            _ = write!(table, "\n{}", habit.map_or("all", Habit::id));
            counts.for_each(|count| _ = write!(table, "\t{count}"));
        }
        table + "\n"
    }
}
