use std::collections::BTreeMap;

use engine::{Card, Suit, format_moves};
use serde::Serialize;

use crate::args::{Game, GameArgs};
use crate::{drawing, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print the position as JSON, face-down cards included
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = args.game.game()?;
    if args.json {
        output::json(&PositionJson::of(&game))?;
    } else {
        output::line(describe(&game))?;
    }
    Ok(())
}

fn describe(Game { deal, moves, position, .. }: &Game) -> String {
    let name = super::game_name(*deal);
    let mode = position.mode();
    let outlook = match format_moves(&position.legal_moves()) {
        _ if position.is_won() => "Won.".into(),
        legal if legal.is_empty() => "No move is legal.".into(),
        legal if position.is_stuck() => format!("Stuck. Legal moves: {legal}"),
        legal => format!("Legal moves: {legal}"),
    };
    let passes = position.redeals_left().map(|left| format!(" · passes left {left}")).unwrap_or_default();
    format!(
        "{name} · {} · draw {} · auto-play {}\nBase rank {} · score {} · moves {}{passes}\n\n{}\n\n{outlook}",
        mode.rules,
        mode.draw,
        mode.autoplay,
        position.base().name(),
        position.score(),
        moves.len(),
        drawing::table(position),
    )
}

#[derive(Serialize)]
struct PositionJson<'a> {
    base: char,
    foundations: BTreeMap<char, u8>,
    reserve: &'a [Card],
    tableau: Vec<&'a [Card]>,
    stock: &'a [Card],
    waste: &'a [Card],
    score: u16,
    moves: usize,
    won: bool,
    legal: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passes_left: Option<u8>,
}

impl PositionJson<'_> {
    fn of(Game { moves, position, .. }: &Game) -> PositionJson<'_> {
        let mut legal: Vec<String> = position.legal_moves().iter().map(ToString::to_string).collect();
        legal.sort();
        PositionJson {
            base: position.base().letter(),
            foundations: Suit::ALL.map(|suit| (suit.letter(), position.foundation(suit))).into(),
            reserve: position.reserve(),
            tableau: position.columns().map(|column| position.column(column)).collect(),
            stock: position.stock(),
            waste: position.waste(),
            score: position.score(),
            moves: moves.len(),
            won: position.is_won(),
            legal,
            passes_left: position.redeals_left(),
        }
    }
}
