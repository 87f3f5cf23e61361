//! From the ladder's points to a rating. `deal-tables fit` gives the figures.

use deals::{RATING_STEP, expected_score};
use engine::{Autoplay, Draw, Mode, Rules};

use super::{ALL_POINTS, Rung, Shares};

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
    /// The mode must be one of Canfield's own, so any rules but the relaxed ones are the classic ones.
    #[rustfmt::skip]
    pub fn of(mode: Mode) -> Scale {
        use {Autoplay::*, Draw::*, Rules::Relaxed};
        let (players, marks) = match (mode.rules, mode.draw, mode.autoplay) {
            (Relaxed, Three, Off)   => ([ 790, 1000, 1440, 1690], [2190, 1780, 1620, 1490, 1350, 1170,  850,  650,  400]),
            (Relaxed, Three, Eager) => ([ 860, 1000, 1560, 1780], [2200, 1950, 1730, 1580, 1450, 1260,  910,  700,  400]),
            (Relaxed, Three, Safe)  => ([ 790, 1000, 1470, 1710], [2160, 1860, 1620, 1510, 1390, 1200,  860,  650,  400]),
            (Relaxed, One, Off)     => ([1030, 1000, 1370, 1580], [2090, 1730, 1560, 1420, 1300, 1190,  990,  710,  400]),
            (Relaxed, One, _)       => ([1040, 1000, 1430, 1590], [2030, 1720, 1620, 1450, 1300, 1240, 1030,  690,  400]),
            (_, Three, Off)         => ([ 740, 1000, 1450, 1640], [2210, 1770, 1620, 1480, 1360, 1210,  770,  610,  400]),
            (_, Three, Eager)       => ([ 800, 1000, 1530, 1750], [2280, 1890, 1730, 1540, 1400, 1250,  860,  650,  400]),
            (_, Three, Safe)        => ([ 730, 1000, 1530, 1780], [2260, 1910, 1700, 1590, 1410, 1250,  780,  610,  400]),
            (_, One, Off)           => ([1000, 1000, 1300, 1400], [1860, 1650, 1450, 1320, 1230, 1140,  860,  710,  400]),
            (_, One, _)             => ([1030, 1000, 1380, 1550], [1930, 1720, 1570, 1420, 1290, 1210, 1000,  740,  400]),
        };
        Scale { players, marks }
    }

    /// How often each player should win a deal with this rating.
    pub fn predicted(&self, rating: u16) -> Shares {
        self.players.map(|player| expected_score(player.into(), rating.into()))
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
