//! The file in `site/puzzles`.

use std::collections::HashSet;

use coach::analysis::{Verdicts, prospect_after, slices::finish};
use coach::play_whatever_fits;
use deals::{Aim, Level, Puzzle};
use engine::{Card, Goal, Pile, Position};
use protocol::{Obstacle, Prospect};
use solver::{Budget, Verdict, solve_for};

const BUDGET: Budget = Budget { nodes: 100_000, bytes: 1 << 24 };

fn file() -> String {
    std::fs::read_to_string(format!("../../site/{}", Puzzle::PATH)).unwrap()
}

fn shipped() -> Vec<Puzzle> {
    Puzzle::read_all(file().as_bytes())
}

fn goal(puzzle: &Puzzle) -> Goal {
    let Aim::Goal(goal) = puzzle.aim else { panic!("{} has no goal", puzzle.name) };
    goal
}

/// The puzzle's position, and the same with the hidden cards in two other orders.
fn arrangements(puzzle: &Puzzle) -> [Position; 3] {
    let position = puzzle.position().unwrap();
    let view = position.view();
    [position, view.sorted_guess().clone(), view.guess(<[Card]>::reverse)]
}

#[test]
fn every_line_is_read_and_would_be_written_the_same() {
    assert_eq!(shipped().iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>(), file());
}

#[test]
fn a_damaged_line_is_left_out() {
    let damaged = file().replacen("\teasy\t", "\tsimple\t", 1);
    assert_eq!(Puzzle::read_all(damaged.as_bytes()), shipped()[1..]);
    assert_eq!(Puzzle::read_all(b"<!doctype html>\xff"), []);
}

#[test]
fn each_level_has_a_hundred_and_each_name_is_used_once() {
    let puzzles = shipped();
    for level in Level::ALL {
        assert!(puzzles.iter().filter(|puzzle| puzzle.level == level).count() >= 100, "{level:?}");
    }
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.level));
    assert_eq!(puzzles.iter().map(|puzzle| &puzzle.name).collect::<HashSet<_>>().len(), puzzles.len());
    assert_eq!(
        puzzles.iter().map(|puzzle| std::mem::discriminant(&goal(puzzle))).collect::<HashSet<_>>().len(),
        3
    );
}

#[test]
fn no_hidden_card_can_turn_up_before_the_goal_is_met() {
    for puzzle in shipped() {
        let position = puzzle.position().unwrap();
        let frees_top = position.top(Pile::Reserve).map(Goal::LeaveReserve) == Some(goal(&puzzle));
        assert!(
            position.unseen_stock() == 0 && (frees_top || position.reserve().len() <= 1),
            "{}",
            puzzle.name
        );
    }
}

#[test]
fn the_solution_meets_the_goal_with_its_last_move_whatever_is_hidden() {
    for puzzle in shipped() {
        for mut position in arrangements(&puzzle) {
            for &mv in &puzzle.solution {
                assert!(!goal(&puzzle).is_met(&position), "{}", puzzle.name);
                position.play(mv).unwrap();
            }
            assert!(goal(&puzzle).is_met(&position), "{}", puzzle.name);
        }
    }
}

#[test]
fn the_obvious_play_puts_the_goal_out_of_reach_and_is_told_why_whatever_is_hidden() {
    let mut without_cause = 0;
    for puzzle in shipped() {
        let [real, others @ ..] = arrangements(&puzzle).map(|mut position| {
            let verdicts = Verdicts::new(position.clone(), BUDGET);
            let moves = play_whatever_fits(&mut position.clone());
            let trap = moves.iter().position(|&mv| {
                position.play(mv).unwrap();
                solve_for(&position, goal(&puzzle), BUDGET) == Verdict::Unwinnable
            });
            finish(prospect_after(&verdicts, &moves[..=trap.expect(&puzzle.name)], goal(&puzzle)))
        });
        assert!(others.iter().all(|other| *other == real), "{}", puzzle.name);
        let Prospect::Unreachable(Some(why)) = real else { panic!("{} is not explained", puzzle.name) };
        without_cause += usize::from(why.obstacle == Obstacle::Unnamed);
    }
    // No cause is told where all that can be proved was so before the move.
    assert!(without_cause <= 24, "{without_cause}");
}
