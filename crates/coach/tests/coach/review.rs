use coach::{Adviser, review};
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
