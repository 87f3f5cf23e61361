//! The habit that would have saved a player from a mistake.

use engine::{Move, Position};
use protocol::Lapse;

use super::scale;
use crate::Adviser;
use crate::habits::{Habits, lapse};

/// One that the hint's `plan` keeps. Or else one that the habits' own play keeps, if that play is no mistake.
pub async fn broken_habit(
    adviser: &mut Adviser,
    before: &Position,
    played: Move,
    plan: &[Move],
) -> Option<Lapse> {
    let view = before.view();
    if let Some(lapse) = lapse(&view, played, plan) {
        return Some(lapse);
    }
    let by_habit = Habits::ALL.next_play(&view)?;
    let lapse = lapse(&view, played, &by_habit)?;
    let (mut position, mut costs) = (before.clone(), Vec::new());
    for mv in by_habit {
        costs.push(adviser.cost(&position.view(), mv).await?);
        position.play(mv).ok()?;
    }
    (!scale::is_mistake(scale::total(costs))).then_some(lapse)
}
