//! A network's weights while they are learned, before they are rounded to bytes.

use oorandom::Rand32;

use super::{Features, LANES, Network, UNIT, logistic};

/// Training plays the deals from here on, far from those in the tables, the daily lists and the published figures.
pub const FIRST_DEAL: u32 = 1_000_000_000;
const REPLAY_BUFFER: usize = 400_000;
/// The learning rate falls from the one to the other.
const RATES: (f32, f32) = (0.004, 0.000_05);

type Row<const WORDS: usize> = [[f32; LANES]; WORDS];

pub struct Learner<const WORDS: usize> {
    rows: Vec<Row<WORDS>>,
    inputs: usize,
    samples: Vec<Sample>,
    taken: usize,
    random: Rand32,
}

pub struct Sample {
    pub features: Features,
    /// For each output, its rows and what it should give.
    pub targets: Vec<(Vec<usize>, f32)>,
}

impl<const WORDS: usize> Learner<WORDS> {
    pub fn random(inputs: usize, output_rows: usize) -> Self {
        let mut random = Rand32::new(0);
        let mut row = |_| [[(); LANES]; WORDS].map(|lanes| lanes.map(|()| (random.rand_float() - 0.5) * 0.1));
        let rows = (0..inputs + output_rows).map(&mut row).collect();
        Learner { rows, inputs, samples: Vec::new(), taken: 0, random }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows
            .as_flattened()
            .as_flattened()
            .iter()
            .map(|weight| (weight / UNIT).round() as i8 as u8)
            .collect()
    }

    pub fn rounded(&self) -> Network<WORDS> {
        Network::from_bytes(&self.to_bytes(), self.inputs, self.rows.len() - self.inputs)
    }

    /// Keeps the sample, and learns from `updates` random ones. `progress` runs from 0 to 1 over the whole training.
    pub fn take(&mut self, sample: Sample, updates: usize, progress: f32) {
        match self.samples.get_mut(self.taken % REPLAY_BUFFER) {
            Some(oldest) => *oldest = sample,
            None => self.samples.push(sample),
        }
        self.taken += 1;
        for _ in 0..updates {
            let index = self.random.rand_range(0..self.samples.len() as u32) as usize;
            self.learn(index, RATES.1 + (RATES.0 - RATES.1) * (1.0 - progress));
        }
    }

    /// One update of gradient descent on the cross-entropy.
    fn learn(&mut self, index: usize, rate: f32) {
        let Learner { rows, inputs, samples, .. } = self;
        let (input_rows, output_rows) = rows.split_at_mut(*inputs);
        let features = || samples[index].features.iter().map(|&feature| usize::from(feature));
        let hidden = sum(input_rows, features()).map(|lanes| lanes.map(|sum| sum.max(0.0)));
        let mut change = [[0.0; LANES]; WORDS];
        for (rows, target) in &samples[index].targets {
            let weights = sum(output_rows, rows.iter().copied());
            let pairs = || hidden.as_flattened().iter().zip(weights.as_flattened());
            let delta = rate * (target - logistic(pairs().map(|(unit, weight)| unit * weight).sum()));
            for (change, (&unit, weight)) in change.as_flattened_mut().iter_mut().zip(pairs()) {
                *change += if unit > 0.0 { delta * weight } else { 0.0 };
            }
            rows.iter().for_each(|&row| {
                add(&mut output_rows[row], &hidden.map(|lanes| lanes.map(|unit| delta * unit)))
            });
        }
        features().for_each(|row| add(&mut input_rows[row], &change));
    }
}

fn sum<const WORDS: usize>(rows: &[Row<WORDS>], chosen: impl Iterator<Item = usize>) -> Row<WORDS> {
    let mut sums = [[0.0; LANES]; WORDS];
    chosen.for_each(|row| add(&mut sums, &rows[row]));
    sums
}

fn add<const WORDS: usize>(row: &mut Row<WORDS>, change: &Row<WORDS>) {
    row.as_flattened_mut()
        .iter_mut()
        .zip(change.as_flattened())
        .for_each(|(weight, change)| *weight += change);
}
