use std::pin::pin;
use std::task::{Context, Poll, Waker};

use coach::appraisal::{appraise_in_slices, cost_of};
use coach::{Adviser, appraise, play_whatever_fits};
use engine::{Mode, Move, Position};
use protocol::{Appraisal, Chance};

use crate::dealt;

fn after(start: &Position, moves: &[Move]) -> Position {
    let mut position = start.clone();
    position.play_all(moves).unwrap();
    position
}

/// The appraisal, its reports, and how many slices it took.
fn in_slices(start: &Position, moves: &[Move]) -> (Appraisal, Vec<Appraisal>, usize) {
    let mut reports = Vec::new();
    let (appraisal, slices) = {
        let mut work =
            pin!(appraise_in_slices(start.clone(), moves.to_vec(), |so_far| reports.push(so_far.clone())));
        let mut context = Context::from_waker(Waker::noop());
        (1..)
            .find_map(|slices| match work.as_mut().poll(&mut context) {
                Poll::Ready(appraisal) => Some((appraisal, slices)),
                Poll::Pending => None,
            })
            .unwrap()
    };
    (appraisal, reports, slices)
}

#[test]
fn following_hints_gives_up_nothing_and_its_chances_are_those_of_the_hints() {
    let (start, mut adviser) = (dealt(4, Mode::default()), Adviser::default());
    let line = adviser.play_out(&mut start.clone());
    let Appraisal { chances, mistakes, swings, accuracy } = appraise(&start, &line);
    assert_eq!((mistakes, accuracy, chances.len()), (Vec::new(), Some(100), line.len() + 1));
    assert_eq!(chances.last(), Some(&Chance::WON));
    for (count, &chance) in chances.iter().enumerate().step_by(10) {
        assert_eq!(adviser.hint(&after(&start, &line[..count]).view()).chance, chance);
    }
    assert!(!swings.is_empty());
    for swing in swings {
        assert_eq!(swing.change, chances[swing.number].0 as i16 - chances[swing.number - 1].0 as i16);
    }
}

#[test]
fn taking_whatever_fits_makes_mistakes_that_cost_again_when_retried_unlike_their_better_lines() {
    let mut accuracies = Vec::new();
    for number in 1..=5 {
        let start = dealt(number, Mode::default());
        let line = play_whatever_fits(&mut start.clone());
        let appraisal = appraise(&start, &line);
        accuracies.push(usize::from(appraisal.accuracy.unwrap()));
        for mistake in appraisal.mistakes {
            let (before, played) = (after(&start, &line[..mistake.number - 1]), line[mistake.number - 1]);
            assert!(mistake.better != played && mistake.better == mistake.line[0]);
            assert_eq!(cost_of(&before, &[played]), Some(mistake.cost));
            let to_first_play = mistake.line.split_inclusive(|&mv| mv != Move::Turn).next().unwrap();
            assert_eq!(cost_of(&before, to_first_play), None);
        }
    }
    assert!(accuracies.iter().sum::<usize>() <= 85 * accuracies.len(), "{accuracies:?}");
}

#[test]
fn idle_turning_is_no_decision_and_takes_no_more_work() {
    let start = dealt(1, Mode::default());
    let (appraisal, _, slices) = in_slices(&start, &[Move::Turn; 10_000]);
    assert_eq!((appraisal.mistakes, appraisal.accuracy), (Vec::new(), Some(100)));
    assert!(appraisal.chances[12..].iter().all(|&chance| chance == appraisal.chances[12]));
    assert_eq!(slices, in_slices(&start, &[Move::Turn; 30]).2);
}

#[test]
fn reports_are_few_start_at_the_first_move_and_are_never_taken_back() {
    let start = dealt(2, Mode::default());
    let line = play_whatever_fits(&mut start.clone());
    let (whole, reports, _) = in_slices(&start, &line);
    assert!((10..=20).contains(&reports.len()) && reports[0].chances.len() == 2);
    for report in reports {
        assert!(whole.chances.starts_with(&report.chances) && whole.mistakes.starts_with(&report.mistakes));
        assert_eq!(report.accuracy, None);
    }
}

#[test]
fn a_game_without_moves_has_one_chance() {
    let appraisal = appraise(&dealt(1, Mode::default()), &[]);
    assert_eq!((appraisal.chances.len(), appraisal.accuracy), (1, Some(100)));
}
