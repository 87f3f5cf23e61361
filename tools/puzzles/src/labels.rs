//! What is said of a puzzle beside its rating: its habit, its level and the shape of its trick.

use coach::play_whatever_fits;
use deals::{Aim, Level, Puzzle};
use engine::{Goal, Move, Pile, Position};

/// The moves that are not turns.
pub fn plays(line: &[Move]) -> usize {
    line.iter().filter(|&&mv| mv != Move::Turn).count()
}

/// None if the solution is too long for a puzzle.
pub fn level(aim: Aim, solution: &[Move]) -> Option<Level> {
    match (aim, plays(solution)) {
        // The last plays of a win take no thought.
        (Aim::Goal(Goal::Win), ..=18) => Some(Level::Hard),
        (_, ..=3) => Some(Level::Easy),
        (_, ..=6) => Some(Level::Medium),
        (_, ..=10) => Some(Level::Hard),
        _ => None,
    }
}

/// The first play of whatever fits, after any turns.
pub fn tempting_move(position: &Position) -> Option<Move> {
    play_whatever_fits(&mut position.clone()).into_iter().find(|&mv| mv != Move::Turn)
}

/// The position in which the tempting move is on offer, and the solution from there.
pub fn at_temptation(puzzle: &Puzzle, start: &Position) -> (Position, Vec<Move>) {
    let (mut position, mut turns) = (start.clone(), 0);
    while position.check(puzzle.tempting).is_err() {
        position.play(Move::Turn).expect("the tempting move is the first that turning brings");
        turns += 1;
    }
    // No play is on offer sooner, so every solution begins with these turns.
    (position, puzzle.solution[turns..].to_vec())
}

/// Of the tempting move and of the solution's first play, from a position in which the first is on offer.
pub fn shape(position: &Position, tempting: Move, solution: &[Move]) -> String {
    let turns = solution.iter().take_while(|&&mv| mv == Move::Turn).count();
    let [tempting, right] = [tempting, solution[turns]].map(|mv| {
        let from = match mv.card().map(|card| position.pile_of(card)) {
            Some(Pile::Reserve) => 'r',
            Some(Pile::Column(_)) => 'c',
            _ => 'w',
        };
        let to = match mv {
            Move::Build(_, column) if position.column(column).is_empty() => 's',
            Move::Build(..) => 'c',
            Move::Up(_) | Move::Turn => 'f',
        };
        format!("{from}{to}")
    });
    format!("{tempting}-{right}")
}
