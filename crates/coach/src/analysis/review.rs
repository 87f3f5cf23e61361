//! Finding the move that threw a win away, and telling a mistake from bad luck.

use engine::{Goal, Move, Position, View};
use protocol::{Blame, Cause, Review};
use solver::{Budget, Verdict};

use super::doom::why_lost;
use super::rescue::MissedWin;
use super::short::shorten;
use super::slices::{finish, pause, solve_for_in_slices};
use super::verdicts::{Frontier, Verdicts};
use crate::Adviser;
use crate::guess::{guesses, hides_nothing};

/// A move's rating is the number of these guesses at the unseen cards in which it is found to keep a win.
const GUESSES: usize = 100;
const EACH_GUESS: Budget = Budget { nodes: 5_000, bytes: 1 << 20 };
/// By how much the hint must outrate the move played.
const CLEAR_MARGIN: usize = 10;

/// Reviews legal `moves` played from `start`, spending at most `budget` on any one position.
pub fn review(start: &Position, moves: &[Move], budget: Budget) -> Review {
    finish(review_in_slices(&Verdicts::new(start.clone(), budget), moves, |_| {}))
}

/// Where there is a losing move, `report` gets the review twice before it is whole: with no blame, and then with the
/// better move, the cause and a long line.
pub async fn review_in_slices(verdicts: &Verdicts, moves: &[Move], mut report: impl FnMut(Review)) -> Review {
    let Frontier { winnable, lost } = verdicts.frontier(moves).await;
    let winnable_through = winnable.as_ref().map(|&(kept, _)| kept);
    let review = |blame| Review { winnable_through, lost_from: lost, blame };
    let Some((kept, winning)) = winnable.filter(|&(kept, _)| lost == Some(kept + 1)) else {
        return review(None);
    };
    report(review(None));

    let Some(blame) = blame(verdicts, &moves[..kept], moves[kept], winning).await else {
        return review(None);
    };
    report(review(Some(blame.clone())));
    review(explained(verdicts, &moves[..kept], moves[kept], blame).await)
}

/// The blame, with its line shortened, and with why `played` lost the game after `before`.
async fn explained(verdicts: &Verdicts, before: &[Move], played: Move, blame: Blame) -> Option<Blame> {
    let winnable = verdicts.after(before)?;
    let rest = shorten(&winnable.after(blame.better).ok()?, verdicts.goal, blame.line[1..].to_vec()).await;
    let line = [vec![blame.better], rest].concat();
    verdicts.remember_win(before, &line);
    let missed = MissedWin { position: &winnable, line: &line };
    let why = why_lost(&winnable.after(played).ok()?, Some(missed), verdicts.budget).await;
    Some(Blame { line, why, ..blame })
}

/// Tells mistake from luck for `played`, which lost the game after `before`, where `winning` would have won it.
async fn blame(verdicts: &Verdicts, before: &[Move], played: Move, winning: Vec<Move>) -> Option<Blame> {
    let view = verdicts.after(before)?.view();
    let (mut line, mut is_mistake) = (winning, hides_nothing(view.sorted_guess()));
    pause().await;
    let hint = Adviser::default().next_move(&view).filter(|&hint| hint != played);
    if let Some(hint) = hint
        && let Verdict::Winnable(rest) = verdicts.verdict(&[before, &[hint]].concat()).await
    {
        line = [vec![hint], rest].concat();
        is_mistake = is_mistake
            || rating(&view, hint, verdicts.goal).await
                >= rating(&view, played, verdicts.goal).await + CLEAR_MARGIN;
    }
    let cause = if is_mistake { Cause::Mistake } else { Cause::Luck };
    Some(Blame { better: *line.first()?, cause, line, why: None })
}

async fn rating(view: &View, mv: Move, goal: Goal) -> usize {
    let mut wins = 0;
    for after in guesses(view).take(GUESSES).flat_map(|guess| guess.after(mv)) {
        wins +=
            usize::from(matches!(solve_for_in_slices(&after, goal, EACH_GUESS).await, Verdict::Winnable(_)));
    }
    wins
}
