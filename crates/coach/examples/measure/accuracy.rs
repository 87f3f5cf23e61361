//! Appraisals of the hints' games, and of the same deals played by taking whatever fits.

use std::time::Instant;

use coach::{appraise, play_whatever_fits};
use engine::Move;

use crate::{games::Game, mean, percentile};

pub fn report(games: &[Game]) {
    report_player("Following hints", games, |game| game.line.clone());
    report_player("Whatever fits", games, |game| play_whatever_fits(&mut game.start()));
}

fn report_player(name: &str, games: &[Game], play: impl Fn(&Game) -> Vec<Move>) {
    let (mut appraisals, mut times, mut long_times) = (Vec::new(), Vec::new(), Vec::new());
    for game in games {
        let (line, begun) = (play(game), Instant::now());
        appraisals.push(appraise(&game.start(), &line));
        let seconds = begun.elapsed().as_secs_f64();
        times.push(seconds);
        long_times.extend((line.len() >= 120).then_some(seconds));
    }
    let accuracy = mean(appraisals.iter().filter_map(|appraisal| appraisal.accuracy).map(f64::from));
    let mistakes = appraisals.iter().map(|appraisal| appraisal.mistakes.len());
    let (most, mistakes) = (mistakes.clone().max().unwrap_or(0), mean(mistakes.map(|count| count as f64)));
    let swings = mean(appraisals.iter().map(|appraisal| appraisal.swings.len() as f64));
    println!("{name}: accuracy {accuracy:.1}, {mistakes:.1} mistakes (at most {most}), {swings:.1} swings");
    for (games, times) in [("games", &mut times), ("games of 120 moves or more", &mut long_times)] {
        let [median, slowest] = [50, 100].map(|percent| percentile(times, percent));
        println!("  {} {games}: median {median:.2} s, most {slowest:.2} s", times.len());
    }
}
