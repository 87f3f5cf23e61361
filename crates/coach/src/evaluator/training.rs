//! Learns the evaluator's weights by self-play, with temporal differences.

use engine::{Deal, Mode, Position};
use oorandom::Rand32;

use super::features::{Features, INPUTS, features, output_rows};
use super::{Evaluator, HIDDEN, ROWS, UNIT, logistic};
use crate::packed::{PackedPosition, Variant};
use crate::planner::{Effort, Lookahead};

/// Far from the deals in the tables, the daily lists and the published figures.
const FIRST_DEAL: u32 = 1_000_000_000;
/// How much of a target comes from the rest of the game rather than from the next estimate.
const LAMBDA: f32 = 0.4;
const REPLAY_BUFFER: usize = 400_000;
const UPDATES_PER_SAMPLE: usize = 4;
/// The learning rate falls from the one to the other.
const RATES: (f32, f32) = (0.004, 0.000_05);
const EFFORT: Effort = Effort { breadth: 400, depth: 6_000 };
/// How many games are played with one rounded copy of the weights.
const GAMES_PER_COPY: u32 = 100;
const GAMES_PER_REPORT: u32 = 50_000;

type Row = [f32; HIDDEN];

/// The evaluator's weights before they are rounded to bytes.
struct Network {
    rows: Vec<Row>,
}

struct Sample {
    features: Features,
    output_rows: [usize; 3],
    target: f32,
}

/// Plays `games` games from random weights, and gives the bytes of `weights.bin`. Now and then `report` is
/// told how many have been played, and the share of recent ones won in the default mode.
pub fn train(games: u32, mut report: impl FnMut(u32, f32)) -> Vec<u8> {
    let mut random = Rand32::new(0);
    let mut network = Network::random(&mut random);
    let mut lookahead = Lookahead { evaluator: network.rounded(), tree: Default::default() };
    let is_planned = |&mode: &Mode| Variant::of(&Position::new(&Deal::FIRST.deck(), mode)).is_some();
    let modes: Vec<Mode> = Mode::distinct().filter(is_planned).collect();
    let mut samples: Vec<Sample> = Vec::new();
    let (mut learned, mut recent) = (0, Vec::new());
    for game in 0..games {
        // Most of the games are in the mode that most people play.
        let mode = if game % 5 == 0 { modes[game as usize / 5 % modes.len()] } else { Mode::default() };
        let deal = Deal::new(FIRST_DEAL + game).expect("the deals do not run out");
        let (fresh, outcome) = play(&mut lookahead, &Position::new(&deal.deck(), mode));
        let rate = RATES.1 + (RATES.0 - RATES.1) * (1.0 - game as f32 / games as f32);
        for sample in fresh {
            match samples.get_mut(learned % REPLAY_BUFFER) {
                Some(oldest) => *oldest = sample,
                None => samples.push(sample),
            }
            learned += 1;
            for _ in 0..UPDATES_PER_SAMPLE {
                network.learn(&samples[random.rand_range(0..samples.len() as u32) as usize], rate);
            }
        }
        if (game + 1) % GAMES_PER_COPY == 0 {
            lookahead.evaluator = network.rounded();
        }
        if mode == Mode::default() {
            recent.push(f32::from(outcome == 1.0));
        }
        if (game + 1) % GAMES_PER_REPORT == 0 {
            report(game + 1, recent.iter().sum::<f32>() / recent.len() as f32);
            recent.clear();
        }
    }
    network.to_bytes()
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
        let sample = Sample { features: features(packed), output_rows: output_rows(packed), target };
        target = LAMBDA * target + (1.0 - LAMBDA) * lookahead.evaluator.chance(packed);
        sample
    });
    (samples.collect(), outcome)
}

impl Network {
    fn random(random: &mut Rand32) -> Network {
        let mut row = |_| std::array::from_fn(|_| (random.rand_float() - 0.5) * 0.1);
        Network { rows: (0..ROWS).map(&mut row).collect() }
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.rows.as_flattened().iter().map(|weight| (weight / UNIT).round() as i8 as u8).collect()
    }

    fn rounded(&self) -> Evaluator {
        Evaluator::from_bytes(&self.to_bytes())
    }

    fn sum(&self, rows: impl Iterator<Item = usize>) -> Row {
        let mut sums = [0.0; HIDDEN];
        for row in rows {
            sums.iter_mut().zip(&self.rows[row]).for_each(|(sum, weight)| *sum += weight);
        }
        sums
    }

    fn add(&mut self, rows: impl Iterator<Item = usize>, change: Row) {
        for row in rows {
            self.rows[row].iter_mut().zip(&change).for_each(|(weight, change)| *weight += change);
        }
    }

    /// One update of gradient descent on the cross-entropy.
    fn learn(&mut self, sample: &Sample, rate: f32) {
        let inputs = || sample.features.iter().map(|&feature| usize::from(feature));
        let outputs = || sample.output_rows.iter().map(|row| INPUTS + row);
        let (hidden, weights) = (self.sum(inputs()).map(|sum| sum.max(0.0)), self.sum(outputs()));
        let estimate = logistic(hidden.iter().zip(&weights).map(|(unit, weight)| unit * weight).sum());
        let delta = rate * (sample.target - estimate);
        self.add(outputs(), hidden.map(|unit| delta * unit));
        self.add(
            inputs(),
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { delta * weights[unit] } else { 0.0 }),
        );
    }
}
