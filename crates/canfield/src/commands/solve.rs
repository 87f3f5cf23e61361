use std::time::{Duration, Instant};

use engine::{Deal, Position, format_moves};
use serde::Serialize;
use solver::{Budget, Search, Verdict};

use crate::args::{Games, GamesArgs};
use crate::{batch::Batch, output};

/// A few milliseconds of search between looks at the clock.
const SLICE_NODES: u64 = 4096;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: GamesArgs,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    batch: Batch,
    /// Print one JSON object for each deal
    #[arg(long)]
    json: bool,
}

/// What one deal may cost before it is left unknown.
#[derive(clap::Args)]
pub struct Limits {
    /// How long to search each deal
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// The most memory that each thread's search may take
    #[arg(long, value_name = "MB", default_value_t = 512, value_parser = clap::value_parser!(u32).range(1..=65_536))]
    memory: u32,
}

pub struct Solved {
    pub verdict: Verdict,
    nodes: u64,
    time: Duration,
}

impl Limits {
    pub fn solve(&self, position: &Position) -> Solved {
        let start = Instant::now();
        let bytes = (self.memory as usize).saturating_mul(1_000_000);
        let mut search = Search::new(position, Budget { nodes: u64::MAX, bytes });
        let verdict = loop {
            match search.run(SLICE_NODES) {
                Some(verdict) => break verdict,
                None if start.elapsed() >= self.time_limit => break Verdict::Unknown,
                None => {}
            }
        };
        Solved { verdict, nodes: search.nodes(), time: start.elapsed() }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.trim().parse() {
        Ok(seconds) if seconds > 0.0 => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err("give a number of seconds above 0, such as 10 or 0.5"),
    }
}

pub fn run(Args { games, limits, batch, json }: Args) -> anyhow::Result<()> {
    let print = |report: Report| Ok(if json { output::json(&report) } else { output::line(report.text()) }?);
    match games.games()? {
        Games::One(game) => print(Report::new(game.deal, limits.solve(&game.position))),
        Games::Many(deals, mode) => {
            let job = |deal: Deal| Report::new(Some(deal), limits.solve(&Position::new(&deal.deck(), mode)));
            batch.print_each(&deals, job, print)
        }
    }
}

#[derive(Serialize)]
struct Report {
    deal: Option<Deal>,
    verdict: &'static str,
    line: Option<String>,
    nodes: u64,
    seconds: f64,
}

impl Report {
    fn new(deal: Option<Deal>, Solved { verdict, nodes, time }: Solved) -> Report {
        let (verdict, line) = match verdict {
            Verdict::Winnable(line) => ("winnable", Some(format_moves(&line))),
            Verdict::Unwinnable => ("unwinnable", None),
            Verdict::Unknown => ("unknown", None),
        };
        Report { deal, verdict, line, nodes, seconds: time.as_micros() as f64 / 1e6 }
    }

    fn text(&self) -> String {
        let name = self.deal.map_or("Your deck".into(), |deal| format!("Deal {deal}"));
        let summary = format!("{name}: {} ({:.2} ms)", self.verdict, self.seconds * 1000.0);
        match self.line.as_deref() {
            None | Some("") => summary,
            Some(line) => format!("{summary}\n{line}"),
        }
    }
}
