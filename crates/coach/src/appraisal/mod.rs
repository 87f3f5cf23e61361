//! The fair chance through a game, split into what the player gave up and what the cards brought.
//! `docs/chance.md` explains it.

mod accuracy;

use engine::{Move, Position};
use protocol::{Appraisal, Chance, Mistake, Swing};
use rustc_hash::FxHashSet;

use self::accuracy::accuracy;
use crate::Adviser;
use crate::analysis::slices::finish;
use crate::progress::turns_up_a_card;

/// The least cost that makes a move a mistake.
const MISTAKE: Chance = Chance(100);
/// The least change that makes the luck of a card worth telling.
const SWING: Chance = Chance(150);
const MOST_REPORTS: usize = 20;

/// Where there are stakes, chances are shares of the deck, and a quarter of it counts as much as a win does elsewhere.
const WEIGHT_OF_CARDS: u16 = 4;

/// A difference of chance, on the scale of a game that is played to win.
pub(crate) fn weighed(difference: Chance, position: &Position) -> Chance {
    Chance(difference.0 * if position.rule_set().stakes.is_some() { WEIGHT_OF_CARDS } else { 1 })
}

/// Appraises `moves` played from `start`, as far as they are legal.
pub fn appraise(start: &Position, moves: &[Move]) -> Appraisal {
    finish(appraise_in_slices(start.clone(), moves.to_vec(), |_| {}))
}

/// [`appraise`], which pauses after each search and now and then tells `report` what it has so far.
pub async fn appraise_in_slices(
    start: Position,
    moves: Vec<Move>,
    mut report: impl FnMut(&Appraisal),
) -> Appraisal {
    let (mut adviser, mut position) = (Adviser::default(), start);
    let (mut decisions, mut costs) = (FxHashSet::default(), Vec::new());
    let mut chance = adviser.chance_in_slices(&position.view()).await;
    let mut appraisal = Appraisal { chances: vec![chance], ..Appraisal::default() };
    for (&mv, number) in moves.iter().zip(1..) {
        let Ok(after) = position.after(mv) else { break };
        let view = position.view();
        // Going round in circles must not be charged again at every lap.
        let is_new = decisions.insert((view.clone(), mv));
        let cost = if is_new { adviser.cost(&view, mv).await.unwrap_or_default() } else { Chance(0) };
        costs.push(weighed(cost, &position));
        if weighed(cost, &position) >= MISTAKE {
            let line = adviser.plan(&view).await;
            appraisal.mistakes.extend(line.first().copied().map(|better| Mistake {
                number,
                better,
                line,
                cost,
            }));
        }

        let expected = chance.0.saturating_sub(cost.0);
        chance = adviser.chance_in_slices(&after.view()).await;
        appraisal.chances.push(chance);
        let change = chance.0.cast_signed() - expected.cast_signed();
        if weighed(Chance(change.unsigned_abs()), &position) >= SWING && turns_up_a_card(&position, &after) {
            appraisal.swings.push(Swing { number, change });
        }
        if (number - 1) % moves.len().div_ceil(MOST_REPORTS) == 0 {
            report(&appraisal);
        }
        position = after;
    }
    Appraisal { accuracy: Some(accuracy(&costs)), ..appraisal }
}

/// What `tried`, some turns and then one play, gives up. None if [`appraise`] would find no mistake in it.
pub fn cost_of(before: &Position, tried: &[Move]) -> Option<Chance> {
    let (mut adviser, mut position, mut lost) = (Adviser::default(), before.clone(), 0);
    for &mv in tried {
        let cost = finish(adviser.cost(&position.view(), mv));
        lost += cost.filter(|&cost| weighed(cost, before) >= MISTAKE).map_or(0, |cost| cost.0);
        if position.play(mv).is_err() {
            break;
        }
    }
    (lost > 0).then(|| Chance(lost).min(Chance::WON))
}
