//! The hard moves that a review praises.

use coach::{Adviser, appraise, play_whatever_fits};
use engine::{Mode, Move, Position, Rules, parse_moves};
use protocol::{Appraisal, Find};

use crate::{AMPLE, after, dealt, mode_of, only_turn};

fn by_hints(start: &Position, most_moves: usize) -> Vec<Move> {
    let (mut position, mut adviser) = (start.clone(), Adviser::default());
    let next = || adviser.next_move(&position.view()).filter(|&mv| position.play(mv).is_ok());
    std::iter::from_fn(next).take(most_moves).collect()
}

#[test]
fn whoever_makes_the_obvious_play_in_place_of_a_find_is_told_of_a_mistake_that_costs_what_the_find_saved() {
    for (mode, number) in [(Mode::default(), 10), (mode_of(Rules::Chameleon), 9116)] {
        let start = dealt(number, mode);
        let moves = by_hints(&start, 60);
        let Appraisal { finds, mistakes, .. } = appraise(&start, &moves, AMPLE);
        assert!(!finds.is_empty() && mistakes.is_empty(), "{mode}");
        for Find { number, obvious, saved, .. } in finds {
            let before = after(&start, &moves[..number - 1]);
            assert_eq!(play_whatever_fits(&mut before.clone())[0], obvious);
            assert_ne!(moves[number - 1], obvious);
            let mistakes = appraise(&before, &[obvious], AMPLE).mistakes;
            assert_eq!(Vec::from_iter(mistakes.iter().map(|mistake| mistake.cost)), [saved]);
        }
    }
}

#[test]
fn neither_playing_whatever_fits_nor_only_turning_finds_anything() {
    let start = dealt(10, Mode::default());
    for moves in [play_whatever_fits(&mut start.clone()), only_turn(&start)] {
        assert_eq!(appraise(&start, &moves, AMPLE).finds, []);
    }
}

#[test]
fn a_trap_that_is_only_put_off_is_not_found() {
    let finds = |line: &str| appraise(&dealt(1, Mode::default()), &parse_moves(line).unwrap(), AMPLE).finds;
    let (looks, leaves) = ("D ".repeat(12), "QC-4".parse().unwrap());
    assert_eq!(Vec::from_iter(finds(&format!("{looks} 2S-3")).iter().map(|find| find.obvious)), [leaves]);
    for rest in ["", "QC-4", "2S-3 QC-4"] {
        assert_eq!(finds(&format!("{looks} {rest}")), [], "{rest}");
    }
}
