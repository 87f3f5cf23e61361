//! The fair chance through a game, split into what the player gave up and what the cards brought.

use engine::{Move, Position};
use protocol::{Appraisal, Mistake, Swing};
use solver::Budget;

use crate::analysis::slices::finish;
use crate::analysis::{Verdicts, missed_win};
use crate::guess::hides_nothing;
use crate::judge::{Episode, Judge, Ruling, broken_habit, finds, scale};
use crate::progress::turns_up_a_card;

const MOST_REPORTS: usize = 20;

/// Appraises `moves` played from `start`, as far as they are legal. The solver, with `budget` for any one position, only
/// proves a loss with nothing hidden, and picks the losing move from a run of turns.
pub fn appraise(start: &Position, moves: &[Move], budget: Budget) -> Appraisal {
    finish(appraise_in_slices(&Verdicts::new(start.clone(), budget), moves, |_| {}))
}

/// [`appraise`], which pauses after each search and now and then tells `report` what it has so far.
pub async fn appraise_in_slices(
    verdicts: &Verdicts,
    moves: &[Move],
    mut report: impl FnMut(&Appraisal),
) -> Appraisal {
    let (mut judge, mut tally) = (Judge::new(verdicts, moves, 0), scale::Tally::default());
    let has_stakes = verdicts.start.rule_set().stakes.is_some();
    let mut chance = judge.adviser.chance_in_slices(&verdicts.start.view()).await;
    let mut appraisal = Appraisal { chances: vec![chance], ..Appraisal::default() };
    let mut rulings = Vec::new();
    while let Some(episode) = judge.next_episode().await {
        tally.add(&episode);
        if episode.is_mistake {
            appraisal.mistakes.extend(mistake(&mut judge, &episode, verdicts, moves).await);
        }
        for &Ruling { number, ref before, ref after, cost, .. } in &episode.rulings {
            let expected = chance.0.saturating_sub(cost.chance.0);
            chance = judge.adviser.chance_in_slices(&after.view()).await;
            appraisal.chances.push(chance);
            let change = chance.0.cast_signed() - expected.cast_signed();
            if scale::is_swing(change, has_stakes) && turns_up_a_card(before, after) && !hides_nothing(before)
            {
                appraisal.swings.push(Swing { number, change });
            }
            if (number - 1) % moves.len().div_ceil(MOST_REPORTS) == 0 {
                report(&appraisal);
            }
        }
        rulings.extend(episode.rulings);
    }
    let finds = finds(&mut judge.adviser, &rulings, moves).await;
    Appraisal { finds, decisions: tally.decisions, accuracy: Some(tally.accuracy()), ..appraisal }
}

pub(crate) async fn mistake(
    judge: &mut Judge<'_>,
    episode: &Episode,
    verdicts: &Verdicts,
    moves: &[Move],
) -> Option<Mistake> {
    let culprit = judge.culprit(episode).await;
    let line = if culprit.is_inexcusable {
        missed_win(verdicts, moves).await?.line
    } else {
        judge.adviser.plan(&culprit.before.view()).await
    };
    let mut passes = episode.plays_passed_up().map(|ruling| ruling.number);
    let turns = passes.next().zip(passes.last());
    let lapse = broken_habit(&mut judge.adviser, &culprit.before, moves[culprit.number - 1], &line).await;
    Some(Mistake { number: culprit.number, better: *line.first()?, line, cost: episode.cost, turns, lapse })
}
