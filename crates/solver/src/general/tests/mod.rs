//! A test for each shortcut of the general solver, on a position that it would get wrong if it went too far.

mod barring;
mod deadlocks;
mod effort;
mod losses;
mod plays;
mod relaxations;

use std::collections::HashSet;

use bitboard::{Setup, State};
use engine::{Card, Deal, Deck, Goal, Mode, Position, parse_moves};

use crate::soundness::{WITHOUT_BEAMS, assert_verdict};

/// With auto-play, this whole reserve goes up from the deal.
const RESERVE_THAT_GOES_UP: &str = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AD";

fn mode(name: &str) -> Mode {
    Mode::all().find(|mode| mode.to_string() == name).unwrap()
}

fn after(mut position: Position, moves: &str) -> Position {
    position.play_all(&parse_moves(moves).unwrap()).unwrap();
    position
}

fn dealt(mode_name: &str, number: u32) -> Position {
    Position::new(&Deal::new(number).unwrap().deck(), mode(mode_name))
}

/// The AC is up. The columns are given from the left, and the piles from the top. The highest of the other cards complete
/// the reserve, and the rest the stock.
fn laid_out(mode_name: &str, columns: &str, reserve: &str, stock: &str) -> Position {
    let parse = |text: &str| text.split_whitespace().map(|card| card.parse().unwrap()).collect::<Vec<Card>>();
    let [mut deck, columns, reserve, stock] = ["AC", columns, reserve, stock].map(parse);
    let reserve_size = usize::from(mode(mode_name).rules.rule_set().reserve_size);
    let mut others = Card::all().to_vec();
    others.retain(|card| [&deck, &columns, &reserve, &stock].iter().all(|pile| !pile.contains(card)));
    deck.extend(others.split_off(others.len() + reserve.len() - reserve_size));
    deck.extend(reserve.iter().rev().chain(columns.iter().rev()).chain(&stock).chain(&others));
    Position::new(&Deck::new(&deck).unwrap(), mode(mode_name))
}

/// Two positions that differ only in the order of their columns, each before and after `D 4H-F`. That makes the 5C and the
/// lone 2S due at once. The reserve's 6C then goes up in the first, and fills a column in the second.
fn both_orders_of_a_tie() -> [(Position, Position); 2] {
    [("7S 2S 7H 5S", 1), ("2S 7S 7H 5S", 2)].map(|(columns, to)| {
        let stock = "2C 3C 4C AD 2D 3D 4D AH 2H 3H 6D 5C 4H";
        let moves = format!("D D 3C-F D 4C-F D D D 3D-F D 4D-F D D D 3H-F D 6D-{to} D 5C-{to}");
        let start = after(laid_out("casino-1-safe", columns, "5H AS 6C", stock), &moves);
        (start.clone(), after(start, "D 4H-F"))
    })
}

/// The search for a proof must find a line by itself, and the engine must accept it.
#[track_caller]
fn assert_gets_up(start: &Position, cards: u8) {
    assert_verdict(start, Goal::CardsUp(cards), WITHOUT_BEAMS, true);
}

/// Plays must lead to where the engine gets by these moves.
#[track_caller]
fn assert_keeps_line(start: &Position, moves: &str) {
    let (setup, state) = Setup::new(start).unwrap();
    assert!(leads_to(&setup, state, &setup.state_of(&after(start.clone(), moves))), "{moves}");
}

/// Whether plays lead to the same columns, talon and reserve. A relaxation may have more cards up.
fn leads_to(setup: &Setup, start: State, end: &State) -> bool {
    let (mut pending, mut seen) = (vec![start], HashSet::new());
    while let Some(state) = pending.pop() {
        if (state.in_columns, state.bottoms, state.talon, state.reserve)
            == (end.in_columns, end.bottoms, end.talon, end.reserve)
        {
            return true;
        }
        setup.plays(&state, |_, next| {
            let is_on_the_way =
                end.talon.places().is_subset(next.talon.places()) && next.reserve >= end.reserve;
            pending.extend((is_on_the_way && seen.insert(next)).then_some(next));
        });
    }
    false
}
