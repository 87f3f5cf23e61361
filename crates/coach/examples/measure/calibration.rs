//! The share of games won, and how well the chance foretold it.

use protocol::Chance;

use crate::{games::Game, mean};

/// The moves in which the chance has to tell good positions from bad ones.
const EARLY: usize = 60;

struct Forecast {
    chance: Chance,
    game: usize,
    won: bool,
}

pub fn report(games: &[Game]) {
    println!("Won {} of {}", games.iter().filter(|game| game.won).count(), games.len());
    let all = forecasts(games, usize::MAX);
    let tenth = |forecast: &Forecast| (forecast.chance.0 / 100).min(9);
    for part in all.chunk_by(|a, b| tenth(a) == tenth(b)) {
        print_row(&format!("From {}%", 10 * tenth(&part[0])), part);
    }
    let early = forecasts(games, EARLY);
    for (name, part) in ["Bottom", "Middle", "Top"].iter().zip(early.chunks(early.len().div_ceil(3).max(1))) {
        print_row(&format!("{name} third of the first {EARLY} moves"), part);
    }
    print_row("The deal", &forecasts(games, 1));
}

/// Those before the first so many moves of each game, from the lowest chance.
fn forecasts(games: &[Game], moves: usize) -> Vec<Forecast> {
    let mut forecasts = Vec::new();
    for (game, &Game { won, ref chances, .. }) in games.iter().enumerate() {
        forecasts.extend(chances.iter().take(moves).map(|&chance| Forecast { chance, game, won }));
    }
    forecasts.sort_by_key(|forecast| forecast.chance);
    forecasts
}

fn print_row(name: &str, forecasts: &[Forecast]) {
    let games: rustc_hash::FxHashSet<usize> = forecasts.iter().map(|forecast| forecast.game).collect();
    let said = 100.0 * mean(forecasts.iter().map(|forecast| forecast.chance.fraction()));
    let won = 100.0 * mean(forecasts.iter().map(|forecast| f64::from(forecast.won)));
    println!(
        "{name}: said {said:.1}%, won {won:.1}%, {} positions of {} games",
        forecasts.len(),
        games.len()
    );
}
