//! Which of the proved obstacles to a reserve card teaches most. Nothing here can make a claim false.

use engine::{Building, Card, Pile, Position};
use protocol::{Doom, Fate, Obstacle, Snag, Why};

use super::evidence::{Evidence, predecessor};
use super::rescue::{Exit, Use};
use super::viewpoint::Viewpoint;

/// The obstacle that spoils the card's rescue by the missed win, or else the one that it comes nearest to passing.
pub fn reserve_obstacle(evidence: &Evidence, viewpoint: &Viewpoint) -> Obstacle {
    let doom = viewpoint.doom(evidence.doomed, Doom::Reserve);
    let is_admitted = |obstacle| viewpoint.admits(Why { obstacle, ..doom });
    let rescue = viewpoint.missed.and_then(|missed| missed.rescue_of(evidence.doomed));
    let takes_exit =
        |obstacle| rescue.as_ref().is_some_and(|rescue| Some(rescue.exit) == exit_closed_by(obstacle));
    let best = closed_exits(evidence, viewpoint)
        .into_iter()
        .filter(|&obstacle| is_admitted(obstacle))
        .max_by_key(|&obstacle| (takes_exit(obstacle), merit(evidence, obstacle)))
        .unwrap_or(Obstacle::Unnamed);
    let Some(rescue) = &rescue else { return best };

    // That a card is buried, or has no place, does not show what the losing move changed.
    let shows_change =
        takes_exit(best) && best.snags().any(|snag| !matches!(snag.fate, Fate::Buried | Fate::NoPlace));
    let others = if shows_change { &[][..] } else { &rescue.uses };
    let mut snags = rescue.run.iter().chain(others).filter_map(|&used| spoiled(evidence, used));
    match snags.find(|&snag| is_admitted(Obstacle::Missed(snag))) {
        Some(snag) if best.snags().all(|named| named.card != snag.card) => Obstacle::Missed(snag),
        _ => best,
    }
}

/// Why a card can no longer be used as the missed win used it.
fn spoiled(evidence: &Evidence, used: Use) -> Option<Snag> {
    let (Use::Played(card) | Use::BuiltOn { card, .. }) = used;
    evidence.no_parent(card).filter(|snag| match (snag.fate, used) {
        _ if snag.later => false,
        (Fate::NeverTurnsUp, _) | (Fate::Up, Use::BuiltOn { .. }) => true,
        (Fate::Covered(cover), Use::BuiltOn { by, .. }) => cover != by,
        _ => false,
    })
}

/// Every obstacle that can be named on the ways out of the reserve: up, into a space, and onto a parent.
fn closed_exits(evidence: &Evidence, viewpoint: &Viewpoint) -> Vec<Obstacle> {
    let Evidence { position, doomed, .. } = *evidence;
    let may_name = |snag: &Snag| snag.card != doomed && viewpoint.may_name(*snag);
    let mut obstacles = Vec::new();

    let suit = (position.foundation(doomed.suit())..position.step(doomed))
        .map(|step| Card::new(position.base().above(step), doomed.suit()));
    obstacles.extend(suit.filter_map(|card| evidence.out_of_reach(card)).find(may_name).map(Obstacle::Lower));

    // Only for a card that shows now are the columns that it waits for the ones on the table.
    if position.top(Pile::Reserve) == Some(doomed) {
        for cards in position.columns().map(|column| position.column(column)) {
            let Some(&head) = cards.first() else { continue };
            let lower = predecessor(position, head).filter(|_| cards.len() == 1);
            let snags = parents(position, head).filter_map(|card| evidence.no_parent(card));
            let snags = snags.chain(lower.and_then(|card| evidence.out_of_reach(card)));
            obstacles.extend(snags.filter(may_name).map(|snag| Obstacle::Column { head, snag }));
        }
    }

    let mut snags: Vec<Snag> =
        parents(position, doomed).filter_map(|card| evidence.no_parent(card)).filter(may_name).collect();
    // What was always so is told first, and what went wrong last.
    let doom = viewpoint.doom(doomed, Doom::Reserve);
    snags.sort_by_key(|&snag| (viewpoint.is_new(doom, snag), freshness(position, snag)));
    obstacles.extend(snags.first().map(|&snag| Obstacle::Parents(snag, snags.get(1).copied())));
    obstacles
}

fn exit_closed_by(obstacle: Obstacle) -> Option<Exit> {
    match obstacle {
        Obstacle::Parents(..) => Some(Exit::Build),
        Obstacle::Column { head, snag } => Some(Exit::Space { head, after: Some(snag.card) }),
        Obstacle::Lower(_) => Some(Exit::Up),
        Obstacle::Missed(_) | Obstacle::Itself(_) | Obstacle::Unnamed => None,
    }
}

/// How much the obstacle teaches. Higher is better.
fn merit(evidence: &Evidence, obstacle: Obstacle) -> u8 {
    let Evidence { position, doomed, .. } = *evidence;
    let freshness = obstacle.snags().map(|snag| freshness(position, snag)).max().unwrap_or(0);
    match obstacle {
        // A player looks for the card's own place first.
        Obstacle::Parents(..) => freshness + 2,
        Obstacle::Lower(snag) if predecessor(position, doomed) == Some(snag.card) => freshness + 1,
        // With other cards between them, the doomed card was far from going up anyway.
        Obstacle::Lower(_) => 1,
        _ => freshness,
    }
}

/// The words for a missing parent name a colour, so other ways of building have none here.
fn parents(position: &Position, card: Card) -> impl Iterator<Item = Card> {
    let suits = (position.rule_set().building == Building::OtherColour).then(|| card.suit().opposites());
    suits.into_iter().flatten().map(move |suit| Card::new(card.rank().above(1), suit))
}

/// How likely it is that a recent move made the snag.
fn freshness(position: &Position, Snag { card, fate, .. }: Snag) -> u8 {
    let mut tops = position.columns().filter_map(|column| position.top(Pile::Column(column)));
    let would_play = position.fits_foundation(card) || tops.any(|top| position.fits_on(card, top));
    match fate {
        Fate::NeverTurnsUp | Fate::Trapped(_) if would_play => 7,
        Fate::Covered(_) => 6,
        Fate::Up if position.top(Pile::Foundation(card.suit())) == Some(card) => 4,
        Fate::NeverTurnsUp | Fate::Trapped(_) => 3,
        Fate::NoPlace => 2,
        Fate::Up => 1,
        Fate::Buried => 0,
    }
}
