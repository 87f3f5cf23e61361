//! Choosing the deals that a mode of Canfield offers.

use anyhow::bail;
use coach::ladder::{Scale, Shares, Tally};
use deals::RatedTable;
use engine::{Deal, Draw, Mode, Position, Rules};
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
    /// One rating cannot suit every player: a deal may reward haste and punish plans. So a band passes over deals that
    /// would take a player's share of wins further than this from the prediction.
    pub most_error: f32,
}

impl Order {
    pub fn shipped(mode: Mode) -> Order {
        let (deals_by_band, trusted_points) = match mode.draw {
            _ if mode == Mode::default() => ([200, 450, 500, 500, 600, 600, 550, 550, 50], u32::MAX),
            Draw::Three => ([100, 130, 150, 200, 550, 500, 300, 60, 10], 20),
            Draw::One => ([350, 350, 300, 300, 300, 230, 120, 40, 10], 20),
        };
        // New games stray further from the rating games where columns split and packets regroup.
        let most_error = if mode.rules == Rules::Relaxed && mode.draw == Draw::Three { 0.05 } else { 0.07 };
        Order { deals_by_band, trusted_points, most_error }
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

/// The deals that a band has so far.
#[derive(Clone, Copy, Default)]
struct Band {
    deals: usize,
    /// For each player, the sum over those deals of its share of wins less the predicted share.
    errors: Shares,
}

impl Band {
    fn with(self, Tally { points, won }: Tally, scale: &Scale) -> Band {
        let predicted = scale.predicted(scale.rating(points));
        let errors = std::array::from_fn(|rung| self.errors[rung] + won[rung] - predicted[rung]);
        Band { deals: self.deals + 1, errors }
    }

    /// Whether one more deal has left each player's mean error small, or made it no worse. The first few may stray.
    fn is_as_true_as(self, before: Band, most_error: f32) -> bool {
        let limit = most_error * self.deals as f32 + 1.0;
        self.errors.iter().zip(before.errors).all(|(error, before)| error.abs() <= limit.max(before.abs()))
    }
}

/// Goes through the deals from 1, and takes each that is proved winnable, if its band has room and stays true to its
/// ratings.
pub fn table(mode: Mode, order: &Order, hints: &HintLog) -> anyhow::Result<RatedTable> {
    let scale = Scale::of(mode);
    let band_of = |points| if points == 0 { BANDS - 1 } else { band_of_rating(scale.rating(points)) };
    let has_room = |bands: &[Band; BANDS], band: usize| bands[band].deals < order.deals_by_band[band];
    let is_won = |deal: Deal, points| {
        let verdict = solve(&Position::new(&deal.deck(), mode), BUDGET);
        anyhow::Ok(
            matches!(verdict, Verdict::Winnable(_))
                && (points >= order.trusted_points || hints.wins(deal)?),
        )
    };
    let (mut bands, mut offered) = ([Band::default(); BANDS], Vec::new());
    for batch in batches(1, MOST_DEALS) {
        if !(0..BANDS).any(|band| has_room(&bands, band)) {
            return Ok(RatedTable::new(offered));
        }
        let mut found = sieve(mode, batch, |points| has_room(&bands, band_of(points)));
        // The costly games are played only for deals that would be taken if all were won.
        let mut hoped = bands;
        found.retain(|&(_, tally)| {
            let band = band_of(tally.points);
            let next = hoped[band].with(tally, &scale);
            let is_taken = has_room(&hoped, band) && next.is_as_true_as(hoped[band], order.most_error);
            hoped[band] = if is_taken { next } else { hoped[band] };
            is_taken
        });
        let verdicts = found.par_iter().with_max_len(1).map(|&(deal, tally)| is_won(deal, tally.points));
        let verdicts = verdicts.collect::<anyhow::Result<Vec<bool>>>()?;
        for ((deal, tally), _) in found.into_iter().zip(verdicts).filter(|entry| entry.1) {
            let band = &mut bands[band_of(tally.points)];
            *band = band.with(tally, &scale);
            offered.push((deal, scale.rating(tally.points)));
        }
    }
    bail!("{mode} has too few deals: its bands have only {:?}", bands.map(|band| band.deals))
}
