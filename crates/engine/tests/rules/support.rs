//! Positions to test on, written in notation.

use engine::{Card, Column, Deal, Deck, IllegalMove, Mode, Pile, Position, Suit, parse_moves};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1894), failure_persistence: None, ..Default::default() }
}

/// A mode by its printed name, such as `classic-3-safe`.
pub fn mode(name: &str) -> Mode {
    Mode::all().find(|mode| mode.to_string() == name).unwrap()
}

pub fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

/// The deck that deals `base | columns 1 to 4 | reserve from its top | stock from its top`.
/// The cards not named complete the reserve and then the stock, from KS down to AC.
pub fn deck(layout: &str) -> Deck {
    let piles: [&str; 4] = layout.split('|').collect::<Vec<_>>().try_into().unwrap();
    let [base, columns, reserve, stock] = piles.map(cards);
    let named = [&base[..], &columns, &reserve, &stock].concat();
    let mut rest = Card::all().into_iter().rev().filter(|card| !named.contains(card));
    let reserve: Vec<Card> = reserve.into_iter().chain(rest.by_ref()).take(13).collect();
    let deck = base.iter().chain(reserve.iter().rev()).chain(columns.iter().rev()).chain(&stock);
    Deck::new(&deck.copied().chain(rest).collect::<Vec<_>>()).unwrap()
}

pub fn deal(mode_name: &str, layout: &str) -> Position {
    Position::new(&deck(layout), mode(mode_name))
}

#[track_caller]
pub fn after(position: &Position, moves: &str) -> Position {
    let mut position = position.clone();
    position.play_all(&parse_moves(moves).unwrap()).unwrap();
    position
}

#[track_caller]
pub fn refusal(position: &Position, mv: &str) -> IllegalMove {
    position.check(mv.parse().unwrap()).unwrap_err()
}

pub fn column(position: &Position, number: usize) -> &[Card] {
    position.column(Column::ALL[number - 1])
}

pub fn piles() -> impl Iterator<Item = Pile> {
    Position::sources().chain([Pile::Stock]).chain(Suit::ALL.map(Pile::Foundation))
}

/// Draw 1 without auto-play, after the first `length` of 51 cards have been built on column 1. AS is the base.
pub fn long_column(rules: &str, length: usize) -> Position {
    let run = "KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AC \
               KD QC JD TC 9D 8C 7D 6C 5D 4C 3D 2C AD KC QD JC TD 9C 8D 7C 6D 5C 4D 3C 2D";
    let run: Vec<&str> = run.split_whitespace().collect();
    let layout = format!("AS | {} | {} | {}", run[..4].join(" "), run[4..17].join(" "), run[17..].join(" "));
    let build = |at: usize| format!("{} {}-1 ", if at < 17 { "" } else { "D" }, run[at]);
    after(&deal(&format!("{rules}-1-off"), &layout), &(1..length).map(build).collect::<String>())
}

pub fn any_deal() -> impl Strategy<Value = Deal> {
    (Deal::FIRST.number()..=Deal::LAST.number()).prop_map(|number| Deal::new(number).unwrap())
}

/// Every position of a game of random legal moves, in any mode.
pub fn any_game() -> impl Strategy<Value = Vec<Position>> {
    let modes = prop::sample::select(Mode::all().collect::<Vec<_>>());
    (any_deal(), modes, prop::collection::vec(any::<Index>(), 0..400)).prop_map(|(deal, mode, picks)| {
        let mut game = vec![Position::new(&deal.deck(), mode)];
        for pick in picks {
            let position = &game[game.len() - 1];
            let moves = position.legal_moves();
            if !moves.is_empty() {
                game.push(position.after(*pick.get(&moves)).unwrap());
            }
        }
        game
    })
}
