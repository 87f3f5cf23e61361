//! No state that can be won may be called deadlocked.

use bitboard::{DeadlockTester, Setup};
use engine::{Building, Card, Deal, Goal, Move, Position, RuleSet};

use super::{after, dealt, mode};
use crate::general::Progress;
use crate::general::beam::Beam;
use crate::general::goal::PackedGoal;
use crate::general::line::moves_along;
use crate::soundness::{WITHOUT_BEAMS, assert_verdict};

fn is_deadlocked(position: &Position) -> bool {
    let (setup, state) = Setup::new(position).unwrap();
    DeadlockTester::new(&setup, &state).is_some_and(|mut tester| tester.is_deadlocked(&setup, &state))
}

/// The positions of a win that a beam finds. It knows nothing of deadlocks.
fn won_game(start: Position) -> Option<Vec<Position>> {
    let (setup, state) = Setup::new(&start)?;
    let (goal, mut beam) = (PackedGoal::new(&setup, &start, Goal::Win), Beam::new(state, 24, 0));
    let mut progress = std::iter::repeat_with(|| beam.advance(&setup, goal));
    let Progress::Found(path) = progress.find(|step| !matches!(step, Progress::Expanded))? else {
        return None;
    };
    let line = moves_along(&setup, &start, &path).ok()?;
    Some(
        line.into_iter()
            .scan(start, |position, mv| position.play(mv).ok().map(|_| position.clone()))
            .collect(),
    )
}

#[test]
fn no_position_of_a_won_game_is_deadlocked() {
    for name in ["rainbow-1-safe", "rainbow-1-off", "chameleon-1-safe", "chameleon-1-off"] {
        let games = (1..).filter_map(|number| won_game(dealt(name, number)));
        for position in games.take(25).flatten() {
            assert!(!is_deadlocked(&position), "{position:?}");
        }
    }
}

#[test]
fn a_covered_card_waits_for_the_card_on_it() {
    let is_lost_for_its_parents = |position: Position| {
        let (setup, state) = Setup::new(&position).unwrap();
        let mut tester = DeadlockTester::new(&setup, &state).unwrap();
        tester.is_deadlocked(&setup, &state) && !tester.is_deadlocked(&setup, &setup.relaxed(&state))
    };
    let eagerly = |position: &Position| {
        let moves = position.legal_moves();
        position.after(*moves.iter().find(|&&mv| mv != Move::Turn).or(moves.first())?).ok()
    };
    let games = (1..100).map(|number| std::iter::successors(Some(dealt("rainbow-1-safe", number)), eagerly));
    assert!(games.flatten().any(is_lost_for_its_parents));
}

/// The first deal in which turning 25 cards leaves a deadlock, with a card that can go up.
fn buried_by_turning(mode_name: &str) -> (Position, Card) {
    let turned = (1..100).map(|number| after(dealt(mode_name, number), &"D ".repeat(25)));
    let with_card_to_go_up = |position: Position| {
        let card = position.legal_moves().into_iter().find(|mv| matches!(mv, Move::Up(_)))?.card()?;
        Some((position, card))
    };
    turned.filter(is_deadlocked).find_map(with_card_to_go_up).expect("idle turning buries cards")
}

#[test]
fn a_deadlock_does_not_rule_out_a_lesser_goal() {
    for name in ["rainbow-1-safe", "chameleon-1-safe"] {
        let (position, card) = buried_by_turning(name);
        assert_verdict(&position, Goal::GoUp(card), WITHOUT_BEAMS, true);
    }
}

#[test]
fn there_is_no_test_while_a_king_could_be_built_on_an_ace() {
    let turned = |name| (1..20).map(move |number| after(dealt(name, number), &"D ".repeat(25)));
    assert!(turned("rainbow-1-safe").any(|position| is_deadlocked(&position)));
    assert!(!turned("rainbow-1-off").any(|position| is_deadlocked(&position)));
}

#[test]
fn there_is_no_test_while_the_waste_can_be_put_back() {
    const THREE_PASSES: RuleSet = RuleSet { building: Building::AnySuit, ..RuleSet::STOREHOUSE };
    let position = Position::with_rule_set(&Deal::FIRST.deck(), mode("storehouse-1-safe"), &THREE_PASSES);
    let (setup, state) = Setup::new(&position).unwrap();
    assert!(DeadlockTester::new(&setup, &state).is_none());
}
