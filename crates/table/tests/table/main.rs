//! The table's behaviour, on positions written in move notation.

mod gestures;
mod keyboard;
mod layouts;
mod viewing;
mod words;

use engine::{Card, Deal, Mode, Move, Position, Rules, parse_moves};
use game::Line;
use table::Intent;

fn line_in(mode: Mode, deal: u32, moves: &str) -> Line {
    Line::replay(Deal::new(deal).unwrap(), mode, &parse_moves(moves).unwrap()).unwrap()
}

fn line(deal: u32, moves: &str) -> Line {
    line_in(Mode::default(), deal, moves)
}

fn position(deal: u32, moves: &str) -> Position {
    line(deal, moves).position().clone()
}

/// A row of `data/scenes.tsv`, under these rules.
fn scene(name: &str, rules: Rules) -> Position {
    let rows = include_str!("../../../../data/scenes.tsv").lines();
    let row = rows.map(|row| row.split('\t').collect::<Vec<_>>()).find(|row| row[0] == name).unwrap();
    let mode = Mode { rules, draw: row[3].parse().unwrap(), autoplay: row[4].parse().unwrap() };
    line_in(mode, row[1].parse().unwrap(), row[5]).position().clone()
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

/// The move, the refusal, or nothing.
fn told(intent: Intent) -> String {
    match intent {
        Intent::None => String::new(),
        Intent::Play(mv) => mv.to_string(),
        Intent::Refuse { why, .. } => why,
    }
}

/// Positions along random games in every mode, and the unusual ones. Builds are favoured, to make long columns.
fn sample_positions() -> Vec<Position> {
    let mut positions = vec![
        scene("twelve-in-a-column", Rules::Classic),
        scene("fifty-one-in-a-column", Rules::Relaxed),
        scene("space", Rules::Relaxed),
    ];
    for (mode, deal) in Mode::distinct().flat_map(|mode| [mode; 3]).zip(1..) {
        let mut position = line_in(mode, deal, "").position().clone();
        for turn in 0..150 {
            let moves = position.legal_moves();
            let Some(&any) = moves.get((turn * 7 + deal as usize) % moves.len().max(1)) else { break };
            let build = moves.iter().find(|mv| matches!(mv, Move::Build(..)) && turn % 3 != 0);
            position.play(*build.unwrap_or(&any)).unwrap();
            positions.extend((turn % 5 == 0).then(|| position.clone()));
        }
    }
    positions
}
