//! Going through a game that has ended, for its accuracy and for the mistakes that make fair exercises.

use engine::Move;
use protocol::{Appraisal, Attempt, Mistake, Retry, Scope, Studied, StudiedMistake};
use solver::Verdict;

use crate::Adviser;
use crate::analysis::Verdicts;
use crate::appraisal::mistake;
use crate::judge::{Judge, attempt_with, scale};

/// An exercise that takes more plays than this, turns aside, is no longer about one decision.
const MOST_PLAYS: usize = 6;
/// Enough turns for those, in Draw 1 too.
const MOST_MOVES: usize = 120;

pub async fn study(verdicts: &Verdicts, moves: &[Move], Scope { from, rated, is_won }: Scope) -> Studied {
    let mut mistakes = Vec::new();
    // Nothing has been told before the first help, and another try is judged as if nothing had been.
    let mut untold = verdicts.clone();
    untold.were_told = false;
    let mut tallies = [scale::Tally::default(), scale::Tally::default()];
    let parts = [(&untold, &moves[..rated.min(moves.len())], from), (verdicts, moves, from.max(rated))];
    for ((verdicts, moves, from), tally) in parts.into_iter().zip(&mut tallies) {
        let mut judge = Judge::new(verdicts, moves, from);
        while let Some(episode) = judge.next_episode().await {
            tally.add(&episode);
            if episode.is_mistake
                && let Some(found) = mistake(&mut judge, &episode, verdicts, moves).await
            {
                mistakes.push(StudiedMistake {
                    number: found.number,
                    habit: found.lapse.map(|lapse| lapse.habit),
                    cost: scale::weight(found.cost).min(1_000) as u16,
                    solution: solution(&mut judge.adviser, &untold, moves, &found).await,
                });
            }
        }
    }
    let [unaided, _] = tallies;
    let is_rated = unaided.decisions >= Appraisal::FEWEST_DECISIONS
        && (is_won || !matches!(verdicts.verdict(moves).await, Verdict::Winnable(rest) if !rest.is_empty()));
    Studied { accuracy: is_rated.then(|| unaided.accuracy()), mistakes }
}

/// Follows the better line, and then the hints, until the judge of another try is content. Neither sees a hidden card.
async fn solution(
    adviser: &mut Adviser,
    verdicts: &Verdicts,
    moves: &[Move],
    mistake: &Mistake,
) -> Option<Vec<Move>> {
    let from = mistake.number - 1;
    let retry = Retry { from, blamed: moves[from], is_loss: false };
    let (mut line, mut plays) = (moves[..from].to_vec(), 0);
    let mut position = verdicts.after(&line)?;
    while plays < MOST_PLAYS && line.len() - from < MOST_MOVES {
        let mv = match mistake.line.get(line.len() - from) {
            Some(&planned) => planned,
            None => adviser.next_move_in_slice(&position.view()).await?,
        };
        position.play(mv).ok()?;
        line.push(mv);
        plays += usize::from(mv != Move::Turn);
        // With unlimited passes, a turn settles nothing.
        if mv != Move::Turn || position.redeals_left().is_some() {
            match attempt_with(adviser, verdicts, &line, retry).await {
                Attempt::Open => {}
                Attempt::Good => return Some(line.split_off(from)),
                Attempt::Loses(_) | Attempt::Costs(_) | Attempt::Unknown => return None,
            }
        }
    }
    None
}
