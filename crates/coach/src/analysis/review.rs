//! Finding the move that threw a win away, and telling a mistake from bad luck.

use std::pin::pin;

use engine::{Move, Pile, Position, View};
use protocol::{Blame, Cause, Review};
use solver::{Budget, Verdict};

use super::Verdicts;
use super::slices::{advance, solve_in_slices};
use crate::Adviser;
use crate::guess::guesses;

/// A move's rating is the number of these guesses at the unseen cards in which it is found to keep a win.
const GUESSES: usize = 100;
const EACH_GUESS: Budget = Budget { nodes: 5_000, bytes: 1 << 20 };
/// By how much the hint must outrate the move played.
const CLEAR_MARGIN: usize = 10;

/// Reviews legal `moves` played from `start`, spending at most `budget` on any one position.
pub fn review(start: &Position, moves: &[Move], budget: Budget) -> Review {
    let verdicts = Verdicts::new(start.clone(), budget);
    let mut work = pin!(review_in_slices(&verdicts, moves));
    loop {
        if let Some(review) = advance(work.as_mut()) {
            return review;
        }
    }
}

pub async fn review_in_slices(verdicts: &Verdicts, moves: &[Move]) -> Review {
    let frontier = verdicts.frontier(moves).await;
    let blame = match &frontier.winnable {
        Some((kept, line)) if frontier.lost == Some(kept + 1) => {
            blame(verdicts, &moves[..*kept], moves[*kept], line).await
        }
        _ => None,
    };
    Review { winnable_through: frontier.winnable.map(|(kept, _)| kept), lost_from: frontier.lost, blame }
}

/// Tells mistake from luck for `played`, which lost the game after `before`, where `winning` would have won it.
async fn blame(verdicts: &Verdicts, before: &[Move], played: Move, winning: &[Move]) -> Option<Blame> {
    let view = verdicts.after(before)?.view();
    let hint = Adviser::default().hint(&view).mv.filter(|&hint| hint != played);
    if let Some(hint) = hint
        && let Verdict::Winnable(_) = verdicts.verdict(&[before, &[hint]].concat()).await
    {
        let clear =
            hides_nothing(&view) || rating(&view, hint).await >= rating(&view, played).await + CLEAR_MARGIN;
        return Some(Blame { better: hint, cause: if clear { Cause::Mistake } else { Cause::Luck } });
    }
    Some(Blame { better: *winning.first()?, cause: Cause::Luck })
}

/// Whether only one position fits the view.
fn hides_nothing(view: &View) -> bool {
    let position = view.sorted_guess();
    position.unseen_stock() + position.reserve().len() - position.face_up(Pile::Reserve) <= 1
}

async fn rating(view: &View, mv: Move) -> usize {
    let mut wins = 0;
    for after in guesses(view).take(GUESSES).flat_map(|guess| guess.after(mv)) {
        wins += usize::from(matches!(solve_in_slices(&after, EACH_GUESS).await, Verdict::Winnable(_)));
    }
    wins
}
