use coach::Adviser;
use engine::Move;

use crate::{args::GameArgs, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print the move and the reason as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Report {
    #[serde(rename = "move")]
    mv: Option<Move>,
    reason: String,
}

pub fn run(Args { game, json }: Args) -> anyhow::Result<()> {
    let hint = Adviser::default().hint(&game.game()?.position.view());
    let reason = words::Catalogue::english().format(&words::reason(hint.reason));
    match hint.mv {
        _ if json => output::json(&Report { mv: hint.mv, reason }),
        Some(mv) => output::line(format_args!("{mv}  {reason}")),
        None => output::line(reason),
    }?;
    Ok(())
}
