//! From the ladder's points to a rating. `deal-tables fit` gives the figures.

use deals::RATING_STEP;
use engine::{Autoplay, Draw, Mode, Rules};

use super::{ALL_POINTS, Rung};

/// The points between two marks of a scale.
const POINTS_APART: u32 = 20;
const MARKS: usize = (ALL_POINTS / POINTS_APART) as usize + 1;

/// What is added for a deal that even the hints lose.
const BEYOND_THE_HINTS: u16 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    /// The rating of each [`Rung`].
    pub players: [u16; Rung::ALL.len()],
    /// The rating of a deal with no points, with 20, with 40 and so on. They never rise.
    pub marks: [u16; MARKS],
}

impl Scale {
    /// The mode must be one of Canfield's own.
    pub fn of(mode: Mode) -> Scale {
        use {Autoplay::*, Draw::*};
        let (players, marks) = match (mode.rules == Rules::Relaxed, mode.draw, mode.autoplay) {
            (false, Three, Safe) => ([730, 1000, 1530, 1780], [2260, 1910, 1700, 1590, 1410, 1250, 780, 610, 400]),
            _ => ([800, 1000, 1400, 1700], [2200, 1900, 1700, 1550, 1400, 1200, 900, 650, 400]),
        };
        Scale { players, marks }
    }

    pub fn player(&self, rung: Rung) -> u16 {
        self.players[rung as usize]
    }

    /// On the straight line between the nearest marks, in whole numbers so that it is the same on every platform.
    pub fn rating(&self, points: u32) -> u16 {
        let mark = (points / POINTS_APART).min(MARKS as u32 - 2);
        let [from, to] = [mark, mark + 1].map(|mark| u32::from(self.marks[mark as usize]));
        let exact = (from - (from - to) * (points - mark * POINTS_APART) / POINTS_APART) as u16;
        (exact + RATING_STEP / 2) / RATING_STEP * RATING_STEP
    }

    pub fn beyond_the_hints(&self) -> u16 {
        self.rating(0) + BEYOND_THE_HINTS
    }
}
