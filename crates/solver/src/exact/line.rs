//! Turns the macro moves of a win into moves that a person can follow.

use engine::{Column, Goal, Move, Pile, Position};

use super::macro_move::{Action, MacroMove, Target};
use crate::packed::cards::index;
use crate::packed::{Problem, State, unpacking};

/// The moves of these macro moves, less those that the win can do without; or `None` if the engine refuses them.
pub fn shorten(
    position: &Position,
    goal: Goal,
    problem: &Problem,
    start: State,
    macro_moves: Vec<MacroMove>,
) -> Option<Vec<Move>> {
    let line = moves(position, goal, problem, start, &needed_macro_moves(problem, start, macro_moves))?;
    if problem.variant.splits_columns { needed_moves(position.clone(), goal, line) } else { Some(line) }
}

fn needed_macro_moves(problem: &Problem, start: State, mut macro_moves: Vec<MacroMove>) -> Vec<MacroMove> {
    let mut trial = Vec::new();
    let mut shortened = true;
    while shortened {
        shortened = false;
        let mut state = start;
        let mut next = 0;
        while let Some(&macro_move) = macro_moves.get(next) {
            if macro_move.target != Target::Up && wins(problem, state, &macro_moves[next + 1..], &mut trial) {
                macro_moves.truncate(next);
                macro_moves.append(&mut trial);
                shortened = true;
            } else {
                problem.play(&mut state, macro_move);
                next += 1;
            }
        }
    }
    macro_moves
}

/// Two macro moves can each move the same cards to a column, where one move would do.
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

/// Whether these macro moves win when those that cannot be made are skipped. `made` gets the others.
fn wins(problem: &Problem, mut state: State, macro_moves: &[MacroMove], made: &mut Vec<MacroMove>) -> bool {
    made.clear();
    let mut macro_moves = macro_moves.iter().copied().peekable();
    while !problem.goal.is_met(&state) {
        while macro_moves.next_if(|macro_move| macro_move.card() & state.board.up != 0).is_some() {}
        let planned =
            macro_moves.next_if_map(|macro_move| possible(problem, &state, macro_move).ok_or(macro_move));
        if let Some(macro_move) = planned.or_else(|| turn_to_autoplay(problem, &state)) {
            problem.play(&mut state, macro_move);
            made.push(macro_move);
        } else if macro_moves.next().is_none_or(|macro_move| macro_move.target == Target::Up) {
            return false;
        }
    }
    true
}

/// The macro move that only turns the stock, until a card goes up unasked.
fn turn_to_autoplay(problem: &Problem, state: &State) -> Option<MacroMove> {
    let card =
        problem.showing(&state.talon, problem.due_in_talon(state), state.talon.stops(problem.halts(state)));
    (card != 0).then(|| MacroMove::new(card, Target::Up))
}

/// The macro move, or the same onto the twin of its target, if it can be made.
fn possible(problem: &Problem, state: &State, macro_move: MacroMove) -> Option<MacroMove> {
    let halts = problem.halts(state);
    let stops = state.talon.stops(halts);
    let stop = macro_move.stop.filter(|stop| (stops & !halts) >> stop & 1 == 1);
    let mut found = None;
    problem.macro_moves(state, stops, macro_move.card(), |offered| {
        match (offered.target, macro_move.target) {
            (a, b) if a == b => found = Some(a),
            (Target::Up, _) | (_, Target::Up) => {}
            (other, _) => found = found.or(Some(other)),
        }
    });
    found.map(|target| MacroMove { target, stop, ..macro_move })
}

/// Plays the macro moves through the engine, which must find the goal met.
pub fn moves(
    start: &Position,
    goal: Goal,
    problem: &Problem,
    mut state: State,
    macro_moves: &[MacroMove],
) -> Option<Vec<Move>> {
    let cards = unpacking(start);
    let mut position = start.clone();
    let mut line = Vec::new();
    let mut actions = Vec::new();
    for &macro_move in macro_moves {
        problem.make(&mut state, macro_move, &mut |action| actions.push(action));
        problem.settle(&mut state);
        for action in actions.drain(..) {
            let (mv, times) = match action {
                Action::Turn(times) => (Move::Turn, times),
                Action::MoveCard(card, target) => {
                    let card = cards[usize::from(index(card))];
                    let column = |top| {
                        Column::ALL.into_iter().find(|&column| position.top(Pile::Column(column)) == top)
                    };
                    match target {
                        Target::Up if position.is_up(card) => continue,
                        Target::Up => (Move::Up(card), 1),
                        Target::Onto(top) => (Move::Build(card, column(Some(cards[usize::from(top)]))?), 1),
                        Target::Space => (Move::Build(card, column(None)?), 1),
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
