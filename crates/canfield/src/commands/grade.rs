use coach::{Assessment, assess};
use deals::has_tables;
use engine::{Deal, Deck, Mode};
use serde::Serialize;

use super::{BUDGET, game_name};
use crate::args::{BadInput, Deals, DeckArgs, ModeArgs};
use crate::{batch::Batch, output};

#[derive(clap::Args)]
pub struct Args {
    /// Deal numbers and inclusive ranges, such as 7 20..29
    #[arg(required_unless_present = "own_deck", conflicts_with = "own_deck", allow_negative_numbers = true)]
    deals: Vec<Deals>,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    mode: ModeArgs,
    #[command(flatten)]
    batch: Batch,
    /// Print one JSON object for each deal
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    deal: Option<Deal>,
    grade: &'static str,
}

pub fn run(Args { deals, deck, mode, batch, json }: Args) -> anyhow::Result<()> {
    let mode = mode.mode()?;
    if !has_tables(mode) {
        return Err(BadInput::new(format!("{} has no grades: its deals are any shuffle", mode.rules)).into());
    }
    let print = |report: Report| Ok(if json { output::json(&report) } else { output::line(report.text()) }?);
    if deals.is_empty() {
        return print(Report::new(None, &deck.deck(mode.rules)?, mode));
    }
    batch.print_each(&Deals::joined(&deals), |deal: Deal| Report::new(Some(deal), &deal.deck(), mode), print)
}

impl Report {
    fn new(deal: Option<Deal>, deck: &Deck, mode: Mode) -> Report {
        let grade = match assess(deck, mode, BUDGET) {
            Assessment::Winnable(grade) => grade.id(),
            Assessment::Unwinnable => "unwinnable",
            Assessment::Unknown => "unknown",
        };
        Report { deal, grade }
    }

    fn text(&self) -> String {
        format!("{}: {}", game_name(self.deal), self.grade)
    }
}
