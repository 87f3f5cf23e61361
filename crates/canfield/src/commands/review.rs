use engine::Move;
use protocol::{Blame, Cause, Review};
use serde::Serialize;

use super::grade::BUDGET;
use crate::{args::GameArgs, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    deal_verdict: &'static str,
    losing_move: Option<usize>,
    better: Option<Move>,
    cause: Option<Cause>,
    winnable_through: Option<usize>,
}

pub fn run(Args { game, json }: Args) -> anyhow::Result<()> {
    let game = game.game()?;
    let review = coach::review(&game.start, &game.moves, BUDGET);
    if json { output::json(&Report::new(&review)) } else { output::line(describe(&review, &game.moves)) }?;
    Ok(())
}

impl Report {
    fn new(&Review { winnable_through, lost_from, ref blame }: &Review) -> Report {
        let deal_verdict = match (winnable_through, lost_from) {
            (Some(_), _) => "winnable",
            (None, Some(0)) => "unwinnable",
            (None, _) => "unknown",
        };
        Report {
            deal_verdict,
            losing_move: lost_from.filter(|&moves| moves > 0),
            better: blame.as_ref().map(|blame| blame.better),
            cause: blame.as_ref().map(|blame| blame.cause),
            winnable_through,
        }
    }
}

fn describe(review: &Review, moves: &[Move]) -> String {
    let place = |count| if count == 0 { "as dealt".into() } else { format!("after move {count}") };
    match (review.winnable_through, review.lost_from, &review.blame) {
        (_, Some(0), _) => "This deal never could be won.".into(),
        (_, Some(number), Some(Blame { better, cause, .. })) => {
            let judgement = match cause {
                Cause::Mistake => "It was a mistake: the cards seen by then favoured the better move.",
                Cause::Luck => {
                    "It was bad luck: the cards seen by then did not clearly favour the better move."
                }
            };
            format!(
                "Move {number} ({}) lost the game, and {better} would have kept the win.\n{judgement}",
                moves[number - 1]
            )
        }
        (Some(count), ..) if count == moves.len() => "No move has lost the game.".into(),
        (winnable, lost, _) => {
            let winnable = winnable.map(|count| format!("The game could be won {}.\n", place(count)));
            let lost = lost.map(|count| format!("It was lost {}, if not before.\n", place(count)));
            let proved: String = winnable.into_iter().chain(lost).collect();
            format!("{proved}The solver ran out of budget, so no move is blamed.")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_in_the_proofs_is_admitted_and_no_move_is_blamed() {
        let review = Review { winnable_through: Some(0), lost_from: Some(3), blame: None };
        assert_eq!(
            describe(&review, &[Move::Turn; 4]),
            "The game could be won as dealt.\nIt was lost after move 3, if not before.\n\
             The solver ran out of budget, so no move is blamed."
        );
    }
}
