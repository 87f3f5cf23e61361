//! What `solve` prints.

use engine::{Deal, format_moves};
use serde::Serialize;
use solver::Verdict;

use super::{BestScore, Solved, link, steps};
use crate::args::Game;

#[derive(Serialize)]
pub struct Report {
    deal: Option<Deal>,
    verdict: &'static str,
    line: Option<String>,
    nodes: u64,
    seconds: f64,
    #[serde(flatten)]
    best_score: Option<ScoreReport>,
}

/// Both are null when time ran out.
#[derive(Serialize)]
struct ScoreReport {
    most_up: Option<u8>,
    most_up_line: Option<String>,
}

impl Report {
    pub fn new(game: &Game, Solved { verdict, nodes, time, best_score }: Solved) -> Report {
        let line = if let Verdict::Winnable(line) = &verdict { Some(format_moves(line)) } else { None };
        Report {
            deal: game.deal,
            verdict: word(&verdict),
            line,
            nodes,
            seconds: time.as_micros() as f64 / 1e6,
            best_score: best_score.map(|BestScore { cards_up, line, is_proved }| ScoreReport {
                most_up: is_proved.then_some(cards_up),
                most_up_line: is_proved.then(|| format_moves(&line)),
            }),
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

pub fn describe(game: &Game, Solved { verdict, time, best_score, .. }: Solved) -> String {
    let name = crate::commands::game_name(game.deal);
    let mut lines = vec![format!("{name}: {} ({:.2} ms)", word(&verdict), time.as_secs_f64() * 1000.0)];
    if let Some(BestScore { cards_up, line, is_proved }) = best_score {
        lines.push(format!("Cards up: {} {cards_up}", if is_proved { "at most" } else { "at least" }));
        lines.extend(steps::numbered(&line));
    } else if let Verdict::Winnable(line) = &verdict {
        lines.extend(steps::numbered(line));
    }
    lines.push(format!("Play it: {}", link::to(game)));
    lines.join("\n")
}
