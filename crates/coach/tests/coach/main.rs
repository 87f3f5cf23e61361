//! The coach through its public interface. Each topic is a module.

mod appraisal;
mod claims;
mod detours;
mod finds;
mod habits;
mod hints;
mod retry;
mod review;
mod scheduler;
mod study;
mod tables;
mod why;

use engine::{Card, Deal, Mode, Move, Pile, Position, Rules};
use solver::Budget;

const AMPLE: Budget = Budget { nodes: 20_000_000, bytes: 64 << 20 };

/// Games of the default mode, each of which is lost by its last move.
const MISTAKE: (u32, &str) = (16, "KS-4 QD-4 D D 6D-2 7H-1 6C-1");
const LUCK: (u32, &str) = (37, "D 6H-4");

fn after(start: &Position, moves: &[Move]) -> Position {
    let mut position = start.clone();
    position.play_all(moves).unwrap();
    position
}

/// Whether the card has never been face up.
fn is_unseen(position: &Position, card: &Card) -> bool {
    let (reserve, stock) = (position.reserve(), position.stock());
    reserve[..reserve.len() - position.face_up(Pile::Reserve)].contains(card)
        || stock[stock.len() - position.unseen_stock()..].contains(card)
}

/// Turns the stock until it is used up, or has gone round twice.
fn only_turn(start: &Position) -> Vec<Move> {
    let mut position = start.clone();
    let most = if start.redeals_left().is_some() { usize::MAX } else { 26 };
    std::iter::repeat_n(Move::Turn, most).take_while(|&mv| position.play(mv).is_ok()).collect()
}

fn mode_of(rules: Rules) -> Mode {
    Mode { rules, ..Mode::default() }.canonical()
}

fn dealt(number: u32, mode: Mode) -> Position {
    Position::new(&Deal::new(number).unwrap().deck(), mode)
}
