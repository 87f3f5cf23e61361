use coach::{Adviser, LosingMoves};
use engine::{Mode, Move, Position};
use protocol::Reason;
use solver::{Budget, Verdict, solve};

use crate::dealt;

const BUDGET: Budget = Budget { nodes: 20_000, bytes: 4 << 20 };

fn is_lost(position: &Position) -> bool {
    solve(position, BUDGET) == Verdict::Unwinnable
}

/// The hints' own game, up to and with the move that is proved to throw the win away.
fn thrown_away_by_hints(adviser: &mut Adviser, start: &Position) -> Option<Vec<Move>> {
    let is_winnable = |position: &Position| matches!(solve(position, BUDGET), Verdict::Winnable(_));
    let (mut position, mut line) = (Some(start).filter(|start| is_winnable(start))?.clone(), Vec::new());
    loop {
        let mv = adviser.next_move(&position.view())?;
        let before = position.clone();
        position.play(mv).unwrap();
        line.push(mv);
        if is_lost(&position) {
            return is_winnable(&before).then_some(line);
        }
    }
}

#[test]
fn hints_go_round_a_losing_move_for_the_rest_of_the_game_and_still_come_to_an_end() {
    let (mut adviser, mut modes_met) = (Adviser::default(), 0);
    for mode in Mode::distinct().filter(|mode| mode.autoplay == Mode::default().autoplay) {
        let mut starts = (1..=12).map(|number| dealt(number, mode));
        let thrown_away = |start| Some((thrown_away_by_hints(&mut adviser, &start)?, start));
        let Some((line, mut position)) = starts.find_map(thrown_away) else { continue };
        let losing = LosingMoves::new(&position, std::slice::from_ref(&line));
        let (&blunder, earlier) = line.split_last().unwrap();
        position.play_all(earlier).unwrap();
        let first = adviser.detour(&position, &losing).expect("the game can still be won");
        assert!(first.reason == Reason::Avoids(blunder) && first.mv != Some(blunder), "{mode:?}: {first:?}");

        let mut reached = vec![position.clone()];
        loop {
            let detour = adviser.detour(&position, &losing).map(|hint| hint.mv);
            let Some(mv) = detour.unwrap_or_else(|| adviser.next_move(&position.view())) else { break };
            let was_lost = is_lost(&position);
            position.play(mv).unwrap();
            let is_vouched_for = detour.is_some() || mv.card().is_some() && mv.card() == blunder.card();
            assert!(was_lost || !is_vouched_for || !is_lost(&position), "{mode:?}: {mv} loses");
            assert!(!reached.contains(&position), "{mode:?}: the hints go round in a circle");
            reached.push(position.clone());
        }
        modes_met += 1;
    }
    assert!(modes_met >= 5, "{modes_met}");
}

#[test]
fn a_plan_stops_short_of_a_losing_move() {
    let (mut adviser, mut position) = (Adviser::default(), dealt(14119, Mode::default()));
    let line = thrown_away_by_hints(&mut adviser, &position).unwrap();
    let losing = LosingMoves::new(&position, std::slice::from_ref(&line));
    let play_before = line[..line.len() - 1].iter().rposition(|&mv| mv != Move::Turn).unwrap();
    position.play_all(&line[..play_before]).unwrap();
    let mut hint = adviser.hint(&position.view());
    assert!(hint.plan.starts_with(&line[play_before..]), "{hint:?}");
    adviser.cut_plan(&mut hint, &position, &losing);
    assert_eq!(hint.plan, [line[play_before]]);
}
