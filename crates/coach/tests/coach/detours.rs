//! A detour takes its losing lines on trust, so these tests call the hint's own play a losing one.

use coach::{Adviser, LosingMoves};
use engine::{Draw, Mode, Move, Position, Rules, parse_moves};
use protocol::Reason;
use solver::{Budget, Verdict, solve};

use crate::dealt;

fn is_lost(position: &Position) -> bool {
    solve(position, Budget { nodes: 20_000, bytes: 4 << 20 }) == Verdict::Unwinnable
}

/// Follows the hints until their next is to take a waste card, and gives the moves with that one.
fn up_to_a_waste_card(adviser: &mut Adviser, position: &mut Position) -> Option<Vec<Move>> {
    let mut line = Vec::new();
    loop {
        let mv = adviser.next_move(&position.view())?;
        line.push(mv);
        if mv.card().is_some_and(|card| position.waste().contains(&card)) {
            return Some(line);
        }
        position.play(mv).unwrap();
    }
}

#[test]
fn hints_go_round_a_losing_move_by_a_way_that_is_not_lost_and_still_come_to_an_end() {
    let games = [Rules::Classic, Rules::Relaxed, Rules::Superior, Rules::Storehouse, Rules::Chameleon];
    let modes =
        games.map(|rules| Mode { rules, draw: rules.rule_set().draw(Draw::Three), ..Mode::default() });
    let mut adviser = Adviser::default();
    for mode in modes {
        let with_detour = |number| {
            let (start, mut position) = (dealt(number, mode), dealt(number, mode));
            let line = up_to_a_waste_card(&mut adviser, &mut position)?;
            let losing = LosingMoves::new(&start, std::slice::from_ref(&line));
            Some((adviser.detour(&position, &losing)?, *line.last()?, position, losing))
        };
        let (first, blunder, mut position, losing) =
            (1..=40).find_map(with_detour).expect("a deal has another way");
        assert!(first.reason == Reason::Avoids(blunder) && first.mv != Some(blunder), "{mode:?}: {first:?}");

        let mut reached = vec![position.clone(), position.after(blunder).unwrap()];
        loop {
            let detour = adviser.detour(&position, &losing).map(|hint| hint.mv);
            let Some(mv) = detour.unwrap_or_else(|| adviser.next_move(&position.view())) else { break };
            let after = position.after(mv).unwrap();
            let is_vouched_for = detour.is_some() || mv.card() == blunder.card();
            assert!(!is_vouched_for || !is_lost(&after) || is_lost(&position), "{mode:?}: {mv} loses");
            assert!(!reached.contains(&after), "{mode:?}: {mv} leads back");
            reached.push(after.clone());
            position = after;
        }
    }
}

#[test]
fn a_plan_stops_short_of_a_losing_move() {
    let (mut adviser, start) = (Adviser::default(), dealt(1, Mode::default()));
    let (mut position, played) = (start.clone(), parse_moves("D D D D D D D D D D D D 2S-3").unwrap());
    position.play_all(&played).unwrap();
    let mut hint = adviser.hint(&position.view());
    let whole = hint.plan.clone();
    let losing = LosingMoves::new(&start, &[[played, whole.clone()].concat()]);
    adviser.cut_plan(&mut hint, &position, &losing);
    let plays = |plan: &[Move]| plan.iter().filter(|&&mv| mv != Move::Turn).count();
    assert!(whole.starts_with(&hint.plan) && plays(&hint.plan) + 1 == plays(&whole), "{hint:?}");
}
