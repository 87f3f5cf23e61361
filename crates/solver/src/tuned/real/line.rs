//! Turns the plays of a win into moves that a person can follow.

use engine::{Column, Goal, Move, Pile, Position};

use super::play::{Action, Play, Target};
use crate::tuned::packed::{Problem, State};

/// The moves of these plays, less those that the win can do without; or `None` if the engine refuses them.
pub fn shorten(
    position: &Position,
    goal: Goal,
    problem: &Problem,
    start: State,
    plays: Vec<Play>,
) -> Option<Vec<Move>> {
    let line = replay(position, goal, problem, start, &needed_plays(problem, start, plays))?;
    if problem.variant.splits_columns { needed_moves(position.clone(), goal, line) } else { Some(line) }
}

/// Drops each play to a column without which the rest still win.
fn needed_plays(problem: &Problem, start: State, mut plays: Vec<Play>) -> Vec<Play> {
    let mut rest = Vec::new();
    let mut shortened = true;
    while shortened {
        shortened = false;
        let mut state = start;
        let mut next = 0;
        while let Some(&play) = plays.get(next) {
            if play.to != Target::Up && wins(problem, state, &plays[next + 1..], &mut rest) {
                plays.truncate(next);
                plays.append(&mut rest);
                shortened = true;
            } else {
                problem.make_and_settle(&mut state, play);
                next += 1;
            }
        }
    }
    plays
}

/// Drops each move to a column without which the rest still win. Two plays can each shift the same cards, where one
/// move would do.
fn needed_moves(mut position: Position, goal: Goal, line: Vec<Move>) -> Option<Vec<Move>> {
    let mut needed = Vec::new();
    for (at, &mv) in line.iter().enumerate() {
        let wins_without = || {
            let mut trial = position.clone();
            _ = trial.play_all(&line[at + 1..]);
            goal.is_met(&trial)
        };
        if !(goal.is_met(&position) || matches!(mv, Move::Build(..)) && wins_without()) {
            position.play(mv).ok()?;
            needed.push(mv);
        }
    }
    goal.is_met(&position).then_some(needed)
}

/// Whether these plays win when those that cannot be made are skipped. `made` gets the others.
fn wins(problem: &Problem, mut state: State, plays: &[Play], made: &mut Vec<Play>) -> bool {
    made.clear();
    let mut plays = plays.iter().copied().peekable();
    while !problem.goal.is_met(&state) {
        while plays.next_if(|play| state.board.up.contains(play.card)).is_some() {}
        let planned = plays.next_if_map(|play| adapt(problem, &state, play).ok_or(play));
        if let Some(play) = planned.or_else(|| turn_to_halt(problem, &state)) {
            problem.make_and_settle(&mut state, play);
            made.push(play);
        } else if plays.next().is_none_or(|play| play.to == Target::Up) {
            return false;
        }
    }
    true
}

/// The play that only turns the stock, until a card goes up unasked.
fn turn_to_halt(problem: &Problem, state: &State) -> Option<Play> {
    let card = problem.showing(&state.talon, problem.due_in_talon(state), problem.stops(state)).first()?;
    Some(Play::new(card, Target::Up))
}

/// The play if it can be made. Failing that, a play to a column may go to another column.
fn adapt(problem: &Problem, state: &State, play: Play) -> Option<Play> {
    let halts = problem.halts(state);
    let stops = state.talon.stops_until(halts);
    let stop = play.stop.filter(|&stop| stops.without(halts).contains(stop));
    let mut found = None;
    problem.plays(state, stops, play.card.into(), |offered| match (offered.to, play.to) {
        (offered, planned) if offered == planned => found = Some(offered),
        (Target::Up, _) | (_, Target::Up) => {}
        (offered, _) => found = found.or(Some(offered)),
    });
    found.map(|to| Play { to, stop, ..play })
}

/// Makes the plays through the engine, which must find the goal met.
pub fn replay(
    start: &Position,
    goal: Goal,
    problem: &Problem,
    mut state: State,
    plays: &[Play],
) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut line = Vec::new();
    let mut actions = Vec::new();
    for &play in plays {
        problem.make(&mut state, play, &mut |action| actions.push(action));
        problem.settle(&mut state);
        for action in actions.drain(..) {
            let (mv, times) = match action {
                Action::Turn(times) => (Move::Turn, times),
                Action::MoveCard(card, to) => {
                    let card = card.unpack(start);
                    let column_with = |top| {
                        Column::ALL.into_iter().find(|&column| position.top(Pile::Column(column)) == top)
                    };
                    match to {
                        Target::Up if position.is_up(card) => continue,
                        Target::Up => (Move::Up(card), 1),
                        Target::On(parent) => {
                            (Move::Build(card, column_with(Some(parent.unpack(start)))?), 1)
                        }
                        Target::Space => (Move::Build(card, column_with(None)?), 1),
                    }
                }
            };
            for _ in 0..times {
                position.play(mv).ok()?;
                line.push(mv);
            }
        }
    }
    goal.is_met(&position).then_some(line)
}
