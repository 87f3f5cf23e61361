//! Judging another try at a move that a review blames, or at a puzzle's tempting move.

use std::mem::take;

use engine::{Move, Position};
use protocol::{Attempt, Cost, Retry};
use solver::Verdict;

use super::Judge;
use crate::Adviser;
use crate::analysis::{Verdicts, why_line_lost};
use crate::progress::turns_up_a_card;

/// How the try stands after `moves`. It is good only once the blamed move is no longer a trap, since a harmless play
/// may merely put the decision off.
pub async fn attempt(verdicts: &Verdicts, moves: &[Move], retry: Retry) -> Attempt {
    attempt_with(&mut Adviser::default(), verdicts, moves, retry).await
}

/// [`attempt`], which is quicker with an adviser that remembers other tries.
pub async fn attempt_with(
    adviser: &mut Adviser,
    verdicts: &Verdicts,
    moves: &[Move],
    retry: Retry,
) -> Attempt {
    let (kept, tried) = moves.split_at(retry.from.min(moves.len()));
    // With unlimited passes the stock comes round again, so a turn settles nothing.
    let is_browsing =
        verdicts.start.redeals_left().is_none() && tried.last().is_none_or(|&mv| mv == Move::Turn);
    if retry.is_loss {
        match verdicts.verdict(moves).await {
            Verdict::Unwinnable => return Attempt::Loses(why_line_lost(verdicts, moves).await),
            Verdict::Unknown if !is_browsing => return Attempt::Unknown,
            Verdict::Winnable(rest) if rest.is_empty() => return Attempt::Good,
            Verdict::Winnable(_) | Verdict::Unknown => {}
        }
    } else if let Some(cost) = first_mistake(adviser, verdicts, moves, retry).await {
        return Attempt::Costs(cost);
    }
    let (Some(start), Some(end)) = (verdicts.after(kept), verdicts.after(moves)) else {
        return Attempt::Open;
    };
    if tried.is_empty() || is_browsing && !end.is_won() {
        return Attempt::Open;
    }
    let has_played_card =
        retry.blamed.card().is_some_and(|card| tried.iter().any(|mv| mv.card() == Some(card)));
    // The next reserve card makes a new decision, which is not the one that was set.
    let is_new_decision = end.reserve().len() < start.reserve().len();
    if has_played_card || is_new_decision && !retry.is_loss {
        return Attempt::Good;
    }
    let most_turns = if is_new_decision { 0 } else { usize::MAX };
    for trap in ways_to_repeat(&end, retry.blamed, most_turns) {
        if is_wrong(adviser, verdicts, &[moves, &trap].concat(), retry.is_loss).await {
            return Attempt::Open;
        }
    }
    Attempt::Good
}

async fn first_mistake(
    adviser: &mut Adviser,
    verdicts: &Verdicts,
    moves: &[Move],
    Retry { from, blamed, .. }: Retry,
) -> Option<Cost> {
    let mut judge = Judge { adviser: take(adviser), ..Judge::new(verdicts, moves, from) };
    let mut cost = None;
    while cost.is_none()
        && let Some(episode) = judge.next_episode().await
    {
        // The blamed move may have been a mistake only together with the turns round it.
        cost = (episode.is_mistake || moves.get(from) == Some(&blamed)).then_some(episode.cost);
    }
    *adviser = judge.adviser;
    cost
}

/// The lines that play the blamed card, or turn if a turn was blamed. With unlimited passes they may first turn to it,
/// through cards that have been seen.
fn ways_to_repeat(position: &Position, blamed: Move, most_turns: usize) -> Vec<Vec<Move>> {
    let mut passed = vec![position.clone()];
    loop {
        let (turns, position) = (passed.len() - 1, &passed[passed.len() - 1]);
        let ways = position.legal_moves().into_iter().filter(|mv| mv.card() == blamed.card());
        let ways = Vec::from_iter(ways.map(|mv| [vec![Move::Turn; turns], vec![mv]].concat()));
        let may_turn = ways.is_empty() && turns < most_turns && position.redeals_left().is_none();
        match position.after(Move::Turn) {
            Ok(next) if may_turn && !turns_up_a_card(position, &next) && !passed.contains(&next) => {
                passed.push(next);
            }
            _ => return ways,
        }
    }
}

/// Whether the line's last move is a trap.
async fn is_wrong(adviser: &mut Adviser, verdicts: &Verdicts, line: &[Move], is_loss: bool) -> bool {
    let before = &line[..line.len() - 1];
    if is_loss {
        return verdicts.verdict(line).await == Verdict::Unwinnable;
    }
    let mut judge = Judge { adviser: take(adviser), ..Judge::new(verdicts, line, before.len()) };
    // Turns are a mistake by adding up, so any that passes up a play is the start of another.
    let is_wrong =
        judge.passes_up_play().await || judge.next_episode().await.is_some_and(|one| one.is_mistake);
    *adviser = judge.adviser;
    is_wrong
}
