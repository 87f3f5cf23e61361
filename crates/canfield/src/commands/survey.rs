use engine::{Deal, Position};
use serde::Serialize;
use solver::Verdict;

use super::solve::Limits;
use crate::{args::DealsArgs, batch::Batch, interval::wilson, output};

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
    let (low, high) = wilson(winnable, unwinnable, total);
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
