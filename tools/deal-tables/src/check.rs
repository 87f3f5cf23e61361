//! Measuring what a table of ratings claims.

use std::{fs, path::Path};

use anyhow::Context;
use coach::ladder::{Scale, Shares, hints_win};
use deals::RatedTable;
use engine::{Deal, Mode, Position};
use rayon::prelude::*;

use crate::fresh_games::{mean, shares_won};
use crate::rated::{band_of_rating, name_of_band};

/// So many of the lowest ratings are reported as a newcomer's deals.
const GENTLEST: usize = 100;
const ROUNDS_IN_A_BAND: usize = 500;

/// How the ladder's players fare on some deals.
struct Calibration {
    won: Shares,
    predicted: Shares,
}

impl Calibration {
    fn of(deals: &[(Deal, u16)], mode: Mode, rounds: u32) -> Calibration {
        let won: Vec<Shares> = deals.par_iter().map(|&(deal, _)| shares_won(deal, mode, rounds)).collect();
        let predicted = deals.iter().map(|&(_, rating)| Scale::of(mode).predicted(rating));
        Calibration { won: mean(won.into_iter()), predicted: mean(predicted) }
    }

    fn worst_error(&self) -> f32 {
        self.won
            .iter()
            .zip(self.predicted)
            .map(|(won, predicted)| (won - predicted).abs())
            .fold(0.0, f32::max)
    }

    fn cells(&self) -> String {
        let cell = |(won, predicted): (&f32, f32)| format!("{:.0}% ({:.0}%)", 100.0 * won, 100.0 * predicted);
        Vec::from_iter(self.won.iter().zip(self.predicted).map(cell)).join(" | ")
    }
}

pub fn read_table(site: &Path, mode: Mode) -> anyhow::Result<RatedTable> {
    let path = site.join(RatedTable::path(mode));
    let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    RatedTable::from_bytes(&bytes).with_context(|| format!("{} is damaged", path.display()))
}

fn bands(table: &RatedTable) -> impl Iterator<Item = &[(Deal, u16)]> {
    table.deals().chunk_by(|a, b| band_of_rating(a.1) == band_of_rating(b.1))
}

/// Fewer deals are played more often, so that every figure rests on about as many games.
fn rounds_for(deals: &[(Deal, u16)]) -> u32 {
    ROUNDS_IN_A_BAND.div_ceil(deals.len()) as u32
}

/// Prints each player's wins in each band, with the prediction in brackets.
pub fn calibration(table: &RatedTable, mode: Mode) {
    println!("{mode}\n| Rating | Deals | Beginner | Whatever fits | Planner | Expert |");
    let mut worst = 0f32;
    for deals in bands(table) {
        let band = Calibration::of(deals, mode, rounds_for(deals));
        println!("| {} | {} | {} |", name_of_band(band_of_rating(deals[0].1)), deals.len(), band.cells());
        worst = worst.max(band.worst_error());
    }
    let gentlest = &table.deals()[..GENTLEST.min(table.deals().len())];
    println!(
        "| The gentlest | {} | {} |",
        gentlest.len(),
        Calibration::of(gentlest, mode, rounds_for(gentlest)).cells()
    );
    println!("The worst error in a band is {:.1} points.\n", 100.0 * worst);
}

/// Prints how many the hints win, of so many deals that are evenly spread through the table.
pub fn hints(table: &RatedTable, mode: Mode, sample: usize) {
    let (deals, sample) = (table.deals(), sample.min(table.deals().len()));
    let deal = |index: usize| deals[(2 * index + 1) * deals.len() / (2 * sample)].0;
    let wins =
        (0..sample).into_par_iter().filter(|&index| hints_win(&Position::new(&deal(index).deck(), mode)));
    println!("{mode}: the hints win {} of {sample}", wins.count());
}

#[cfg(test)]
mod tests {
    use coach::ladder::Rung;

    use super::*;

    fn shipped(mode: Mode) -> RatedTable {
        read_table(Path::new("../../site"), mode).unwrap()
    }

    #[test]
    fn in_every_band_each_player_wins_within_ten_points_of_the_prediction() {
        let mode = Mode::default();
        for deals in bands(&shipped(mode)) {
            let band = Calibration::of(&Vec::from_iter(deals.iter().copied().step_by(2)), mode, 1);
            assert!(band.worst_error() <= 0.1, "from {}: {}", deals[0].1, band.cells());
        }
    }

    #[test]
    fn whatever_fits_wins_nine_in_ten_of_the_gentlest_deals_and_the_beginner_over_half() {
        for mode in Mode::of_canfield() {
            let won = Calibration::of(&shipped(mode).deals()[..GENTLEST], mode, 1).won;
            assert!(
                won[Rung::WhateverFits as usize] >= 0.9 && won[Rung::Beginner as usize] >= 0.55,
                "{mode}: {won:?}"
            );
        }
    }
}
