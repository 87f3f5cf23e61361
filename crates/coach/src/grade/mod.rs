//! How hard a deal is for a person, judged by how often a panel of imperfect players wins it.

mod panel;

use deals::Grade;
use engine::{Deck, Mode, Position};
use solver::{Budget, Verdict, solve};

/// The fewest of the panel's games that it wins on a medium deal and on an easy one, in the order of
/// [`Mode::distinct`]. Each grade gets from a fifth to a half of the mode's winnable deals.
const FEWEST_WINS: [(u32, u32); 10] =
    [(2, 12), (2, 14), (2, 12), (50, 155), (35, 140), (2, 13), (3, 15), (1, 9), (70, 160), (35, 140)];

/// What is known of a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assessment {
    Winnable(Grade),
    Unwinnable,
    Unknown,
}

/// Grades a deal if the solver proves it winnable within the budget, which has no say in the grade itself.
pub fn assess(deck: &Deck, mode: Mode, budget: Budget) -> Assessment {
    match solve(&Position::new(deck, mode), budget) {
        Verdict::Winnable(_) => Assessment::Winnable(grade(deck, mode.canonical())),
        Verdict::Unwinnable => Assessment::Unwinnable,
        Verdict::Unknown => Assessment::Unknown,
    }
}

fn grade(deck: &Deck, mode: Mode) -> Grade {
    let (medium, easy) = FEWEST_WINS[Mode::distinct().take_while(|&other| other != mode).count()];
    match panel::wins(deck, mode) {
        wins if wins >= easy => Grade::Easy,
        wins if wins >= medium => Grade::Medium,
        _ => Grade::Hard,
    }
}
