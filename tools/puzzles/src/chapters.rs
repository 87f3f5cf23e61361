//! Choosing the puzzles with which the course teaches each habit.

use deals::{Aim, Habit, Level, Puzzle};
use engine::{Move, Position};

use crate::collection::start_of;
use crate::labels::{frees_reserve_card, plays};

/// No chapter has a puzzle that is rated this high.
pub const TOO_HARD: u16 = 1100;

/// Gives each habit that has no chapter its clearest puzzles, the clearest of all first.
pub fn choose(puzzles: &mut [Puzzle]) {
    for habit in Habit::ALL {
        if Puzzle::chapter(puzzles, habit).is_some() {
            continue;
        }
        let mut fit = Vec::from_iter(puzzles.iter_mut().filter(|puzzle| puzzle.habit == habit));
        fit.iter_mut().for_each(|puzzle| puzzle.place_in_chapter = None);
        fit.retain(|puzzle| {
            puzzle.breach.is_some() && puzzle.level == Level::Easy && puzzle.rating < TOO_HARD
        });
        fit.sort_by_cached_key(|puzzle| {
            let start = start_of(puzzle);
            (!shows_its_habit(puzzle, &start), effort(puzzle, &start))
        });
        for (place, puzzle) in fit.into_iter().take(Puzzle::IN_A_CHAPTER).enumerate() {
            puzzle.place_in_chapter = Some(place);
        }
    }
}

/// Whether the solution lets a beginner watch the habit pay.
fn shows_its_habit(puzzle: &Puzzle, start: &Position) -> bool {
    let Puzzle { solution, tempting, .. } = puzzle;
    let mut end = start.clone();
    end.play_all(solution).expect("the solution is legal");
    let frees = frees_reserve_card(start, solution);
    match puzzle.habit {
        Habit::Up => solution.iter().filter(|mv| matches!(mv, Move::Up(_))).count() >= 2,
        Habit::Plan => frees && plays(solution) >= 2,
        Habit::Spare => frees && matches!(tempting, Move::Build(..)),
        Habit::Look => frees && start.unseen_stock() > 6,
        Habit::Space => end.columns().any(|column| end.column(column).is_empty()),
        // Two cards for one place differ only in where they lie.
        Habit::Late => {
            solution.iter().find(|&&mv| mv != Move::Turn).map(|mv| mv.target()) == Some(tempting.target())
        }
        // With a goal, the dead end is proved and told.
        Habit::Count => puzzle.aim != Aim::BetterPlay && solution.len() <= 9 && !puzzle.shape.ends_with("ws"),
    }
}

/// Least with few plays and turns, a low rating, and few cards in the stock and the columns.
fn effort(puzzle: &Puzzle, start: &Position) -> usize {
    let cards = 52 - usize::from(start.cards_up()) - start.reserve().len();
    8 * plays(&puzzle.solution) + 2 * puzzle.solution.len() + usize::from(puzzle.rating / 50) + cards
}
