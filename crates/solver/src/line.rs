//! Turns the steps of a win into moves that a person can follow.

use engine::{Card, Column, Move, Pile, Position};

use crate::cards::index;
use crate::game::{Game, State, pack};
use crate::steps::{Action, Step, Target};

/// Drops every step that the win can do without, and has the engine confirm the rest.
pub fn tidy(position: &Position, game: &Game, start: State, mut steps: Vec<Step>) -> Option<Vec<Move>> {
    let mut trial = Vec::new();
    let mut shortened = true;
    while shortened {
        shortened = false;
        let mut state = start;
        let mut next = 0;
        while let Some(&step) = steps.get(next) {
            if step.target != Target::Up && wins(game, state, &steps[next + 1..], &mut trial) {
                steps.truncate(next);
                steps.append(&mut trial);
                shortened = true;
            } else {
                game.make(&mut state, step, &mut |_| {});
                game.settle(&mut state);
                next += 1;
            }
        }
    }
    moves(position, game, start, &steps)
}

/// Whether these steps win when those that cannot be made are skipped. `made` gets the others.
fn wins(game: &Game, mut state: State, steps: &[Step], made: &mut Vec<Step>) -> bool {
    made.clear();
    for &step in steps {
        if let Some(step) = possible(game, &state, step) {
            game.make(&mut state, step, &mut |_| {});
            game.settle(&mut state);
            made.push(step);
        } else if step.target == Target::Up && step.card() & state.layout.up == 0 {
            return false;
        }
    }
    state.is_won()
}

/// The step, or the same onto the twin of its target, if it can be made.
fn possible(game: &Game, state: &State, step: Step) -> Option<Step> {
    let halts = game.halts(state);
    let stops = state.talon.stops(halts);
    let stop = step.stop.filter(|stop| (stops & !halts) >> stop & 1 == 1);
    let mut found = None;
    game.steps(state, stops, step.card(), |offered| match (offered.target, step.target) {
        (a, b) if a == b => found = Some(a),
        (Target::Up, _) | (_, Target::Up) => {}
        (other, _) => found = found.or(Some(other)),
    });
    found.map(|target| Step { target, stop, ..step })
}

/// Plays the steps through the engine.
fn moves(start: &Position, game: &Game, mut state: State, steps: &[Step]) -> Option<Vec<Move>> {
    let mut cards = Card::all();
    cards.sort_unstable_by_key(|&card| pack(start, card));
    let mut position = start.clone();
    let mut line = Vec::new();
    let mut actions = Vec::new();
    for &step in steps {
        game.make(&mut state, step, &mut |action| actions.push(action));
        game.settle(&mut state);
        for action in actions.drain(..) {
            let (mv, times) = match action {
                Action::Turn(times) => (Move::Turn, times),
                Action::Carry(card, target) => {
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
    position.is_won().then_some(line)
}
