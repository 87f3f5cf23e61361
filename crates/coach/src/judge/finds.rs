//! The hard moves of a game: good ones, made where the obvious play would have been a mistake.

use engine::{Card, Move};
use protocol::{Find, Habit};
use rustc_hash::FxHashSet;

use super::{Ruling, scale};
use crate::Adviser;
use crate::analysis::slices::pause;
use crate::habits::lapse;
use crate::progress::is_looking;
use crate::simple_player::obvious_move;

/// `rulings` are those of all the `moves`. Turning past a card proves nothing by itself, so a play and the turns before
/// it are one stretch, which has at most one find, and only if all of it is good.
pub async fn finds(adviser: &mut Adviser, rulings: &[Ruling], moves: &[Move]) -> Vec<Find> {
    let played = |ruling: &Ruling| moves[ruling.number - 1];
    let is_good = |ruling: &Ruling| !scale::is_noticeable(ruling.cost);
    // The cards whose trap has been praised later on, or fallen into after all.
    let mut settled: Vec<Card> = Vec::new();
    let mut finds = Vec::new();
    for stretch in rulings.split_inclusive(|ruling| played(ruling) != Move::Turn).rev() {
        let Some(card) = stretch.last().and_then(|play| played(play).card()) else { continue };
        if !stretch.iter().all(is_good) {
            settled.push(card);
            continue;
        }
        let (mut met, mut in_stretch) = (FxHashSet::default(), Vec::new());
        for ruling in stretch.iter().rev().filter(|ruling| met.insert(&ruling.before)) {
            in_stretch.extend(find(adviser, ruling, moves, &settled).await);
        }
        // To look round and then play the card after all is careful, but no find.
        in_stretch.retain(|find| Some(find.obvious) != stretch.last().map(played));
        if let Some(best) = in_stretch.into_iter().max_by_key(|find| find.saved.told()) {
            settled.extend(best.obvious.card());
            finds.push(Find { habit: habit_kept(&best, stretch, moves), ..best });
        }
    }
    finds.reverse();
    finds
}

async fn find(
    adviser: &mut Adviser,
    &Ruling { number, ref before, .. }: &Ruling,
    moves: &[Move],
    settled: &[Card],
) -> Option<Find> {
    let (played, obvious) = (moves[number - 1], obvious_move(before)?);
    // Once the game can be finished, the moves may be those of Finish.
    if obvious == played || settled.contains(&obvious.card()?) || before.can_finish() {
        return None;
    }
    let view = before.view();
    let saved = adviser.cost(&view, obvious).await;
    pause().await;
    let saved = saved.filter(|&cost| scale::is_mistake(cost))?;
    // A ruling charges nothing for a cost that cannot be told, or for a move that is repeated.
    let is_good = !scale::is_noticeable(adviser.cost(&view, played).await?);
    is_good.then_some(Find { number, obvious, saved, habit: None })
}

fn habit_kept(find: &Find, stretch: &[Ruling], moves: &[Move]) -> Option<Habit> {
    let (ruling, play) = (stretch.iter().find(|ruling| ruling.number == find.number)?, stretch.last()?);
    let habit = lapse(&ruling.before.view(), find.obvious, &moves[find.number - 1..play.number])?.habit;
    // Half a look is not the habit.
    (habit != Habit::Look || !is_looking(&play.before)).then_some(habit)
}
