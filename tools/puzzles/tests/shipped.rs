//! The file in `site/puzzles`.

use std::collections::HashSet;

use coach::Adviser;
use coach::analysis::{Verdicts, prospect_after, slices::finish};
use deals::{Aim, Habit, Level, Puzzle, Stage};
use engine::{Card, Goal, Move, Position};
use oorandom::Rand32;
use protocol::{Attempt, Lapse, Obstacle, Prospect};
use puzzles::chapters::TOO_HARD;
use puzzles::collection::DAILY_PUZZLES;
use puzzles::labels::{at_temptation, habit, lapse_of, level, shape, tempting_move};
use puzzles::mining::{plain_mistake, shows_all_that_matters};
use puzzles::rating::rating;
use puzzles::referee::Referee;
use solver::Budget;

const BUDGET: Budget = Budget { nodes: 100_000, bytes: 1 << 24 };

fn file() -> String {
    std::fs::read_to_string(format!("../../site/{}", Puzzle::PATH)).unwrap()
}

fn shipped() -> Vec<Puzzle> {
    Puzzle::read_all(file().as_bytes())
}

fn with_goals() -> impl Iterator<Item = (Puzzle, Goal)> {
    shipped().into_iter().filter_map(|puzzle| match puzzle.aim {
        Aim::Goal(goal) => Some((puzzle, goal)),
        Aim::BetterPlay => None,
    })
}

fn better_plays() -> Vec<Puzzle> {
    shipped().into_iter().filter(|puzzle| puzzle.aim == Aim::BetterPlay).collect()
}

/// For the dear checks. With `ALL_PUZZLES` set, they take them all.
fn sample<T>(mut all: Vec<T>, count: usize, seed: u64) -> Vec<T> {
    if std::env::var_os("ALL_PUZZLES").is_some() {
        return all;
    }
    let mut random = Rand32::new(seed);
    (0..count).map(|_| all.swap_remove(random.rand_range(0..all.len() as u32) as usize)).collect()
}

/// The position, and the same with the hidden cards in two other orders.
fn arrangements(position: &Position) -> [Position; 3] {
    let view = position.view();
    [position.clone(), view.sorted_guess().clone(), view.guess(<[Card]>::reverse)]
}

#[test]
fn every_line_is_read_and_would_be_written_the_same() {
    assert!(shipped().iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>() == file());
}

#[test]
fn a_damaged_line_is_left_out() {
    let first = shipped().swap_remove(0);
    for field in [first.level.id(), first.habit.id(), first.stage.id(), &first.rating.to_string()] {
        let damaged = file().replacen(&format!("\t{field}\t"), "\tother\t", 1);
        assert!(Puzzle::read_all(damaged.as_bytes()) == shipped()[1..], "{field}");
    }
    assert_eq!(Puzzle::read_all(b"<!doctype html>\xff"), []);
}

#[test]
fn there_are_a_thousand_with_their_own_names_over_every_stage_habit_and_rating() {
    let puzzles = shipped();
    let count = |counts: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|puzzle| counts(puzzle)).count();
    assert!(puzzles.len() >= 1000);
    assert_eq!(puzzles.iter().map(|puzzle| &puzzle.name).collect::<HashSet<_>>().len(), puzzles.len());
    for stage in Stage::ALL {
        assert!(count(&|puzzle| puzzle.stage == stage) >= 250, "{stage:?}");
    }
    for habit in Habit::ALL {
        assert!(count(&|puzzle| puzzle.habit == habit) >= 60, "{habit:?}");
        assert!(count(&|puzzle| puzzle.habit == habit && puzzle.rating < 900) >= 10, "gentle {habit:?}");
        let tricks = puzzles.iter().filter(|puzzle| puzzle.habit == habit).map(|puzzle| &puzzle.shape);
        assert!(tricks.collect::<HashSet<_>>().len() >= 3, "tricks of {habit:?}");
    }
    for from in (400..2000).step_by(200) {
        assert!(count(&|puzzle| (from..from + 200).contains(&puzzle.rating)) >= 25, "from {from}");
    }
}

#[test]
fn the_daily_puzzles_are_120_of_each_level_in_order() {
    let levels = shipped().into_iter().take(DAILY_PUZZLES).map(|puzzle| puzzle.level);
    assert!(levels.eq(Level::ALL.into_iter().flat_map(|level| [level; 120])));
}

#[test]
fn every_habit_has_a_gentle_chapter_that_later_puzzles_do_not_change() {
    let puzzles = shipped();
    let mut more = puzzles.clone();
    more.extend(puzzles.iter().map(|puzzle| Puzzle { rating: 0, place_in_chapter: None, ..puzzle.clone() }));
    for habit in Habit::ALL {
        let chapter = Puzzle::chapter(&puzzles, habit).unwrap();
        assert_eq!(Puzzle::chapter(&more, habit), Some(chapter));
        for puzzle in chapter {
            assert!(puzzle.level == Level::Easy && puzzle.rating < TOO_HARD, "{}", puzzle.name);
            assert!(puzzle.breach.is_some(), "{}", puzzle.name);
        }
    }
}

#[test]
fn each_has_the_habit_that_its_tempting_move_breaks_whatever_is_hidden() {
    for (line, puzzle) in shipped().iter().enumerate() {
        for start in arrangements(&puzzle.position().unwrap()) {
            assert_eq!(habit(puzzle, &start), puzzle.habit, "{}", puzzle.name);
            assert_eq!(lapse_of(puzzle, &start), Lapse::of_puzzle(puzzle), "{}", puzzle.name);
            assert!(puzzle.breach.is_some() || line < DAILY_PUZZLES, "{}", puzzle.name);
        }
    }
}

#[test]
fn each_has_the_tempting_move_the_stage_the_level_and_the_shape_of_its_position() {
    for puzzle in shipped() {
        let start = puzzle.position().unwrap();
        let (position, solution) = at_temptation(&puzzle, &start);
        assert_eq!(
            (tempting_move(&start), Stage::of(&start), level(puzzle.aim, &puzzle.solution)),
            (Some(puzzle.tempting), puzzle.stage, Some(puzzle.level)),
            "{}",
            puzzle.name
        );
        assert_eq!(shape(&position, puzzle.tempting, &solution), puzzle.shape, "{}", puzzle.name);
        assert!(puzzle.aim != Aim::BetterPlay || position == start, "{}", puzzle.name);
    }
}

#[test]
fn the_solvers_give_the_same_ratings_again() {
    let with_goals = sample(with_goals().map(|(puzzle, _)| puzzle).collect(), 4, 1);
    for puzzle in with_goals.into_iter().chain(sample(better_plays(), 1, 1)) {
        let start = puzzle.position().unwrap();
        let again = rating(&puzzle, &start, &mut Referee::new(&start, puzzle.tempting));
        assert_eq!(again, puzzle.rating, "{}", puzzle.name);
    }
}

#[test]
fn a_solution_meets_its_goal_with_its_last_move_and_no_hidden_card_can_turn_up_before() {
    for (puzzle, goal) in with_goals() {
        for mut position in arrangements(&puzzle.position().unwrap()) {
            assert!(shows_all_that_matters(&position, goal), "{}", puzzle.name);
            for &mv in &puzzle.solution {
                assert!(!goal.is_met(&position), "{}", puzzle.name);
                position.play(mv).unwrap();
            }
            assert!(goal.is_met(&position), "{}", puzzle.name);
        }
    }
}

#[test]
fn the_tempting_move_puts_the_goal_out_of_reach_and_is_told_why_whatever_is_hidden() {
    let mut without_cause = 0;
    for (puzzle, goal) in with_goals() {
        let [real, others @ ..] = arrangements(&puzzle.position().unwrap()).map(|start| {
            let verdicts = Verdicts::new(at_temptation(&puzzle, &start).0, BUDGET);
            finish(prospect_after(&verdicts, &[puzzle.tempting], goal))
        });
        assert!(others.iter().all(|other| *other == real), "{}", puzzle.name);
        let Prospect::Unreachable(Some(why)) = real else { panic!("{} is not explained", puzzle.name) };
        without_cause += usize::from(why.obstacle == Obstacle::Unnamed);
    }
    // Of the daily puzzles, where all that can be proved was so before the move.
    assert!(without_cause <= 24, "{without_cause}");
}

#[test]
fn a_better_play_is_made_with_the_whole_stock_seen_and_ends_before_the_next_reserve_card_is() {
    for puzzle in better_plays() {
        let mut position = puzzle.position().unwrap();
        let reserve = position.reserve().len();
        assert!(position.unseen_stock() == 0 || puzzle.habit == Habit::Look, "{}", puzzle.name);
        for &mv in &puzzle.solution {
            assert_eq!(position.reserve().len(), reserve, "{}", puzzle.name);
            assert!(mv == Move::Turn || position.unseen_stock() == 0, "{}", puzzle.name);
            position.play(mv).unwrap();
        }
    }
}

#[test]
fn the_judge_finds_the_tempting_move_a_plain_mistake_and_the_solution_good_whatever_is_hidden() {
    for puzzle in sample(better_plays(), 6, 2) {
        let start = puzzle.position().unwrap();
        for position in [start.view().guess(<[Card]>::reverse), start.clone()] {
            let mut referee = Referee::new(&position, puzzle.tempting);
            let attempt = referee.judge(&[puzzle.tempting]);
            let is_plain = matches!(attempt, Attempt::Costs(cost) if cost.chance >= plain_mistake(&start));
            assert!(is_plain, "{}", puzzle.name);
            // A solution that looks through the stock goes by what it then sees.
            if position.talon() == start.talon() {
                assert_eq!(
                    referee.good_part(&puzzle.solution),
                    Some(&puzzle.solution[..]),
                    "{}",
                    puzzle.name
                );
            }
        }
    }
}

#[test]
fn the_judge_accepts_the_hints_play_and_no_try_that_leaves_the_tempting_move_a_trap() {
    for puzzle in sample(better_plays(), 6, 3) {
        let (start, name) = (puzzle.position().unwrap(), &puzzle.name);
        let mut referee = Referee::new(&start, puzzle.tempting);
        let (mut adviser, mut position, mut hints) = (Adviser::default(), start.clone(), Vec::new());
        while position.reserve().len() == start.reserve().len()
            && let Some(mv) = adviser.next_move(&position.view())
        {
            position.play(mv).unwrap();
            hints.push(mv);
        }
        let tried = referee.good_part(&hints).expect(name);
        assert_ne!(referee.judge(&[Move::Turn; 15]), Attempt::Good, "{name}");

        let mut position = start.clone();
        position.play_all(tried).unwrap();
        let is_settled = position.reserve().len() < start.reserve().len()
            || tried.iter().any(|mv| mv.card() == puzzle.tempting.card());
        if !is_settled && position.unseen_stock() == 0 {
            for _ in 0..30 {
                if position.check(puzzle.tempting).is_err() {
                    _ = position.play(Move::Turn);
                }
            }
            if position.check(puzzle.tempting).is_ok() {
                let attempt = Referee::new(&position, Move::Turn).judge(&[puzzle.tempting]);
                assert!(!matches!(attempt, Attempt::Costs(_)), "{name}");
            }
        }
    }
}
