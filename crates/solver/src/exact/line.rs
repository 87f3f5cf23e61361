//! Turns the steps of a win into moves that a person can follow.

use engine::{Card, Column, Move, Pile, Position};

use crate::cards::index;
use crate::game::{Game, State, pack};
use crate::steps::{Action, Step, Target};

/// The moves of these steps, less those that the win can do without; or `None` if the engine refuses them.
pub fn tidy(position: &Position, game: &Game, start: State, steps: Vec<Step>) -> Option<Vec<Move>> {
    let line = moves(position, game, start, &needed_steps(game, start, steps))?;
    if game.relaxed { needed_moves(position.clone(), line) } else { Some(line) }
}

fn needed_steps(game: &Game, start: State, mut steps: Vec<Step>) -> Vec<Step> {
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
                game.play(&mut state, step);
                next += 1;
            }
        }
    }
    steps
}

/// Two steps can each move the same cards to a column, where one move would do.
fn needed_moves(mut position: Position, line: Vec<Move>) -> Option<Vec<Move>> {
    let mut needed = Vec::new();
    for (at, &mv) in line.iter().enumerate() {
        let wins_without = || {
            let mut trial = position.clone();
            _ = trial.play_all(&line[at + 1..]);
            trial.is_won()
        };
        if !(position.is_won() || matches!(mv, Move::Build(..)) && wins_without()) {
            position.play(mv).ok()?;
            needed.push(mv);
        }
    }
    position.is_won().then_some(needed)
}

/// Whether these steps win when those that cannot be made are skipped. `made` gets the steps that were made.
fn wins(game: &Game, mut state: State, steps: &[Step], made: &mut Vec<Step>) -> bool {
    made.clear();
    let mut steps = steps.iter().copied().peekable();
    loop {
        while steps.next_if(|step| step.card() & state.layout.up != 0).is_some() {}
        let planned = steps.next_if_map(|step| possible(game, &state, step).ok_or(step));
        if let Some(step) = planned.or_else(|| turn_to_autoplay(game, &state)) {
            game.play(&mut state, step);
            made.push(step);
        } else if steps.next().is_none_or(|step| step.target == Target::Up) {
            return state.is_won();
        }
    }
}

/// The step that only turns the stock, until a card goes up unasked.
fn turn_to_autoplay(game: &Game, state: &State) -> Option<Step> {
    let card = game.showing(&state.talon, game.due_in_talon(state), state.talon.stops(game.halts(state)));
    (card != 0).then(|| Step::new(card, Target::Up))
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
    for card in Card::all() {
        cards[usize::from(index(pack(start, card)))] = card;
    }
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
