//! Budgets, slices and lines.

use std::collections::HashSet;

use engine::{Deal, Mode, Move, Position};
use solver::{Budget, Search, Verdict, solve};

const BUDGET: Budget = Budget { nodes: 20_000, bytes: 1 << 24 };

fn dealt(number: u32, mode: Mode) -> Position {
    Position::new(&Deal::new(number).unwrap().deck(), mode)
}

fn first_deals() -> impl Iterator<Item = Position> {
    Mode::of_canfield().flat_map(|mode| (1..=20).map(move |number| dealt(number, mode)))
}

fn wins() -> impl Iterator<Item = (Position, Vec<Move>)> {
    first_deals().filter_map(|position| match solve(&position, BUDGET) {
        Verdict::Winnable(line) => Some((position, line)),
        _ => None,
    })
}

fn in_slices(position: &Position, budget: Budget, slice: u64) -> (Verdict, u64) {
    let mut search = Search::new(position, budget);
    loop {
        let before = search.nodes();
        let verdict = search.run(slice);
        assert!(search.nodes() - before <= slice.max(1));
        if let Some(verdict) = verdict {
            assert_eq!(search.run(slice), Some(verdict.clone()));
            return (verdict, search.nodes());
        }
    }
}

#[test]
fn slicing_changes_neither_the_verdict_nor_the_line_nor_the_node_count() {
    for position in first_deals() {
        let whole = in_slices(&position, BUDGET, u64::MAX);
        for slice in [0, 7, 1000] {
            assert_eq!(in_slices(&position, BUDGET, slice), whole, "{position:?}");
        }
    }
}

#[test]
fn one_node_too_few_gives_unknown() {
    for position in first_deals() {
        let (verdict, nodes) = in_slices(&position, BUDGET, u64::MAX);
        assert_eq!(solve(&position, Budget { nodes, ..BUDGET }), verdict);
        let short = Budget { nodes: nodes - 1, ..BUDGET };
        assert_eq!(in_slices(&position, short, u64::MAX), (Verdict::Unknown, nodes - 1));
    }
}

#[test]
fn a_full_table_changes_no_verdict() {
    let mut slowed = 0;
    for position in first_deals() {
        let (roomy, nodes) = in_slices(&position, BUDGET, u64::MAX);
        for bytes in [0, 30_000] {
            let (cramped, cramped_nodes) = in_slices(&position, Budget { bytes, ..BUDGET }, u64::MAX);
            if roomy != Verdict::Unknown && cramped != Verdict::Unknown {
                assert_eq!(roomy == Verdict::Unwinnable, cramped == Verdict::Unwinnable, "{position:?}");
                slowed += usize::from(cramped_nodes > nodes);
            }
        }
    }
    assert!(slowed > 0, "the table never filled");
}

#[test]
fn a_won_position_is_winnable_with_no_moves_and_no_budget() {
    let (mut position, line) = wins().next().unwrap();
    position.play_all(&line).unwrap();
    assert_eq!(solve(&position, Budget { nodes: 0, bytes: 0 }), Verdict::Winnable(Vec::new()));
}

#[test]
fn a_line_never_comes_back_to_a_position() {
    for (mut position, line) in wins() {
        let mut seen = HashSet::from([position.clone()]);
        for mv in line {
            position.play(mv).unwrap();
            assert!(seen.insert(position.clone()), "{position:?}");
        }
    }
}

#[test]
fn a_line_has_no_move_to_a_column_that_could_simply_be_left_out() {
    for (mut position, line) in wins() {
        for (at, &mv) in line.iter().enumerate() {
            if let Move::Build(..) = mv {
                let mut without = position.clone();
                _ = without.play_all(&line[at + 1..]);
                assert!(!without.is_won(), "move {at} of {line:?} in {}", position.mode());
            }
            position.play(mv).unwrap();
        }
    }
}
