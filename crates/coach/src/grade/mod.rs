//! Whether a deal is easy, medium or hard: by its rating in Canfield, and by the cards that go up in a relative.

mod relatives;

use deals::{Grade, has_ratings};
use engine::{Deck, Mode, Position};
use solver::{Budget, Verdict, solve};

use crate::guess::seeded_by;
use crate::ladder::{self, Scale};

/// What is known of a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assessment {
    Winnable(Grade),
    Unwinnable,
    Unknown,
}

/// Grades a deal if the solver proves it winnable within the budget, which has no say in the grade itself.
/// A win under rules that have no grades is unknown.
pub fn assess(deck: &Deck, mode: Mode, budget: Budget) -> Assessment {
    let dealt = Position::new(deck, mode);
    match solve(&dealt, budget) {
        Verdict::Winnable(_) => grade(deck, &dealt).map_or(Assessment::Unknown, Assessment::Winnable),
        Verdict::Unwinnable => Assessment::Unwinnable,
        Verdict::Unknown => Assessment::Unknown,
    }
}

/// For a deal that is proved winnable.
pub fn grade(deck: &Deck, dealt: &Position) -> Option<Grade> {
    let mode = dealt.mode();
    if has_ratings(mode) {
        // The hints need not play: a deal that only they might win is hard either way.
        return Some(Grade::of_rating(mode, Scale::of(mode).rating(ladder::points(dealt))));
    }
    let (medium, easy) = relatives::fewest_cards_up(mode)?;
    Some(match relatives::cards_up(dealt, seeded_by(deck.cards())) {
        up if up >= easy => Grade::Easy,
        up if up >= medium => Grade::Medium,
        _ => Grade::Hard,
    })
}
