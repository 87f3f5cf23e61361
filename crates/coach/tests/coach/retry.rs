use coach::analysis::{Verdicts, slices::finish};
use coach::{attempt, review};
use engine::{Mode, Move, Rules, parse_moves};
use protocol::{Attempt, Retry};

use crate::{AMPLE, MISTAKE, dealt, mode_of, only_turn};

#[test]
fn a_try_is_good_once_the_trap_is_passed_and_turning_alone_decides_nothing() {
    let (start, moves) = (dealt(MISTAKE.0, Mode::default()), parse_moves(MISTAKE.1).unwrap());
    let (&blamed, kept) = moves.split_last().unwrap();
    let better = review(&start, &moves, AMPLE).blame.unwrap().line;
    let to_first_play = better.split_inclusive(|&mv| mv != Move::Turn).next().unwrap();
    let verdicts = Verdicts::new(start, AMPLE);
    let tried = |tried: &[Move], is_loss| {
        finish(attempt(&verdicts, &[kept, tried].concat(), Retry { from: kept.len(), blamed, is_loss }))
    };
    assert_eq!([true, false].map(|is_loss| tried(&[Move::Turn], is_loss)), [Attempt::Open; 2]);
    assert_eq!(tried(to_first_play, true), Attempt::Good);
    assert!(matches!(
        (tried(&[blamed], true), tried(&[blamed], false)),
        (Attempt::Loses(_), Attempt::Costs(_))
    ));
}

#[test]
fn a_harmless_play_only_puts_the_decision_off_and_so_does_a_turn_after_it() {
    let kept = "D D D 4D-2 D D D QC-F D D D 3C-2 2H-2 QD-F D D D 8S-1 D D D D D 6H-4";
    let [kept, harmless, blamed] = [kept, "AC-2", "5C-4"].map(|moves| parse_moves(moves).unwrap());
    let verdicts = Verdicts::new(dealt(114, Mode::default()), AMPLE);
    let retry = Retry { from: kept.len(), blamed: blamed[0], is_loss: true };
    let tried = |tried: &[Move]| finish(attempt(&verdicts, &[&kept, tried].concat(), retry));
    assert_eq!(tried(&harmless), Attempt::Open);
    assert_eq!(tried(&[&harmless[..], &[Move::Turn]].concat()), Attempt::Open);
    assert!(matches!(tried(&[harmless, blamed].concat()), Attempt::Loses(_)));
}

#[test]
fn where_passes_are_limited_turning_on_again_is_never_the_cure_for_turning_on() {
    let start = dealt(9116, mode_of(Rules::Chameleon));
    let moves = only_turn(&start);
    let mistakes = coach::appraise(&start, &moves, AMPLE).mistakes;
    let (first, last) = mistakes.iter().find_map(|mistake| mistake.turns).unwrap();
    let (verdicts, retry) =
        (Verdicts::new(start, AMPLE), Retry { from: first - 1, blamed: Move::Turn, is_loss: false });
    for end in first..=last {
        assert_ne!(finish(attempt(&verdicts, &moves[..end], retry)), Attempt::Good, "after move {end}");
    }
}
