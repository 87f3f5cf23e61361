//! Judging another try at a move that a review blames.

use engine::Move;
use protocol::{Attempt, Cost, Retry};
use solver::Verdict;

use super::Judge;
use crate::analysis::{Verdicts, why_line_lost};

/// How the try stands after `moves`. It is good only once the blamed move is no longer a trap, since a harmless play
/// may merely put the decision off.
pub async fn attempt(verdicts: &Verdicts, moves: &[Move], retry: Retry) -> Attempt {
    let tried = moves.get(retry.from..).unwrap_or_default();
    // With unlimited passes the stock comes round again, so turning alone decides nothing.
    let is_browsing = verdicts.start.redeals_left().is_none() && tried.iter().all(|&mv| mv == Move::Turn);
    if retry.is_loss {
        match verdicts.verdict(moves).await {
            Verdict::Unwinnable => return Attempt::Loses(why_line_lost(verdicts, moves).await),
            Verdict::Unknown if !is_browsing => return Attempt::Unknown,
            Verdict::Winnable(rest) if rest.is_empty() => return Attempt::Good,
            Verdict::Winnable(_) | Verdict::Unknown => {}
        }
    } else if let Some(cost) = first_mistake(verdicts, moves, retry).await {
        return Attempt::Costs(cost);
    }
    let has_played_card =
        retry.blamed.card().is_some_and(|card| tried.iter().any(|mv| mv.card() == Some(card)));
    if is_browsing || tried.is_empty() || !has_played_card && is_trap_open(verdicts, moves, retry).await {
        Attempt::Open
    } else {
        Attempt::Good
    }
}

async fn first_mistake(
    verdicts: &Verdicts,
    moves: &[Move],
    Retry { from, blamed, .. }: Retry,
) -> Option<Cost> {
    let mut judge = Judge::new(verdicts, moves, from);
    loop {
        let episode = judge.next_episode().await?;
        // The blamed move may have been a mistake only together with the turns round it.
        if episode.is_mistake || moves.get(from) == Some(&blamed) {
            return Some(episode.cost);
        }
    }
}

/// Whether the blamed card can be played now, or the stock turned if a turn was blamed, and that is still wrong.
async fn is_trap_open(verdicts: &Verdicts, moves: &[Move], Retry { blamed, is_loss, .. }: Retry) -> bool {
    let legal = verdicts.after(moves).map(|position| position.legal_moves()).unwrap_or_default();
    for mv in legal.into_iter().filter(|mv| mv.card() == blamed.card()) {
        let line = [moves, &[mv]].concat();
        let is_wrong = if is_loss {
            verdicts.verdict(&line).await == Verdict::Unwinnable
        } else {
            // Turns are a mistake by adding up, so any that passes up a play is the start of another.
            let mut judge = Judge::new(verdicts, &line, moves.len());
            judge.passes_up_play().await || judge.next_episode().await.is_some_and(|one| one.is_mistake)
        };
        if is_wrong {
            return true;
        }
    }
    false
}
