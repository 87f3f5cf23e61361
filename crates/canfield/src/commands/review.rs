use coach::analysis::{Verdicts, review_in_slices, slices::finish};
use coach::appraisal::appraise_in_slices;
use engine::{Card, Move, Position, format_moves};
use protocol::{Appraisal, Blame, Cause, Chance, Cost, Doom, Find, Habit, Mistake, Review};
use serde::Serialize;
use words::Catalogue;

use super::BUDGET;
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
    better_line: Option<String>,
    why: Option<WhyReport>,
    chances: Vec<f64>,
    mistakes: Vec<MistakeReport>,
    finds: Vec<FindReport>,
    decisions: usize,
    accuracy: Option<u8>,
}

#[derive(Serialize)]
struct WhyReport {
    card: Card,
    kind: Doom,
    hidden: bool,
}

#[derive(Serialize)]
struct MistakeReport {
    number: usize,
    better: Move,
    cost: f64,
    cards: Option<f64>,
    turns: Option<(usize, usize)>,
    habit: Option<Habit>,
}

#[derive(Serialize)]
struct FindReport {
    number: usize,
    obvious: Move,
    cost: f64,
    cards: Option<f64>,
    habit: Option<Habit>,
}

pub fn run(Args { game, json }: Args) -> anyhow::Result<()> {
    let game = game.game()?;
    let verdicts = Verdicts::new(game.start.clone(), BUDGET);
    let review = finish(review_in_slices(&verdicts, &game.moves, |_| {}));
    let mut appraisal = finish(appraise_in_slices(&verdicts, &game.moves, |_| {}));
    appraisal.keep_best_finds(game.moves.len());
    if json {
        return Ok(output::json(&Report::new(&review, &appraisal))?);
    }
    output::line(describe(&review, &game.start, &game.moves))?;
    for mistake in &appraisal.mistakes {
        output::line(describe_mistake(mistake, &game.start, &game.moves))?;
        if let Some(lapse) = &mistake.lapse {
            output::line(format_args!("  {}", Catalogue::english().format(&words::lapse(lapse))))?;
        }
    }
    for find in &appraisal.finds {
        output::line(describe_find(find, &game.moves))?;
        if let Some(habit) = find.habit {
            let kept = words::say::review_habit_kept(words::say::habit_name(habit.id()));
            output::line(format_args!("  {}", Catalogue::english().format(&kept)))?;
        }
    }
    appraisal.accuracy.iter().try_for_each(|accuracy| output::line(format_args!("Accuracy: {accuracy}")))?;
    Ok(())
}

impl Report {
    fn new(&Review { winnable_through, lost_from, ref blame }: &Review, appraisal: &Appraisal) -> Report {
        let mistake = |&Mistake { number, better, cost, turns, lapse, .. }: &Mistake| MistakeReport {
            number,
            better,
            cost: cost.chance.fraction(),
            cards: cost.cards.map(cards),
            turns,
            habit: lapse.map(|lapse| lapse.habit),
        };
        let find = |&Find { number, obvious, saved, habit }: &Find| FindReport {
            number,
            obvious,
            cost: saved.chance.fraction(),
            cards: saved.cards.map(cards),
            habit,
        };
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
            better_line: blame.as_ref().map(|blame| format_moves(&blame.line)),
            why: blame.as_ref().and_then(|blame| blame.why).map(|why| WhyReport {
                card: why.card,
                kind: why.kind,
                hidden: why.is_hidden,
            }),
            chances: appraisal.chances.iter().copied().map(Chance::fraction).collect(),
            mistakes: appraisal.mistakes.iter().map(mistake).collect(),
            finds: appraisal.finds.iter().map(find).collect(),
            decisions: appraisal.decisions,
            accuracy: appraisal.accuracy,
        }
    }
}

fn cards(share: Chance) -> f64 {
    f64::from(share.tenths_of_cards()) / 10.0
}

/// Names the line that takes the place of the moves from `number` on.
fn better_step(start: &Position, moves: &[Move], number: usize, line: &[Move]) -> String {
    let mut position = start.clone();
    position.play_all(&moves[..number - 1]).expect("a game's moves are legal");
    Catalogue::english().format(&words::first_step(&position, line))
}

fn describe_mistake(
    Mistake { number, line, cost, turns, .. }: &Mistake,
    start: &Position,
    moves: &[Move],
) -> String {
    let (played, better) = (moves[number - 1], better_step(start, moves, *number, line));
    let harm = harm(*cost);
    match turns {
        Some((first, last)) => {
            format!(
                "Turning past plays, in moves {first} to {last}, {harm}. Better at move {number}: {better}."
            )
        }
        None => format!("Move {number} ({played}) {harm}. Better: {better}."),
    }
}

fn describe_find(&Find { number, obvious, saved, .. }: &Find, moves: &[Move]) -> String {
    format!("Move {number} ({}) was well found: {obvious} would have {}.", moves[number - 1], harm(saved))
}

fn harm(cost: Cost) -> String {
    match cost.cards {
        Some(share) => format!("cost {:.1} cards on average", cards(share)),
        None => format!("cut the chance by {} points", cost.chance.percent()),
    }
}

fn describe(review: &Review, start: &Position, moves: &[Move]) -> String {
    let place = |count| if count == 0 { "as dealt".into() } else { format!("after move {count}") };
    match (review.winnable_through, review.lost_from, &review.blame) {
        (_, Some(0), _) => "This deal never could be won.".into(),
        (_, Some(number), Some(Blame { cause, line, why, .. })) => {
            let judgement = match cause {
                Cause::Mistake => "It was a mistake: the cards seen by then favoured another move.",
                Cause::Luck => "It was bad luck: the cards seen by then did not clearly favour another move.",
            };
            let why =
                why.map(|why| Catalogue::english().format(&words::why(&why)) + "\n").unwrap_or_default();
            let (played, better) = (moves[number - 1], better_step(start, moves, number, line));
            format!(
                "Move {number} ({played}) lost the game, and {better} would have kept the win.\n{why}{judgement}"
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
            describe(
                &review,
                &Position::new(&engine::Deal::FIRST.deck(), engine::Mode::default()),
                &[Move::Turn; 4]
            ),
            "The game could be won as dealt.\nIt was lost after move 3, if not before.\n\
             The solver ran out of budget, so no move is blamed."
        );
    }
}
