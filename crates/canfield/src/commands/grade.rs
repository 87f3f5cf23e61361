use coach::{grade, ladder};
use deals::{Grade, has_ratings, has_tables};
use engine::{Deal, Deck, Mode, Position};
use serde::Serialize;
use solver::{Verdict, solve};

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
    rating: Option<u16>,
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
        let dealt = Position::new(deck, mode);
        let (grade, rating) = match solve(&dealt, BUDGET) {
            Verdict::Winnable(_) if has_ratings(mode) => {
                let rating = ladder::rating(&dealt);
                (Grade::of_rating(mode, rating).id(), Some(rating))
            }
            Verdict::Winnable(_) => (grade(deck, &dealt).map_or("unknown", Grade::id), None),
            Verdict::Unwinnable => ("unwinnable", None),
            Verdict::Unknown => ("unknown", None),
        };
        Report { deal, grade, rating }
    }

    fn text(&self) -> String {
        let rated = self.rating.map(|rating| format!(", rated {rating}")).unwrap_or_default();
        format!("{}: {}{rated}", game_name(self.deal), self.grade)
    }
}
