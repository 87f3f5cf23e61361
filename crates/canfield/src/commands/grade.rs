use coach::{Assessment, assess};
use engine::Deal;
use serde::Serialize;
use solver::Budget;

use crate::{args::DealsArgs, batch::Batch, output};

/// Several seconds of search. It is counted in nodes, so that the answer is the same on any machine.
pub const BUDGET: Budget = Budget { nodes: 20_000_000, bytes: 256 << 20 };

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deals: DealsArgs,
    #[command(flatten)]
    batch: Batch,
    /// Print one JSON object for each deal
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    deal: Deal,
    grade: &'static str,
}

pub fn run(Args { deals, batch, json }: Args) -> anyhow::Result<()> {
    let (mode, deals) = (deals.mode(), deals.deals());
    let job = |deal: Deal| {
        let grade = match assess(&deal.deck(), mode, BUDGET) {
            Assessment::Winnable(grade) => grade.id(),
            Assessment::Unwinnable => "unwinnable",
            Assessment::Unknown => "unknown",
        };
        Report { deal, grade }
    };
    batch.print_each(&deals, job, |report| {
        let Report { deal, grade } = &report;
        Ok(if json { output::json(&report) } else { output::line(format_args!("Deal {deal}: {grade}")) }?)
    })
}
