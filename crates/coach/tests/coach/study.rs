//! The mistakes that a study finds, and their solutions.

use coach::analysis::{Verdicts, slices::finish};
use coach::{appraise, attempt, play_whatever_fits, study};
use engine::{Mode, Move, Position, Rules, parse_moves};
use protocol::{Attempt, Retry, Scope, Studied};

use crate::{AMPLE, MISTAKE, dealt, mode_of};

fn studied(start: &Position, moves: &[Move], from: usize, rated: usize) -> Studied {
    finish(study(&Verdicts::new(start.clone(), AMPLE), moves, Scope { from, rated, is_won: false }))
}

#[test]
fn a_study_finds_the_reviews_mistakes_and_each_solution_passes_another_try() {
    let mut solved = 0;
    for (deal, rules) in [(5, Rules::Classic), (8, Rules::Classic), (4, Rules::Rainbow)] {
        let start = dealt(deal, mode_of(rules));
        let mut moves = play_whatever_fits(&mut start.clone());
        moves.truncate(10);
        let (found, reviewed) = (studied(&start, &moves, 0, moves.len()), appraise(&start, &moves, AMPLE));
        assert!(
            found.mistakes.iter().map(|one| one.number).eq(reviewed.mistakes.iter().map(|one| one.number))
        );
        for (from, solution) in
            found.mistakes.into_iter().filter_map(|one| Some((one.number - 1, one.solution?)))
        {
            let (retry, line) =
                (Retry { from, blamed: moves[from], is_loss: false }, [&moves[..from], &solution].concat());
            assert_eq!(finish(attempt(&Verdicts::new(start.clone(), AMPLE), &line, retry)), Attempt::Good);
            solved += 1;
        }
    }
    assert!(solved >= 3, "{solved}");
}

#[test]
fn a_mistake_is_found_after_help_too_but_not_among_the_moves_left_out() {
    let (start, moves) = (dealt(MISTAKE.0, Mode::default()), parse_moves(MISTAKE.1).unwrap());
    let has_last =
        |from, rated| studied(&start, &moves, from, rated).mistakes.iter().any(|one| one.number == 7);
    assert_eq!([has_last(0, 7), has_last(6, 0), has_last(7, 0)], [true, true, false]);
}
