mod link;
mod report;
mod steps;

use std::time::{Duration, Instant};

use engine::{Deal, Goal, Mode, Move, Position};
use solver::{BeamSearch, Budget, MostUp, Search, Verdict};

use self::report::{Report, describe};
use crate::args::{Game, Games, GamesArgs};
use crate::{batch::Batch, output};

/// A few milliseconds of search between looks at the clock.
const SLICE_NODES: u64 = 4096;
/// Well under a second for a whole game.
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
    /// Only for a game with stakes.
    best_score: Option<BestScore>,
}

struct BestScore {
    cards_up: u8,
    line: Vec<Move>,
    is_proved: bool,
}

impl Limits {
    pub fn solve(&self, position: &Position) -> Solved {
        let start = Instant::now();
        let mut search = Search::new(position, self.budget());
        let verdict = self.in_time(start, || search.run(SLICE_NODES)).unwrap_or(Verdict::Unknown);
        Solved { verdict, nodes: search.nodes(), time: start.elapsed(), best_score: None }
    }

    /// The most cards up decide the win too.
    fn solve_for_stakes(&self, position: &Position) -> Solved {
        let start = Instant::now();
        let mut search = MostUp::new(position, self.budget());
        let is_proved = self.in_time(start, || search.run(SLICE_NODES)) == Some(true);
        let (cards_up, line) = (search.best().0, search.best().1.to_vec());
        let verdict = match cards_up {
            52 => Verdict::Winnable(line.clone()),
            _ if is_proved => Verdict::Unwinnable,
            _ => Verdict::Unknown,
        };
        Solved {
            verdict,
            nodes: search.nodes(),
            time: start.elapsed(),
            best_score: Some(BestScore { cards_up, line, is_proved }),
        }
    }

    fn budget(&self) -> Budget {
        Budget { nodes: u64::MAX, bytes: (self.memory as usize).saturating_mul(1_000_000) }
    }

    /// Does `slice` until it has a result, or the time is up.
    fn in_time<T>(&self, start: Instant, mut slice: impl FnMut() -> Option<T>) -> Option<T> {
        loop {
            let result = slice();
            if result.is_some() || start.elapsed() >= self.time_limit {
                return result;
            }
        }
    }

    /// When time runs out after the verdict, the line stays as long as it was.
    fn solve_short(&self, position: &Position) -> Solved {
        let start = Instant::now();
        let mut solved = self.solve(position);
        if let Verdict::Winnable(line) = &mut solved.verdict {
            let mut search = BeamSearch::new(position, Goal::Win, line.clone(), BEAM_WIDTH);
            if let Some(short) = self.in_time(start, || search.run(SLICE_NODES)) {
                *line = short;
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
    let solve = |position: &Position| match position.rule_set().stakes {
        Some(_) => limits.solve_for_stakes(position),
        None if short => limits.solve_short(position),
        None => limits.solve(position),
    };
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
