use coach::analysis::slices::finish;
use coach::analysis::{Verdicts, review_in_slices, short_win};
use coach::{Adviser, appraise, play_whatever_fits, review};
use engine::{Mode, Move, parse_moves};
use protocol::{Cause, Review};
use solver::{Budget, Verdict, solve};

use crate::{AMPLE, LUCK, MISTAKE, dealt};

/// Reviews a game that its last move lost, with a few turns added, and checks all but the cause.
fn cause_of((number, line): (u32, &str)) -> Cause {
    let (mut position, moves) = (dealt(number, Mode::default()), parse_moves(line).unwrap());
    let found = review(&position, &[&moves[..], &[Move::Turn; 5]].concat(), AMPLE);
    assert_eq!((found.winnable_through, found.lost_from), (Some(moves.len() - 1), Some(moves.len())));

    let blame = found.blame.unwrap();
    position.play_all(&moves[..moves.len() - 1]).unwrap();
    assert!(matches!(solve(&position.after(blame.better).unwrap(), AMPLE), Verdict::Winnable(_)));
    let mut won = position.clone();
    won.play_all(&blame.line).unwrap();
    assert!(won.is_won() && blame.line[0] == blame.better);
    if blame.cause == Cause::Mistake {
        assert_eq!(Adviser::default().hint(&position.view()).mv, Some(blame.better));
    }
    blame.cause
}

#[test]
fn a_losing_move_that_the_hint_clearly_outrates_is_a_mistake() {
    assert_eq!(cause_of(MISTAKE), Cause::Mistake);
}

#[test]
fn a_losing_move_that_rates_about_as_well_as_the_hint_is_bad_luck() {
    assert_eq!(cause_of(LUCK), Cause::Luck);
}

#[test]
fn the_losing_move_is_a_mistake_to_both_the_review_and_the_graph_or_to_neither() {
    let (start, moves) = (dealt(170, Mode::default()), parse_moves("8S-4 D D 7S-3").unwrap());
    let is_marked = appraise(&start, &moves, AMPLE).mistakes.iter().any(|mistake| mistake.number == 4);
    assert_eq!(review(&start, &moves, AMPLE).blame.unwrap().cause == Cause::Mistake, is_marked);
}

#[test]
fn a_game_lost_by_following_the_hints_is_bad_luck() {
    let mut lost_games = (1..50).filter_map(|number| {
        let start = dealt(number, Mode::default());
        review(&start, &Adviser::default().play_out(&mut start.clone()), AMPLE).blame
    });
    assert_eq!(lost_games.next().unwrap().cause, Cause::Luck);
}

#[test]
fn no_move_is_blamed_in_a_deal_that_never_could_be_won() {
    let found = review(&dealt(3, Mode::default()), &[Move::Turn; 3], AMPLE);
    assert_eq!(found, Review { winnable_through: None, lost_from: Some(0), blame: None });
}

#[test]
fn no_move_is_blamed_while_the_game_can_be_won() {
    let found = review(&dealt(1, Mode::default()), &[Move::Turn; 3], AMPLE);
    assert_eq!(found, Review { winnable_through: Some(3), lost_from: None, blame: None });
}

#[test]
fn a_smaller_budget_proves_less_and_never_blames_another_move() {
    let (start, moves) = (dealt(MISTAKE.0, Mode::default()), parse_moves(MISTAKE.1).unwrap());
    assert_eq!(review(&start, &moves, Budget { nodes: 1, ..AMPLE }).blame, None);
    for nodes in [1, 10, 100, 1_000, 10_000] {
        let found = review(&start, &moves, Budget { nodes, ..AMPLE });
        assert!(found.lost_from.is_none_or(|count| count == moves.len()));
        assert!(found.winnable_through.is_none_or(|count| count < moves.len()));
        assert!(found.blame.is_none() || found.winnable_through == Some(moves.len() - 1));
    }
}

#[test]
fn the_losing_move_is_reported_first_and_then_the_better_one() {
    let verdicts = Verdicts::new(dealt(MISTAKE.0, Mode::default()), AMPLE);
    let mut reports = Vec::new();
    let whole =
        finish(review_in_slices(&verdicts, &parse_moves(MISTAKE.1).unwrap(), |part| reports.push(part)));
    let [first, second] = reports.try_into().unwrap();
    assert_eq!(first, Review { blame: None, ..whole });

    let (early, late) = (second.blame.unwrap(), whole.blame.unwrap());
    assert_eq!((early.better, early.cause, early.why), (late.better, late.cause, None));
    assert!(late.line.len() < early.line.len() && late.why.is_some());
}

#[test]
fn a_loss_with_nothing_hidden_is_a_mistake() {
    // Each is lost after the reserve is gone.
    for number in [1003, 1006, 1035, 1046, 1047, 1049] {
        let start = dealt(number, Mode::default());
        let found = review(&start, &play_whatever_fits(&mut start.clone()), AMPLE);
        assert_eq!(found.blame.unwrap().cause, Cause::Mistake, "deal {number}");
    }
}

#[test]
fn a_short_win_is_given_only_where_there_is_one() {
    let mut position = dealt(MISTAKE.0, Mode::default());
    let (verdicts, moves) = (Verdicts::new(position.clone(), AMPLE), parse_moves(MISTAKE.1).unwrap());
    assert_eq!(finish(short_win(&verdicts, &moves)), None);

    let line = finish(short_win(&verdicts, &moves[..2])).unwrap();
    position.play_all(&[&moves[..2], &line].concat()).unwrap();
    assert!(position.is_won() && line.len() <= 105, "{line:?}");
}
