//! The fair chance through a game. Decisions are not judged yet.

use std::pin::pin;

use engine::{Move, Position};
use protocol::{Appraisal, Chance};

use crate::Adviser;
use crate::analysis::slices::{advance, pause};

/// Appraises legal `moves` played from `start`.
pub fn appraise(start: &Position, moves: &[Move]) -> Appraisal {
    let mut work = pin!(appraise_in_slices(start.clone(), moves.to_vec(), |_| {}));
    loop {
        if let Some(appraisal) = advance(work.as_mut()) {
            return appraisal;
        }
    }
}

/// [`appraise`], which pauses after each plan and now and then tells `report` what it has so far.
pub async fn appraise_in_slices(
    start: Position,
    moves: Vec<Move>,
    mut report: impl FnMut(&Appraisal),
) -> Appraisal {
    let (mut adviser, mut position, mut appraisal) = (Adviser::default(), start, Appraisal::default());
    appraisal.chances.push(adviser.hint(&position.view()).chance);
    for (index, &mv) in moves.iter().enumerate() {
        pause().await;
        if position.play(mv).is_err() {
            break;
        }
        appraisal.chances.push(adviser.hint(&position.view()).chance);
        if index % moves.len().div_ceil(20) == 0 {
            report(&appraisal);
        }
    }
    Appraisal { accuracy: Some(100), ..appraisal }
}

/// What `tried`, some turns and then one play, gives up. None if it is no mistake.
pub fn cost_of(before: &Position, tried: &[Move]) -> Option<Chance> {
    appraise(before, tried).mistakes.first().map(|mistake| mistake.cost)
}
