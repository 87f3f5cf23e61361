//! Finding the deals of Canfield on which the ladder wins so many points.

use std::ops::Range;

use coach::ladder::{ALL_POINTS, Rung, Tally, tally_if};
use engine::{Deal, Mode, Position};
use rayon::prelude::*;

/// Deals with this many points are rare, and whatever fits wins nearly all of them. So when no others are wanted, one game
/// that it loses rules a deal out.
const GENTLE: u32 = 128;

/// A deal that starts with more cards up, or a shorter reserve, looks half won.
const MOST_CARDS_UP: u8 = 3;
const LEAST_RESERVE: usize = 11;

/// Runs of deal numbers, from `first` and for so many. They grow, since the last deals wanted are the rarest.
pub fn batches(first: u32, count: u32) -> impl Iterator<Item = Range<u32>> {
    let starts = std::iter::successors(Some(0), |&done| Some(done + size_after(done)));
    starts
        .take_while(move |&done| done < count)
        .map(move |done| first + done..first + done + size_after(done))
}

fn size_after(done: u32) -> u32 {
    (done / 16).max(100)
}

/// Those of the deals whose points are wanted, in order.
pub fn sieve(mode: Mode, numbers: Range<u32>, is_wanted: impl Fn(u32) -> bool) -> Vec<(Deal, Tally)> {
    let wanted: Vec<u32> = (0..=ALL_POINTS).filter(|&points| is_wanted(points)).collect();
    let wants_only_gentle = wanted.iter().all(|&points| points >= GENTLE);
    let look = |number| {
        let deal = Deal::new(number)?;
        let dealt = Position::new(&deal.deck(), mode);
        if looks_half_won(&dealt) || wants_only_gentle && !Rung::WhateverFits.wins(&dealt, 0) {
            return None;
        }
        let tally = tally_if(&dealt, |possible| wanted.iter().any(|points| possible.contains(points)))?;
        Some((deal, tally))
    };
    numbers.into_par_iter().filter_map(look).collect()
}

fn looks_half_won(dealt: &Position) -> bool {
    dealt.cards_up() > MOST_CARDS_UP || dealt.reserve().len() < LEAST_RESERVE
}
