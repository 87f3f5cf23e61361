//! How hard a deal is for a person, judged by how often a panel of imperfect players wins it.

mod panel;
mod relatives;

use deals::Grade;
use engine::{Autoplay, Deck, Draw, Mode, Position, Rules};
use solver::{Budget, Verdict, solve};

use crate::guess::seeded_by;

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
    let random = seeded_by(deck.cards());
    let (score, (medium, easy)) = if dealt.mode().rules.is_relative() {
        (relatives::cards_up(dealt, random), relatives::fewest_cards_up(dealt.mode())?)
    } else {
        (panel::wins(dealt, random), fewest_wins(dealt.mode()))
    };
    Some(match score {
        score if score >= easy => Grade::Easy,
        score if score >= medium => Grade::Medium,
        _ => Grade::Hard,
    })
}

/// The fewest of its games that the panel wins on a medium deal and on an easy one. Each grade gets from a
/// fifth to a half of the mode's winnable deals.
fn fewest_wins(Mode { rules, draw, autoplay }: Mode) -> (u32, u32) {
    let (classic, relaxed) = match (draw, autoplay) {
        (Draw::Three, Autoplay::Safe) => ((2, 12), (2, 13)),
        (Draw::Three, Autoplay::Eager) => ((2, 14), (3, 15)),
        (Draw::Three, Autoplay::Off) => ((2, 12), (1, 9)),
        (Draw::One, Autoplay::Safe | Autoplay::Eager) => ((50, 155), (70, 160)),
        (Draw::One, Autoplay::Off) => ((35, 140), (35, 140)),
    };
    if rules == Rules::Relaxed { relaxed } else { classic }
}
