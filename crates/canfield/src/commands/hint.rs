use coach::Adviser;
use engine::{Move, format_moves};

use crate::{args::GameArgs, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print the move, the reason, the plan and the chance as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Report {
    #[serde(rename = "move")]
    mv: Option<Move>,
    reason: String,
    plan: String,
    chance: f64,
}

pub fn run(Args { game, json }: Args) -> anyhow::Result<()> {
    let position = game.game()?.position;
    let hint = Adviser::default().hint(&position.view());
    let reason = words::Catalogue::english().format(&words::reason(hint.reason));
    let plan = format_moves(&hint.plan);
    if json {
        return Ok(output::json(&Report { mv: hint.mv, reason, plan, chance: hint.chance.fraction() })?);
    }
    match hint.mv {
        Some(mv) => output::line(format_args!("{mv}  {reason}\nPlan: {plan}")),
        None => output::line(reason),
    }?;
    Ok(match position.rule_set().stakes {
        Some(_) => output::line(format_args!("Cards up to expect: {:.1}", 52.0 * hint.chance.fraction())),
        None => output::line(format_args!("Chance of winning: {}%", hint.chance.percent())),
    }?)
}
