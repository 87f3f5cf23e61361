//! Finding the move that threw a win away, the win that it missed, and why it lost.

use engine::{Move, Position};
use protocol::{Blame, Review, Why};
use solver::{Budget, Verdict};

use super::doom::why_lost;
use super::rescue::MissedWin;
use super::short::shorten;
use super::slices::{finish, pause, solve_for_in_slices};
use super::verdicts::Verdicts;
use super::viewpoint::Viewpoint;
use crate::Adviser;
use crate::judge::Judge;

/// Reviews legal `moves` played from `start`, spending at most `budget` on any one position.
pub fn review(start: &Position, moves: &[Move], budget: Budget) -> Review {
    finish(review_in_slices(&Verdicts::new(start.clone(), budget), moves, |_| {}))
}

/// Where there is a losing move, `report` gets the review twice before it is whole: with no blame, and then with the
/// better move, the cause and a long line.
pub async fn review_in_slices(verdicts: &Verdicts, moves: &[Move], mut report: impl FnMut(Review)) -> Review {
    let frontier = verdicts.frontier(moves).await;
    let (winnable_through, lost_from) = (frontier.winnable.as_ref().map(|&(kept, _)| kept), frontier.lost);
    let review = |blame| Review { winnable_through, lost_from, blame };
    let Some((number, _)) = frontier.losing_move() else { return review(None) };
    report(review(None));

    let judgement = Judge::of_losing_move(verdicts, moves, number).await;
    let Some(((cause, cost), missed)) = judgement.zip(missed_win(verdicts, moves).await) else {
        return review(None);
    };
    let blame = Blame { better: missed.line[0], cause, cost, line: missed.line.clone(), why: None };
    report(review(Some(blame.clone())));

    let (line, why) = explained(verdicts, missed).await;
    verdicts.remember_win(&moves[..number - 1], &line);
    review(Some(Blame { line, why, ..blame }))
}

/// What a review of the line says of its losing move.
pub async fn why_line_lost(verdicts: &Verdicts, moves: &[Move]) -> Option<Why> {
    explained(verdicts, missed_win(verdicts, moves).await?).await.1
}

/// The win that the line's losing move threw away. It begins with the hint if that keeps the win.
///
/// It is searched for afresh, since a remembered line depends on what was asked before, and the cause of the loss would.
pub async fn missed_win(verdicts: &Verdicts, moves: &[Move]) -> Option<MissedWin> {
    let (number, known) = verdicts.frontier(moves).await.losing_move()?;
    let (position, played) = (verdicts.after(&moves[..number - 1])?, moves[number - 1]);
    pause().await;
    let hint = Adviser::default().next_move(&position.view()).filter(|&hint| hint != played);
    for first in hint.map(|hint| vec![hint]).into_iter().chain([Vec::new()]) {
        let mut start = position.clone();
        start.play_all(&first).ok()?;
        if let Verdict::Winnable(rest) = solve_for_in_slices(&start, verdicts.goal, verdicts.budget).await {
            return Some(MissedWin { position, played, line: [first, rest].concat() });
        }
    }
    Some(MissedWin { position, played, line: known })
}

/// The missed win made short, and why the move that was played in its place lost.
async fn explained(verdicts: &Verdicts, mut missed: MissedWin) -> (Vec<Move>, Option<Why>) {
    let [Ok(better), Ok(lost)] = [missed.line[0], missed.played].map(|mv| missed.position.after(mv)) else {
        return (missed.line, None);
    };
    let rest = shorten(&better, verdicts.goal, missed.line.split_off(1)).await;
    missed.line.extend(rest);
    let why = why_lost(&lost, &Viewpoint::of_player(&missed), verdicts.budget).await;
    (missed.line, why)
}
