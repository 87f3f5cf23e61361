use engine::{Deal, Position};
use serde::Serialize;
use solver::Verdict;

use super::solve::Limits;
use crate::{args::DealsArgs, batch::Batch, output};

/// How many standard deviations either side of the mean hold 95% of a normal distribution.
const Z_95: f64 = 1.959_963_984_540_054;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deals: DealsArgs,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    batch: Batch,
    /// Print the counts and the interval as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Survey {
    winnable: u64,
    unwinnable: u64,
    unknown: u64,
    low: f64,
    high: f64,
}

pub fn run(Args { deals, limits, batch, json }: Args) -> anyhow::Result<()> {
    let (mode, deals) = (deals.mode()?, deals.deals());
    let (mut winnable, mut unwinnable, mut unknown) = (0, 0, 0);
    let job = |deal: Deal| limits.solve(&Position::new(&deal.deck(), mode)).verdict;
    batch.for_each(&deals, job, |verdict| {
        match verdict {
            Verdict::Winnable(_) => winnable += 1,
            Verdict::Unwinnable => unwinnable += 1,
            Verdict::Unknown => unknown += 1,
        }
        Ok(())
    })?;

    let total = deals.count();
    let (low, high) = (wilson_low(winnable, total), 1.0 - wilson_low(unwinnable, total));
    if json {
        output::json(&Survey { winnable, unwinnable, unknown, low, high })?;
    } else {
        let [share, low, high] = [winnable as f64 / total as f64, low, high].map(|fraction| 100.0 * fraction);
        output::line(format_args!(
            "{winnable} winnable, {unwinnable} unwinnable, {unknown} unknown\n\
             {share:.2}% proved winnable, 95% interval {low:.2}% to {high:.2}%"
        ))?;
    }
    Ok(())
}

/// The lower end of Wilson's score interval. Its upper end is 1 less the lower end for the failures.
pub fn wilson_low(successes: u64, trials: u64) -> f64 {
    let (successes, trials) = (successes as f64, trials as f64);
    let z_squared = Z_95 * Z_95;
    let spread = Z_95 * (successes * (trials - successes) / trials + z_squared / 4.0).sqrt();
    ((successes + z_squared / 2.0 - spread) / (trials + z_squared)).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        for (successes, trials, low) in [(50, 100, 0.403_832), (10, 10, 0.722_467), (0, 10, 0.0)] {
            assert!((wilson_low(successes, trials) - low).abs() < 1e-6, "{successes} of {trials}");
        }
    }
}
