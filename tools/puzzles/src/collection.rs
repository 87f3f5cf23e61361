//! Which of the puzzles that can be mined are shipped. One that has been shipped stays, on its line.

use std::fmt::Write;

use deals::{Aim, Habit, Puzzle, Stage};
use engine::{Deal, Position};

use crate::labels::{at_temptation, breach, habit, lapse_of, shape, tempting_move};
use crate::mining::{Temptation, temptations};
use crate::rating::{HIGHEST, rating};
use crate::referee::Referee;

/// The first lines, of which the daily puzzle is one. They were mined for their goals alone.
pub const DAILY_PUZZLES: usize = 360;

/// The room for each habit, with its daily puzzles.
const OF_A_HABIT: usize = 260;
/// The room after those, and within it for one stage, one kind of aim, one band of ratings and one trick.
const ADDED: usize = 150;
const OF_A_STAGE: usize = 75;
const OF_AN_AIM: usize = 90;
const OF_A_BAND: usize = 45;
const OF_A_TRICK: usize = 65;
/// Half the daily puzzles are endings already.
const OF_ENDINGS: usize = 15;

/// The ratings at which the bands begin.
pub const BANDS: [u16; 5] = [0, 800, 1100, 1400, 1700];

pub fn band(puzzle: &Puzzle) -> usize {
    BANDS.partition_point(|&from| from <= puzzle.rating) - 1
}

pub(crate) fn start_of(puzzle: &Puzzle) -> Position {
    puzzle.position().unwrap_or_else(|_| panic!("a move of {} is illegal", puzzle.name))
}

pub struct Collection(pub Vec<Puzzle>);

impl Collection {
    /// Adds at most one puzzle, for the habit that has the fewest.
    pub fn add_from(&mut self, deal: Deal, only: Option<Habit>) {
        if self.0.iter().all(|puzzle| puzzle.deal != deal) {
            let mut temptations = temptations(deal);
            temptations.retain(|temptation| only.is_none_or(|habit| habit == temptation.habit));
            temptations.sort_by_cached_key(|temptation| self.count(temptation.habit, |_| true));
            self.0.extend(temptations.iter().find_map(|temptation| self.wanted_of(temptation)));
        }
    }

    /// The room is looked at before each dear step.
    fn wanted_of(&self, temptation: &Temptation) -> Option<Puzzle> {
        let &Temptation { ref position, tempting, habit, .. } = temptation;
        let has_room = |is_better_play| self.has_room(habit, Stage::of(position), is_better_play);
        if !has_room(false) && !has_room(true) {
            return None;
        }
        let mut referee = Referee::new(position, tempting);
        let with_goal = has_room(false).then(|| temptation.with_goal()).flatten();
        let mut puzzle =
            with_goal.or_else(|| has_room(true).then(|| temptation.with_better_play(&mut referee))?)?;
        if !self.has_room(puzzle.habit, puzzle.stage, puzzle.aim == Aim::BetterPlay)
            || self.count(puzzle.habit, |other| other.is_same_trick(&puzzle)) >= OF_A_TRICK
        {
            return None;
        }
        puzzle.rating = rating(&puzzle, position, &mut referee);
        let in_band = self.count(puzzle.habit, |other| band(other) == band(&puzzle));
        (puzzle.rating < HIGHEST && in_band < OF_A_BAND).then_some(puzzle)
    }

    fn has_room(&self, habit: Habit, stage: Stage, is_better_play: bool) -> bool {
        // A space is worth keeping only in an ending.
        let of_stage = if stage == Stage::Ending && habit != Habit::Space { OF_ENDINGS } else { OF_A_STAGE };
        self.0.iter().filter(|puzzle| puzzle.habit == habit).count() < OF_A_HABIT
            && self.count(habit, |_| true) < ADDED
            && self.count(habit, |other| other.stage == stage) < of_stage
            && self.count(habit, |other| (other.aim == Aim::BetterPlay) == is_better_play) < OF_AN_AIM
    }

    fn count(&self, habit: Habit, counts: impl Fn(&Puzzle) -> bool) -> usize {
        self.0.iter().skip(DAILY_PUZZLES).filter(|puzzle| puzzle.habit == habit && counts(puzzle)).count()
    }

    /// Works out again all that follows from a puzzle's position, aim and solution.
    pub fn label(&mut self) {
        for puzzle in &mut self.0 {
            let start = start_of(puzzle);
            puzzle.tempting = tempting_move(&start).expect("a puzzle has a play");
            let (position, solution) = at_temptation(puzzle, &start);
            puzzle.shape = shape(&position, puzzle.tempting, &solution);
            puzzle.stage = Stage::of(&start);
            puzzle.habit = habit(puzzle, &start);
            puzzle.breach = lapse_of(puzzle, &start).map(breach);
            puzzle.rating = rating(puzzle, &start, &mut Referee::new(&start, puzzle.tempting));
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
