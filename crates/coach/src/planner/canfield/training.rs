//! Learns the evaluator's weights by self-play, with temporal differences.

use engine::{Deal, Mode, Position};

use super::evaluator::Evaluator;
use super::evaluator::features::{INPUTS, OUTPUT_ROWS, features, output_rows};
use super::lookahead::Lookahead;
use super::showing_reserve_top;
use super::strength::Effort;
use crate::network::learner::{FIRST_DEAL, Learner, Sample};
use crate::planner::setup_of;

/// How much of a target comes from the rest of the game rather than from the next estimate.
const LAMBDA: f32 = 0.4;
const UPDATES_PER_SAMPLE: usize = 4;
const EFFORT: Effort = Effort { breadth: 400, depth: 6_000 };
/// How many games are played with one rounded copy of the weights.
const GAMES_PER_COPY: u32 = 100;
const GAMES_PER_REPORT: u32 = 50_000;

/// Plays `games` games from random weights, and gives the bytes of `weights.bin`. Now and then `report` is told the
/// share of recent games that were won in the default mode.
pub fn train(games: u32, report: impl Fn(String)) -> Vec<u8> {
    let mut learner = Learner::random(INPUTS, OUTPUT_ROWS);
    let mut lookahead = Lookahead::new(Evaluator(learner.rounded()));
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
            let won = 100.0 * recent.iter().sum::<f32>() / recent.len() as f32;
            report(format!("{} games: {won:.1}% won", game + 1));
            recent.clear();
        }
    }
    learner.to_bytes()
}

/// One game, with the stock known from the start as it is after a first pass. Also gives its final chance.
fn play(lookahead: &mut Lookahead, dealt: &Position) -> (Vec<Sample>, f32) {
    let (all_known, mut state) = setup_of(dealt);
    let (mut setup, mut path) = (showing_reserve_top(&all_known, &state), Vec::new());
    let outcome = loop {
        let plan = lookahead.best(&setup, &state, EFFORT);
        state = plan.end;
        if !setup.awaits_reserve_card(&state) {
            break plan.chance;
        }
        while setup.awaits_reserve_card(&state) {
            let estimate = lookahead.evaluator.chance(&setup, &state);
            path.push((features(&setup, &state), output_rows(&setup, &state), estimate));
            setup = showing_reserve_top(&all_known, &state);
            state = setup.settled(state);
        }
    };
    let mut target = outcome;
    let samples = path.into_iter().rev().map(|(features, rows, estimate)| {
        let sample = Sample { features, targets: vec![(rows.into(), target)] };
        target = LAMBDA * target + (1.0 - LAMBDA) * estimate;
        sample
    });
    (samples.collect(), outcome)
}
