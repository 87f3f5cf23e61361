//! Learns the evaluator's weights by self-play, with temporal differences.

use engine::{Deal, Mode, Position};
use oorandom::Rand32;

use super::features::{Features, INPUTS, features, output_of};
use super::{Evaluator, HIDDEN, ROWS, Row, UNIT};
use crate::packed::{PackedPosition, Variant};
use crate::planner::{Effort, Lookahead};

/// Far from the deals in the tables, the daily lists and the published figures.
const FIRST_DEAL: u32 = 1_000_000_000;
/// How much of a target comes from the rest of the game rather than from the next estimate.
const LAMBDA: f32 = 0.5;
const REPLAY_BUFFER: usize = 400_000;
const UPDATES_PER_SAMPLE: usize = 4;
const EFFORT: Effort = Effort { breadth: 200, depth: 2_000 };

struct Sample {
    features: Features,
    output: usize,
    target: f32,
}

/// Plays `games` games from random weights, and gives the bytes of `weights.bin`. Now and then `report` is
/// told how many have been played, and the share of recent ones won in the default mode.
pub fn train(games: u32, mut report: impl FnMut(u32, f32)) -> Vec<u8> {
    let mut random = Rand32::new(0);
    let rows = (0..ROWS).map(|_| std::array::from_fn(|_| (random.rand_float() - 0.5) * 0.2)).collect();
    let mut lookahead = Lookahead { evaluator: Evaluator { rows }, tree: Default::default() };
    let is_planned = |&mode: &Mode| Variant::of(&Position::new(&Deal::FIRST.deck(), mode)).is_some();
    let modes: Vec<Mode> = Mode::distinct().filter(is_planned).collect();
    let mut samples: Vec<Sample> = Vec::new();
    let (mut learned, mut won) = (0, 0.0);
    for game in 0..games {
        // Half of the games are in the mode that most people play.
        let mode = if game % 2 == 0 { Mode::default() } else { modes[game as usize / 2 % modes.len()] };
        let deal = Deal::new(FIRST_DEAL + game).expect("the deals do not run out");
        let (fresh, outcome) = play(&mut lookahead, &Position::new(&deal.deck(), mode));
        let rate = 0.0002 + 0.015 * (1.0 - game as f32 / games as f32);
        for sample in fresh {
            match samples.get_mut(learned % REPLAY_BUFFER) {
                Some(oldest) => *oldest = sample,
                None => samples.push(sample),
            }
            learned += 1;
            for _ in 0..UPDATES_PER_SAMPLE {
                lookahead
                    .evaluator
                    .learn(&samples[random.rand_range(0..samples.len() as u32) as usize], rate);
            }
        }
        won += f32::from(game % 2 == 0 && outcome == 1.0);
        if (game + 1) % 100_000 == 0 {
            report(game + 1, std::mem::take(&mut won) / 50_000.0);
        }
    }
    lookahead.evaluator.rows.as_flattened().iter().map(|weight| (weight / UNIT).round() as i8 as u8).collect()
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
        let sample = Sample { features: features(packed), output: output_of(packed.variant), target };
        target = LAMBDA * target + (1.0 - LAMBDA) * lookahead.evaluator.chance(packed);
        sample
    });
    (samples.collect(), outcome)
}

impl Evaluator {
    /// One update of gradient descent on the cross-entropy.
    fn learn(&mut self, sample: &Sample, rate: f32) {
        let hidden = self.hidden(&sample.features);
        let delta = rate * (sample.target - self.output(&hidden, sample.output));
        let output = &mut self.rows[INPUTS + sample.output];
        let change: Row =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { delta * output[unit] } else { 0.0 });
        (0..HIDDEN).for_each(|unit| output[unit] += delta * hidden[unit]);
        for &feature in &sample.features {
            self.rows[usize::from(feature)]
                .iter_mut()
                .zip(change)
                .for_each(|(weight, change)| *weight += change);
        }
    }
}
