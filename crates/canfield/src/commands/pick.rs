use std::num::NonZeroUsize;

use anyhow::Context;
use deals::RatedTable;
use engine::{Deal, Mode};
use serde::Serialize;

use crate::args::{BadInput, ModeArgs};
use crate::output;

macro_rules! tables {
    ($($mode:literal)*) => {
        [$(($mode, include_bytes!(concat!("../../../../site/deals/", $mode, ".ratings")) as &[u8])),*]
    };
}

/// The game's own tables, by the names of their modes.
const TABLES: [(&str, &[u8]); 10] = tables! {
    "classic-3-safe" "classic-3-eager" "classic-3-off" "classic-1-safe" "classic-1-off"
    "relaxed-3-safe" "relaxed-3-eager" "relaxed-3-off" "relaxed-1-safe" "relaxed-1-off"
};

#[derive(clap::Args)]
pub struct Args {
    /// The rating wanted. Playing whatever fits wins half of the deals that are rated 1000
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    rating: u32,
    /// How many deals to list, the nearest first
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true)]
    count: NonZeroUsize,
    #[command(flatten)]
    mode: ModeArgs,
    /// Print one JSON object for each deal
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    deal: Deal,
    rating: u16,
}

pub fn run(Args { rating: wanted, count, mode, json }: Args) -> anyhow::Result<()> {
    let mut deals = table(mode.mode()?)?.deals().to_vec();
    deals.sort_unstable_by_key(|&(deal, rating)| (wanted.abs_diff(rating.into()), deal));
    for (deal, rating) in deals.into_iter().take(count.get()) {
        if json {
            output::json(&Report { deal, rating })?;
        } else {
            output::line(format_args!("Deal {deal}: rated {rating}"))?;
        }
    }
    Ok(())
}

fn table(mode: Mode) -> anyhow::Result<RatedTable> {
    let name = mode.canonical().to_string();
    let unrated = || BadInput::new(format!("{} has no ratings: only classic and relaxed do", mode.rules));
    let (_, bytes) = TABLES.iter().find(|table| table.0 == name).ok_or_else(unrated)?;
    RatedTable::from_bytes(bytes).with_context(|| format!("the table of {name} is damaged"))
}
