use std::pin::pin;
use std::task::{Context, Poll, Waker};

use coach::analysis::{Verdicts, slices::finish};
use coach::appraisal::appraise_in_slices;
use coach::{Adviser, appraise, play_whatever_fits, review, study};
use engine::{Mode, Move, Position, Rules, parse_moves};
use protocol::{Appraisal, Cause, Chance, Scope};

use crate::{AMPLE, MISTAKE, after, dealt, mode_of, only_turn};

/// The appraisal, its reports, and how many slices it took.
fn in_slices(start: &Position, moves: &[Move]) -> (Appraisal, Vec<Appraisal>, usize) {
    let mut reports = Vec::new();
    let (appraisal, slices) = {
        let verdicts = Verdicts::new(start.clone(), AMPLE);
        let mut work = pin!(appraise_in_slices(&verdicts, moves, |so_far| reports.push(so_far.clone())));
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
    let Appraisal { chances, mistakes, swings, accuracy, .. } = appraise(&start, &line, AMPLE);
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
fn taking_whatever_fits_is_less_accurate() {
    let accuracies = [1, 2, 3].map(|number| {
        let start = dealt(number, Mode::default());
        usize::from(appraise(&start, &play_whatever_fits(&mut start.clone()), AMPLE).accuracy.unwrap())
    });
    assert!(accuracies.iter().sum::<usize>() <= 85 * accuracies.len(), "{accuracies:?}");
}

#[test]
fn where_passes_are_limited_only_turning_is_a_mistake_and_inaccurate() {
    for (rules, number) in [(Rules::Chameleon, 9116), (Rules::Storehouse, 16601)] {
        let start = dealt(number, mode_of(rules));
        let moves = only_turn(&start);
        let appraisal = appraise(&start, &moves, AMPLE);
        assert!(appraisal.accuracy < Some(60), "{rules}: {appraisal:?}");
        assert!(appraisal.mistakes.iter().any(|mistake| mistake.turns.is_some()), "{rules}");
        assert_eq!(review(&start, &moves, AMPLE).blame.unwrap().cause, Cause::Mistake, "{rules}");
    }
}

#[test]
fn a_game_keeps_the_accuracy_of_its_unaided_moves_if_it_was_played_out_and_had_three_decisions() {
    let (start, moves) = (dealt(MISTAKE.0, Mode::default()), parse_moves(MISTAKE.1).unwrap());
    let verdicts = Verdicts::new(start.clone(), AMPLE);
    let kept = |played, rated, is_won| {
        finish(study(&verdicts, &moves[..played], Scope { from: 0, rated, is_won })).accuracy
    };
    let rated = |count| appraise(&start, &moves[..count], AMPLE).accuracy;
    assert!(rated(7) < rated(6));
    assert_eq!((kept(7, 7, false), kept(7, 6, false), kept(6, 6, true)), (rated(7), rated(6), rated(6)));
    assert_eq!(kept(6, 6, false), None, "it could still be won");
    assert_eq!((kept(7, 4, false), kept(7, 5, false)), (None, rated(5)), "two of the moves are free turns");
}

#[test]
fn idle_turning_is_no_decision_and_takes_no_more_work() {
    let start = dealt(1, Mode::default());
    let (appraisal, _, slices) = in_slices(&start, &[Move::Turn; 10_000]);
    assert_eq!((appraisal.mistakes, appraisal.decisions), (Vec::new(), 0));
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
    let appraisal = appraise(&dealt(1, Mode::default()), &[], AMPLE);
    assert_eq!((appraisal.chances.len(), appraisal.accuracy), (1, Some(100)));
}
