use coach::{Adviser, habits::Habits};
use deals::Habit;
use engine::{Deal, Mode, Position, format_moves};
use serde::Serialize;

use crate::{args::DealsArgs, batch::Batch, interval::wilson, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deals: DealsArgs,
    #[command(flatten)]
    batch: Batch,
    /// Play by these habits alone, in place of hints: some of those in `canfield habits`, or `none` for whatever fits
    #[arg(long, value_name = "A,B,…", value_parser = parse_habits)]
    habits: Option<Habits>,
    /// Print one JSON object for each deal, with its moves
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    deal: Deal,
    won: bool,
    line: String,
    score: u16,
    up: u8,
}

pub fn run(Args { deals, batch, habits, json }: Args) -> anyhow::Result<()> {
    let (mode, deals) = (deals.mode()?, deals.deals());
    let mut wins = 0;
    let print = |report: Report| {
        wins += u64::from(report.won);
        Ok(if json { output::json(&report) } else { output::line(report.text()) }?)
    };
    batch.print_each(&deals, |deal| Report::new(deal, mode, habits), print)?;

    let games = deals.count();
    if !json && games > 1 {
        let (low, high) = wilson(wins, games - wins, games);
        let [share, low, high] = [wins as f64 / games as f64, low, high].map(|fraction| 100.0 * fraction);
        output::line(format_args!(
            "Won {wins} of {games}: {share:.1}%, 95% interval {low:.1}% to {high:.1}%"
        ))?;
    }
    Ok(())
}

fn parse_habits(text: &str) -> Result<Habits, String> {
    let text = text.to_lowercase();
    let ids: Vec<&str> = text.split([',', ' ']).filter(|id| !id.is_empty()).collect();
    let known = Habit::ALL.map(Habit::id).join(", ");
    match ids[..] {
        [] => Err(format!("no habit is named: give some of {known}, or none")),
        ["none"] => Ok(Habits::NONE),
        _ if ids.contains(&"none") => Err("none stands alone".into()),
        _ => ids.iter().map(|id| Habit::from_id(id).ok_or(format!("“{id}” is not one of {known}"))).collect(),
    }
}

impl Report {
    fn new(deal: Deal, mode: Mode, habits: Option<Habits>) -> Report {
        let mut position = Position::new(&deal.deck(), mode);
        let line = format_moves(&match habits {
            Some(habits) => habits.play_out(&mut position),
            None => Adviser::default().play_out(&mut position),
        });
        Report { deal, won: position.is_won(), line, score: position.score(), up: position.cards_up() }
    }

    fn text(&self) -> String {
        let result = if self.won { "won" } else { "lost" };
        format!("Deal {}: {result}, score {}", self.deal, self.score)
    }
}
