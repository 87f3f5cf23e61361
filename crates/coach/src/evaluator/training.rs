//! Learns the evaluator's weights by self-play, with temporal differences.

use engine::{Deal, Mode, Position};

use super::Evaluator;
use super::features::{INPUTS, OUTPUT_ROWS, features, output_rows};
use crate::network::learner::{Learner, Sample};
use crate::packed::PackedPosition;
use crate::planner::{Effort, Lookahead};

/// Far from the deals in the tables, the daily lists and the published figures.
pub const FIRST_DEAL: u32 = 1_000_000_000;
/// How much of a target comes from the rest of the game rather than from the next estimate.
const LAMBDA: f32 = 0.4;
const UPDATES_PER_SAMPLE: usize = 4;
const EFFORT: Effort = Effort { breadth: 400, depth: 6_000 };
/// How many games are played with one rounded copy of the weights.
const GAMES_PER_COPY: u32 = 100;
const GAMES_PER_REPORT: u32 = 50_000;

/// Plays `games` games from random weights, and gives the bytes of `weights.bin`. Now and then `report` is
/// told how many have been played, and the share of recent ones won in the default mode.
pub fn train(games: u32, mut report: impl FnMut(u32, f32)) -> Vec<u8> {
    let mut learner = Learner::random(INPUTS, OUTPUT_ROWS);
    let mut lookahead = Lookahead { evaluator: Evaluator(learner.rounded()), tree: Default::default() };
    let (modes, mut recent): (Vec<Mode>, _) = (Mode::of_canfield().collect(), Vec::new());
    for game in 0..games {
        // Most of the games are in the mode that most people play.
        let mode = if game % 5 == 0 { modes[game as usize / 5 % modes.len()] } else { Mode::default() };
        let deal = Deal::new(FIRST_DEAL + game).expect("the deals do not run out");
        let (fresh, outcome) = play(&mut lookahead, &Position::new(&deal.deck(), mode));
        for sample in fresh {
            learner.take(sample, UPDATES_PER_SAMPLE, game as f32 / games as f32);
        }
        if (game + 1) % GAMES_PER_COPY == 0 {
            lookahead.evaluator = Evaluator(learner.rounded());
        }
        if mode == Mode::default() {
            recent.push(f32::from(outcome == 1.0));
        }
        if (game + 1) % GAMES_PER_REPORT == 0 {
            report(game + 1, recent.iter().sum::<f32>() / recent.len() as f32);
            recent.clear();
        }
    }
    learner.to_bytes()
}

/// One game, with the stock known from the start as it is after a first pass. Also gives its final chance.
fn play(lookahead: &mut Lookahead, dealt: &Position) -> (Vec<Sample>, f32) {
    let mut packed = PackedPosition::of(dealt).expect("only the planner's modes are played");
    let mut path = Vec::new();
    let outcome = loop {
        let plan = lookahead.best(&packed, EFFORT);
        if !plan.end.awaits_reveal() {
            break plan.chance;
        }
        packed = plan.end;
        while packed.awaits_reveal() {
            path.push(packed);
            packed.reveal_next(dealt);
        }
    };
    let mut target = outcome;
    let samples = path.iter().rev().map(|packed| {
        let sample =
            Sample { features: features(packed), targets: vec![(output_rows(packed).into(), target)] };
        target = LAMBDA * target + (1.0 - LAMBDA) * lookahead.evaluator.chance(packed);
        sample
    });
    (samples.collect(), outcome)
}
