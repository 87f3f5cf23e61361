//! Finding the first card that is doomed in a lost position.

use engine::{Card, Goal, Position, Suit};
use protocol::{Doom, Obstacle, Why};
use solver::{Budget, Verdict};

use super::evidence::Evidence;
use super::obstacle::reserve_obstacle;
use super::slices::solve_for_in_slices;
use super::viewpoint::Viewpoint;

/// The first reserve card that can never leave, or else the lowest card that can never go up. Where a line was missed
/// that only breaks even, it is the first of those that the line saves: the others may have been doomed all along.
///
/// None if a search runs out of budget, or if each card can go up in some line, though all do in none.
pub async fn why_lost(position: &Position, viewpoint: &Viewpoint<'_>, budget: Budget) -> Option<Why> {
    let leaving = position.reserve().iter().rev().map(|&card| Goal::LeaveReserve(card));
    let going_up =
        (0..13).flat_map(|step| Suit::ALL.map(|suit| Card::new(position.base().above(step), suit)));
    let missed_end = viewpoint.missed.and_then(|missed| missed.positions().last());
    let was_in_reach = |goal: &Goal| missed_end.as_ref().is_none_or(|end| goal.is_met(end));
    let goals = leaving.chain(going_up.map(Goal::GoUp)).filter(was_in_reach).collect();
    match first_beyond_reach(position, goals, budget).await? {
        Goal::LeaveReserve(card) => Some(why_stuck(position, card, viewpoint, budget).await),
        Goal::GoUp(card) => Some(why_held_back(position, card, card, viewpoint, budget).await),
        Goal::Win | Goal::CardsUp(_) => None,
    }
}

/// For a card that is proved never to leave the reserve.
pub async fn why_stuck(position: &Position, card: Card, viewpoint: &Viewpoint<'_>, budget: Budget) -> Why {
    let evidence = Evidence::about_reserve(position, card, budget).await;
    Why { obstacle: reserve_obstacle(&evidence, viewpoint), ..viewpoint.doom(card, Doom::Reserve) }
}

/// For a card that is proved never to go up. The fault lies with the lowest such card of its suit.
pub async fn why_not_up(position: &Position, card: Card, viewpoint: &Viewpoint<'_>, budget: Budget) -> Why {
    let lower =
        (0..position.step(card)).map(|step| Goal::GoUp(Card::new(position.base().above(step), card.suit())));
    let lowest = match first_beyond_reach(position, lower.collect(), budget).await {
        Some(Goal::GoUp(lowest)) => lowest,
        _ => card,
    };
    why_held_back(position, card, lowest, viewpoint, budget).await
}

/// `lowest` is `card` or a lower card of its suit, and is proved never to go up.
async fn why_held_back(
    position: &Position,
    card: Card,
    lowest: Card,
    viewpoint: &Viewpoint<'_>,
    budget: Budget,
) -> Why {
    let doom = viewpoint.doom(card, Doom::Foundation);
    let snag = Evidence::about_foundation(position, lowest, budget).await.out_of_reach(lowest);
    let obstacle = snag.map(if lowest == card { Obstacle::Itself } else { Obstacle::Lower });
    obstacle.map(|obstacle| Why { obstacle, ..doom }).filter(|&why| viewpoint.admits(why)).unwrap_or(doom)
}

/// The first of the goals that cannot be met, provided that all before it are proved to be within reach.
async fn first_beyond_reach(position: &Position, mut goals: Vec<Goal>, budget: Budget) -> Option<Goal> {
    let mut reached = position.clone();
    loop {
        // A line often meets more goals than its own.
        goals.retain(|goal| !goal.is_met(&reached));
        let goal = *goals.first()?;
        match solve_for_in_slices(position, goal, budget).await {
            Verdict::Winnable(line) => {
                reached = position.clone();
                reached.play_all(&line).ok()?;
            }
            Verdict::Unwinnable => return Some(goal),
            Verdict::Unknown => return None,
        }
    }
}
