//! Measures the figures of `docs/coach.md`, on one thread.

mod accuracy;
mod baseline;
mod calibration;
mod ceiling;
mod games;
mod hints;
mod reasons;

use std::{env, error::Error};

use engine::{Deal, Mode};

use crate::games::Game;

const USAGE: &str = "usage: measure play FIRST LAST [RULES DRAW AUTOPLAY] > GAMES
       measure calibration|hints|reasons|accuracy|ceiling|baseline < GAMES";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", first, last, ref mode @ ..] => {
            let mode = if mode.is_empty() { Mode::default() } else { games::parse_mode(mode)? };
            for number in first.parse()?..=last.parse()? {
                println!("{}", Game::play(Deal::new(number).ok_or("there is no such deal")?, mode));
            }
        }
        ["calibration"] => calibration::report(&games::read()?),
        ["hints"] => hints::report(&games::read()?),
        ["reasons"] => reasons::report(&games::read()?),
        ["accuracy"] => accuracy::report(&games::read()?),
        ["baseline"] => baseline::report(&games::read()?),
        ["ceiling"] => ceiling::report(&games::read()?),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// The mean, and its standard error.
fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let average = mean(values.iter().copied());
    (average, (mean(values.iter().map(|value| (value - average).powi(2))) / values.len() as f64).sqrt())
}

fn percentile(values: &mut [f64], percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values.len().checked_sub(1).map_or(f64::NAN, |last| values[last * percent / 100])
}
