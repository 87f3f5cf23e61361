//! The ladder of simulated players, whose games give a deal of Canfield its rating. None of them peeks.
//!
//! Any change here, or to the hints and their evaluator, means that the scales must be fitted and the tables built again.

mod scale;
mod whatever_fits;

use std::ops::RangeInclusive;

use engine::Position;
use oorandom::Rand32;

pub use self::scale::Scale;
use crate::Adviser;
use crate::guess::seeded_by;
use crate::planner::canfield::Foresight;
pub use crate::planner::canfield::glance;

/// The points of a deal on which every game is won.
pub const ALL_POINTS: u32 = 160;

/// For each [`Rung`], a share of games won.
pub type Shares = [f32; Rung::ALL.len()];

/// The players below the hints, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rung {
    /// Plays whatever fits, but overlooks one play in ten.
    Beginner,
    WhateverFits,
    /// Often plays whatever fits, and otherwise plans a short way to the next reserve card.
    Planner,
    /// Nearly always plans, sees further and judges better.
    Expert,
}

impl Rung {
    pub const ALL: [Rung; 4] = [Rung::Beginner, Rung::WhateverFits, Rung::Planner, Rung::Expert];

    /// Games from this number on have no part in a rating.
    pub const FIRST_FRESH_GAME: u32 = 100;

    /// Plays one game of the deal. The same number always gives the same game.
    pub fn wins(self, dealt: &Position, game: u32) -> bool {
        let seed = seeded_by(dealt.talon()).rand_u32();
        let mut random = Rand32::new_inc(u64::from(game) << 32 | u64::from(seed), self as u64);
        match self {
            Rung::Beginner => whatever_fits::wins(dealt.clone(), 10, &mut random),
            Rung::WhateverFits => whatever_fits::wins(dealt.clone(), 0, &mut random),
            Rung::Planner => {
                Foresight { breadth: 50, depth: 200, error: 0.2, haste: 50 }.wins(dealt, &mut random)
            }
            Rung::Expert => {
                Foresight { breadth: 160, depth: 800, error: 0.1, haste: 20 }.wins(dealt, &mut random)
            }
        }
    }

    /// How many games it plays for a rating, and the points for each that it wins. The slower players play fewer.
    fn games_and_points(self) -> (u32, u32) {
        match self {
            Rung::Beginner => (48, 1),
            Rung::WhateverFits => (16, 1),
            Rung::Planner => (24, 2),
            Rung::Expert => (12, 4),
        }
    }
}

/// The rating of a deal that can be won. The hints, which are far slower, play it only if nobody else has won a game.
pub fn rating(dealt: &Position) -> u16 {
    let (scale, points) = (Scale::of(dealt.mode()), points(dealt));
    if points == 0 && !hints_win(dealt) { scale.beyond_the_hints() } else { scale.rating(points) }
}

pub fn hints_win(dealt: &Position) -> bool {
    let mut position = dealt.clone();
    Adviser::default().play_out(&mut position);
    position.is_won()
}

/// What the players below the hints win on the deal, up to [`ALL_POINTS`].
pub fn points(dealt: &Position) -> u32 {
    tally_if(dealt, |_| true).unwrap_or_default().points
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub points: u32,
    pub won: Shares,
}

/// [`points`] for a search through many deals. It gives up once the totals that are still possible are not wanted.
pub fn tally_if(dealt: &Position, is_wanted: impl Fn(RangeInclusive<u32>) -> bool) -> Option<Tally> {
    let (mut tally, mut most) = (Tally::default(), ALL_POINTS);
    for rung in Rung::ALL {
        let (games, points) = rung.games_and_points();
        for game in 0..games {
            if rung.wins(dealt, game) {
                tally.points += points;
                tally.won[rung as usize] += 1.0 / games as f32;
            } else {
                most -= points;
            }
            if !is_wanted(tally.points..=most) {
                return None;
            }
        }
    }
    Some(tally)
}
