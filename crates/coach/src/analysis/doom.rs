//! Finding the first card that is doomed in a lost position.

use engine::{Card, Goal, Position, Suit};
use protocol::{Doom, Obstacle, Why};
use solver::{Budget, Verdict};

use super::evidence::Evidence;
use super::obstacle::{Secrecy, reserve_obstacle};
use super::rescue::MissedWin;
use super::slices::solve_for_in_slices;

/// The first reserve card that can never leave, or else the lowest card that can never go up.
///
/// None if a search runs out of budget, or if each card can go up in some line, though all do in none.
pub async fn why_lost(position: &Position, missed: Option<MissedWin<'_>>, budget: Budget) -> Option<Why> {
    let leaving = position.reserve().iter().rev().map(|&card| Goal::LeaveReserve(card));
    let going_up =
        (0..13).flat_map(|step| Suit::ALL.map(|suit| Card::new(position.base().above(step), suit)));
    match first_beyond_reach(position, leaving.chain(going_up.map(Goal::GoUp)).collect(), budget).await? {
        Goal::LeaveReserve(card) => Some(why_stuck(position, card, missed, Secrecy::ShowAll, budget).await),
        Goal::GoUp(card) => Some(why_held_back(position, card, card, budget).await),
        Goal::Win | Goal::CardsUp(_) => None,
    }
}

/// For a card that is proved never to leave the reserve.
pub async fn why_stuck(
    position: &Position,
    card: Card,
    missed: Option<MissedWin<'_>>,
    secrecy: Secrecy,
    budget: Budget,
) -> Why {
    let evidence = Evidence::about_reserve(position, card, budget).await;
    let rescue = missed.and_then(|missed| missed.rescue_of(card));
    Why { card, kind: Doom::Reserve, obstacle: reserve_obstacle(&evidence, rescue, secrecy) }
}

/// For a card that is proved never to go up. The fault lies with the lowest such card of its suit.
pub async fn why_not_up(position: &Position, card: Card, budget: Budget) -> Why {
    let lower =
        (0..position.step(card)).map(|step| Goal::GoUp(Card::new(position.base().above(step), card.suit())));
    let lowest = match first_beyond_reach(position, lower.collect(), budget).await {
        Some(Goal::GoUp(lowest)) => lowest,
        _ => card,
    };
    let why = why_held_back(position, card, lowest, budget).await;
    let names_only_open_cards =
        why.cards()[1..].iter().all(|&card| Secrecy::HideReserve.allows(position, card));
    if names_only_open_cards { why } else { Why { obstacle: Obstacle::Unnamed, ..why } }
}

/// `lowest` is `card` or a lower card of its suit, and is proved never to go up.
async fn why_held_back(position: &Position, card: Card, lowest: Card, budget: Budget) -> Why {
    let obstacle = match Evidence::about_foundation(position, lowest, budget).await.out_of_reach(lowest) {
        Some(snag) if lowest == card => Obstacle::Itself(snag),
        Some(snag) => Obstacle::Lower(snag),
        None => Obstacle::Unnamed,
    };
    Why { card, kind: Doom::Foundation, obstacle }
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
