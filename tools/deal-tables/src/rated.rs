//! Choosing the deals that a mode of Canfield offers.

use anyhow::ensure;
use coach::ladder::Scale;
use deals::RatedTable;
use engine::{Deal, Mode, Position};
use rayon::prelude::*;
use solver::{Budget, Verdict, solve};

use crate::hint_log::HintLog;
use crate::sieve::{batches, sieve};

/// The lowest rating of each band but the first. One more band, the last, has the deals that only the hints win.
const LIMITS: [u16; 7] = [600, 800, 1_000, 1_200, 1_400, 1_600, 1_800];
pub const BANDS: usize = LIMITS.len() + 2;

const MOST_DEALS: u32 = 20_000_000;
/// A deal that the ladder wins is quickly proved.
const BUDGET: Budget = Budget { nodes: 20_000, bytes: 16 << 20 };

pub struct Order {
    pub deals_by_band: [usize; BANDS],
    /// The hints play each deal that has fewer points, and it is left out if they lose.
    pub trusted_points: u32,
}

impl Order {
    pub fn shipped(mode: Mode) -> Order {
        if mode == Mode::default() {
            Order { deals_by_band: [200, 450, 500, 500, 600, 600, 550, 550, 50], trusted_points: u32::MAX }
        } else {
            Order { deals_by_band: [100, 250, 300, 350, 400, 330, 200, 60, 10], trusted_points: 20 }
        }
    }
}

pub fn band_of_rating(rating: u16) -> usize {
    LIMITS.partition_point(|&limit| limit <= rating)
}

pub fn name_of_band(band: usize) -> String {
    match (band.checked_sub(1).map(|below| LIMITS[below]), LIMITS.get(band)) {
        (Some(from), Some(next)) => format!("{from} to {}", next - 1),
        (Some(from), None) => format!("{from} or more"),
        (None, _) => format!("Below {}", LIMITS[0]),
    }
}

/// Goes through the deals from 1, and takes each that is proved winnable while its band has room.
pub fn table(mode: Mode, order: &Order, hints: &HintLog) -> anyhow::Result<RatedTable> {
    let scale = Scale::of(mode);
    let band = |points| if points == 0 { BANDS - 1 } else { band_of_rating(scale.rating(points)) };
    let is_offered = |deal: Deal, points| {
        let is_proved = || matches!(solve(&Position::new(&deal.deck(), mode), BUDGET), Verdict::Winnable(_));
        anyhow::Ok(is_proved() && (points >= order.trusted_points || hints.wins(deal)?))
    };
    let (mut room, mut offered) = (order.deals_by_band, Vec::new());
    for batch in batches(1, MOST_DEALS) {
        if room == [0; BANDS] {
            break;
        }
        let mut found = sieve(mode, batch, |points| room[band(points)] > 0);
        let mut places = room;
        found.retain(|&(_, points)| {
            let places = &mut places[band(points)];
            std::mem::replace(places, places.saturating_sub(1)) > 0
        });
        let verdicts = found.par_iter().with_max_len(1).map(|&(deal, points)| is_offered(deal, points));
        let verdicts = verdicts.collect::<anyhow::Result<Vec<bool>>>()?;
        for ((deal, points), _) in found.into_iter().zip(verdicts).filter(|entry| entry.1) {
            room[band(points)] -= 1;
            offered.push((deal, scale.rating(points)));
        }
    }
    ensure!(room == [0; BANDS], "{mode} has too few deals: its bands still lack {room:?}");
    Ok(RatedTable::new(offered))
}
