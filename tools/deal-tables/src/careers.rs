//! Simulated careers: a player of the ladder is dealt games at its level, by the game's own dealer and rating.

use std::collections::HashSet;
use std::ops::Range;

use coach::ladder::Rung;
use deals::RatedTable;
use engine::{Mode, Position};
use game::{Dealer, Medal, Rating};
use oorandom::Rand32;
use rayon::prelude::*;

const CAREERS: u32 = 60;
/// Games of a career, counted from 0: the first ones, those up to which it must settle, and those after.
const STAGES: [Range<usize>; 4] = [0..3, 3..10, 10..20, 20..40];

/// Whether each game is won. A win is gold, since these players take nothing back.
fn career(table: &RatedTable, mode: Mode, rung: Rung, number: u32, games: usize) -> Vec<bool> {
    let (mut dealer, mut rating, mut played) = (Dealer::default(), Rating::NEWCOMER, HashSet::new());
    let mut random = Rand32::new(number.into());
    let play = || {
        let deal =
            dealer.at_level(table, mode, rating, |deal| played.contains(&deal), random.rand_u32().into())?;
        let won = rung.wins(&Position::new(&deal.deck(), mode), Rung::FIRST_FRESH_GAME + number);
        rating = rating.after(table.rating(deal)?, won.then_some(Medal::Gold));
        played.insert(deal);
        Some(won)
    };
    std::iter::from_fn(play).take(games).collect()
}

/// The share of games won in each of the [`STAGES`].
fn shares_won(table: &RatedTable, mode: Mode, rung: Rung, careers: u32) -> [f32; STAGES.len()] {
    let games = STAGES[STAGES.len() - 1].end;
    let careers: Vec<_> =
        (0..careers).into_par_iter().map(|number| career(table, mode, rung, number, games)).collect();
    STAGES.map(|stage| {
        let wins = careers.iter().flat_map(|career| &career[stage.clone()]).filter(|&&won| won);
        wins.count() as f32 / (careers.len() * stage.len()) as f32
    })
}

pub fn report(table: &RatedTable, mode: Mode) {
    let heads = STAGES.map(|stage| format!("{} to {}", stage.start + 1, stage.end));
    println!("{mode}\n| Games | {} |", heads.join(" | "));
    for rung in Rung::ALL {
        let cells = shares_won(table, mode, rung, CAREERS).map(|share| format!("{:.0}%", 100.0 * share));
        println!("| {rung:?} | {} |", cells.join(" | "));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_player_settles_within_twenty_games_at_winning_55_to_80_percent() {
        let table = crate::check::read_table("../../site".as_ref(), Mode::default()).unwrap();
        for rung in Rung::ALL {
            let [.., settled] = shares_won(&table, Mode::default(), rung, 10);
            assert!((0.55..=0.8).contains(&settled), "{rung:?}: {settled}");
        }
    }
}
