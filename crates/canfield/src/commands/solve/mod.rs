mod link;
mod steps;

use std::time::{Duration, Instant};

use engine::{Deal, Goal, Mode, Position, format_moves};
use serde::Serialize;
use solver::{BeamSearch, Budget, Search, Verdict};

use crate::args::{Game, Games, GamesArgs};
use crate::{batch::Batch, output};

/// A few milliseconds of search between looks at the clock.
const SLICE_NODES: u64 = 4096;
/// About half a second for a whole game.
const BEAM_WIDTH: usize = 4_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: GamesArgs,
    /// Spend more time, for a line with few moves
    #[arg(long)]
    short: bool,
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

    /// When time runs out after the verdict, the line stays as long as it was.
    fn solve_short(&self, position: &Position) -> Solved {
        let start = Instant::now();
        let mut solved = self.solve(position);
        if let Verdict::Winnable(line) = &mut solved.verdict {
            let mut search = BeamSearch::new(position, Goal::Win, line.clone(), BEAM_WIDTH);
            while start.elapsed() < self.time_limit {
                if let Some(short) = search.run(SLICE_NODES) {
                    *line = short;
                    break;
                }
            }
        }
        Solved { time: start.elapsed(), ..solved }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.trim().parse() {
        Ok(seconds) if seconds > 0.0 => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err("give a number of seconds above 0, such as 10 or 0.5"),
    }
}

pub fn run(Args { games, short, limits, batch, json }: Args) -> anyhow::Result<()> {
    let solve =
        |position: &Position| if short { limits.solve_short(position) } else { limits.solve(position) };
    let print = |(game, solved): (Game, Solved)| {
        Ok(if json {
            output::json(&Report::new(&game, solved))
        } else {
            output::line(describe(&game, solved))
        }?)
    };
    match games.games()? {
        Games::One(game) => {
            let solved = solve(&game.position);
            print((*game, solved))
        }
        Games::Many(deals, mode) => {
            let job = |deal: Deal| {
                let game = as_dealt(deal, mode);
                let solved = solve(&game.position);
                (game, solved)
            };
            batch.print_each(&deals, job, print)
        }
    }
}

fn as_dealt(deal: Deal, mode: Mode) -> Game {
    let deck = deal.deck();
    let start = Position::new(&deck, mode);
    Game { deal: Some(deal), deck, position: start.clone(), start, moves: Vec::new() }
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
    fn new(game: &Game, Solved { verdict, nodes, time }: Solved) -> Report {
        let line = if let Verdict::Winnable(line) = &verdict { Some(format_moves(line)) } else { None };
        Report {
            deal: game.deal,
            verdict: word(&verdict),
            line,
            nodes,
            seconds: time.as_micros() as f64 / 1e6,
        }
    }
}

fn word(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Winnable(_) => "winnable",
        Verdict::Unwinnable => "unwinnable",
        Verdict::Unknown => "unknown",
    }
}

fn describe(game: &Game, Solved { verdict, time, .. }: Solved) -> String {
    let name = game.deal.map_or("Your deck".into(), |deal| format!("Deal {deal}"));
    let mut lines = vec![format!("{name}: {} ({:.2} ms)", word(&verdict), time.as_secs_f64() * 1000.0)];
    if let Verdict::Winnable(line) = &verdict {
        lines.extend(steps::numbered(line));
    }
    lines.push(format!("Play it: {}", link::to(game)));
    lines.join("\n")
}
