//! Positions that random play all but never reaches.

use engine::{Autoplay, Card, Column, Deal, Deck, Draw, Mode, Move, Position, Rules, parse_moves};
use fastrand::Rng;
use solver::{Budget, Verdict, solve};

fn is_winnable(position: &Position) -> bool {
    let verdict = solve(position, Budget { nodes: 1_000_000, bytes: 1 << 26 });
    assert_ne!(verdict, Verdict::Unknown, "{position:?}");
    verdict != Verdict::Unwinnable
}

/// `4H-F` makes the 5C and the lone 2S due at once. If the 5C goes first, the reserve's 6C is forced up after it.
/// If the 2S does, the 6C fills its column, where the win needs it.
#[test]
fn the_order_of_the_columns_can_decide_a_game() {
    for rules in [Rules::Classic, Rules::Relaxed] {
        for (columns, to, winnable) in [("5S 7H 2S 7S", 1, false), ("5S 7H 7S 2S", 2, true)] {
            let deck = format!(
                "AC JC TD QH JS 6H 6S 3S KC KS 4S 6C AS 5H {columns} 2C 3C 4C AD 2D 3D 4D AH 2H 3H 6D 5C 4H 5D \
                 9C QS JD QC 9H 8H 9D KH TC KD QD TS 8C JH 7D 9S 7C 8S TH 8D"
            );
            let moves = format!("D D 3C-F D 4C-F D D D 3D-F D 4D-F D D D 3H-F D 6D-{to} D 5C-{to}");
            let mode = Mode { rules, draw: Draw::One, autoplay: Autoplay::Safe };
            let mut position = Position::new(&deck.parse().unwrap(), mode);
            position.play_all(&parse_moves(&moves).unwrap()).unwrap();
            assert_eq!(is_winnable(&position), winnable, "{columns} under {rules}");
        }
    }
}

fn dealt(number: u32, draw: Draw, autoplay: Autoplay) -> Position {
    Position::new(&Deal::new(number).unwrap().deck(), Mode { rules: Rules::Classic, draw, autoplay })
}

#[test]
fn a_win_can_depend_on_turning_past_a_card_before_it_is_due() {
    assert!(is_winnable(&dealt(3041, Draw::Three, Autoplay::Eager)));
}

#[test]
fn twins_that_are_still_undecided_make_no_deadlock() {
    for number in [96, 628, 3344] {
        assert!(is_winnable(&dealt(number, Draw::One, Autoplay::Off)), "deal {number}");
    }
}

/// A position in which column 1 has taken the first 25 to 34 cards of the stock.
fn long_column(rules: Rules, rng: &mut Rng) -> Option<Position> {
    let mut rest = Card::all().to_vec();
    rng.shuffle(&mut rest);
    let base = rest.pop()?;
    let mut run = vec![rest.pop()?];
    for _ in 0..rng.usize(25..=34) {
        let next = rest.iter().position(|card| card.builds_on(run[run.len() - 1]))?;
        run.push(rest.remove(next));
    }
    rng.shuffle(&mut rest);
    let deck = Deck::new(&[&[base], &rest[..16], &run, &rest[16..]].concat()).unwrap();
    let mut position = Position::new(&deck, Mode { rules, draw: Draw::One, autoplay: Autoplay::Off });
    for &card in &run[1..] {
        position.play_all(&[Move::Turn, Move::Build(card, Column::ALL[0])]).unwrap();
    }
    Some(position)
}

/// Such a column can offer a parent to its own cards, which no move can use directly.
#[test]
fn a_column_of_more_than_25_cards_is_solved_like_any_other() {
    let mut wins = 0;
    for seed in 0..1500 {
        for rules in [Rules::Classic, Rules::Relaxed] {
            let Some(position) = long_column(rules, &mut Rng::with_seed(seed)) else { continue };
            if is_winnable(&position) {
                wins += 1;
            } else {
                for mv in position.legal_moves() {
                    assert!(!is_winnable(&position.after(mv).unwrap()), "{mv} wins {position:?}");
                }
            }
        }
    }
    assert!(wins >= 100, "{wins} wins");
}
