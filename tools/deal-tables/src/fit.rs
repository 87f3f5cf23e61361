//! Fitting a mode's scale, on deals that no table holds.

use coach::ladder::{ALL_POINTS, Rung, Scale, Shares, Tally};
use engine::Mode;
use rayon::prelude::*;

use crate::fresh_games::{mean, shares_won};
use crate::sieve::{batches, sieve};

const FIRST_DEAL: u32 = 1_000_000_001;
const MOST_DEALS: u32 = 150_000;
/// The deals are sorted into groups by their points, with so many points and deals to a group.
const GROUP_POINTS: u32 = 10;
const GROUP_SIZE: usize = 100;

/// Where the search starts. Whatever fits stays at 1000, and the last mark at 400: wins are too sure there to place it.
const FIRST_GUESS: Scale =
    Scale { players: [850, 1000, 1400, 1700], marks: [2200, 1900, 1700, 1550, 1400, 1200, 900, 650, 400] };
/// This leaves room in a table's byte.
const HIGHEST_MARK: u16 = 2_400;

/// Deals with about the same points.
struct Group {
    points: Vec<u32>,
    won: Shares,
}

/// The scale that best predicts each player's wins in each group.
pub fn scale(mode: Mode) -> Scale {
    let groups = groups(mode);
    let mut best = (misfit(&FIRST_GUESS, &groups), FIRST_GUESS);
    while let Some(better) = neighbours(best.1)
        .map(|scale| (misfit(&scale, &groups), scale))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .filter(|found| found.0 < best.0)
    {
        best = better;
    }
    best.1
}

fn groups(mode: Mode) -> Vec<Group> {
    // A deal with no points may have no win at all.
    let group_of = |points: u32| Some((points.checked_sub(1)? / GROUP_POINTS) as usize);
    let mut groups = vec![Vec::new(); (ALL_POINTS / GROUP_POINTS) as usize];
    for batch in batches(FIRST_DEAL, MOST_DEALS) {
        let is_open = Vec::from_iter(groups.iter().map(|group| group.len() < GROUP_SIZE));
        if !is_open.contains(&true) {
            break;
        }
        for (deal, Tally { points, .. }) in
            sieve(mode, batch, |points| group_of(points).is_some_and(|group| is_open[group]))
        {
            groups[group_of(points).unwrap_or_default()].push((deal, points));
        }
    }
    let played = groups.par_iter().filter(|deals| !deals.is_empty()).map(|deals| Group {
        points: deals.iter().map(|entry| entry.1).collect(),
        won: mean(deals.iter().map(|entry| shares_won(entry.0, mode, 1))),
    });
    played.collect()
}

/// The fourth power makes the worst errors count most. Those of whatever fits count more, since it defines the scale.
fn misfit(scale: &Scale, groups: &[Group]) -> f32 {
    let of_group = |group: &Group| {
        let predicted = mean(group.points.iter().map(|&points| scale.predicted(scale.rating(points))));
        let sureness = (group.points.len() as f32 / GROUP_SIZE as f32).min(1.0);
        let errors = Rung::ALL.map(|rung| {
            let weight = if rung == Rung::WhateverFits { 1.2 } else { 1.0 };
            (weight * (group.won[rung as usize] - predicted[rung as usize])).powi(4)
        });
        sureness * errors.iter().sum::<f32>()
    };
    groups.iter().map(of_group).sum()
}

/// The scales that differ by a step in one figure, or in the stronger players and the marks of their deals together.
fn neighbours(scale: Scale) -> impl Iterator<Item = Scale> {
    let mut found = Vec::new();
    for step in [-10, 10] {
        let shift = |figures: &mut [u16]| {
            figures.iter_mut().for_each(|figure| *figure = figure.saturating_add_signed(step))
        };
        let mut add = |players, marks| {
            let mut next = scale;
            shift(&mut next.players[players]);
            shift(&mut next.marks[marks]);
            found.push(next);
        };
        for players in [0..0, 0..1, 2..3, 3..4, 2..4] {
            for mark in 0..scale.marks.len() - 1 {
                add(players.clone(), mark..mark + 1);
                add(players.clone(), 0..mark);
            }
        }
    }
    found
        .into_iter()
        .filter(|scale| scale.marks[0] <= HIGHEST_MARK && scale.marks.is_sorted_by(|a, b| a >= b))
}
