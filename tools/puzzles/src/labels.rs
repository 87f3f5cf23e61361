//! What is said of a puzzle beside its rating: its habit, its level and the shape of its trick.

use coach::habits::lapse;
use coach::play_whatever_fits;
use deals::{Aim, Breach, Habit, Level, Puzzle};
use engine::{Goal, Move, Pile, Position};
use protocol::Lapse;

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

/// How the tempting move breaks a habit that the solution keeps.
pub fn lapse_of(puzzle: &Puzzle, start: &Position) -> Option<Lapse> {
    let (position, solution) = at_temptation(puzzle, start);
    lapse(&position.view(), puzzle.tempting, &solution)
}

/// That of its lapse. Some daily puzzles have none, since no habit tells their first play from the tempting one within
/// three plays. Their solution either works back from the reserve's card, or else avoids the tempting move's dead end.
pub fn habit(puzzle: &Puzzle, start: &Position) -> Habit {
    let three_plays = puzzle.solution.split_inclusive(|&mv| mv != Move::Turn).take(3);
    match lapse_of(puzzle, start) {
        Some(lapse) => lapse.habit,
        None if frees_reserve_card(start, &Vec::from_iter(three_plays.flatten().copied())) => Habit::Plan,
        None => Habit::Count,
    }
}

pub fn breach(Lapse { wanted, plays, .. }: Lapse) -> Breach {
    Breach { wanted, plays }
}

pub fn frees_reserve_card(start: &Position, line: &[Move]) -> bool {
    let mut end = start.clone();
    end.play_all(line).is_ok() && end.reserve().len() < start.reserve().len()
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
