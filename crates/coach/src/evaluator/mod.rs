//! The evaluator: a small neural network for the chance of winning from a position that awaits a reserve card.
//!
//! It works in integers as far as the logistic curve, so every platform gets the same bits.

mod distances;
mod features;
mod relaxation;
#[cfg(feature = "train")]
pub mod training;

use features::{INPUTS, MOST_FEATURES, OUTPUT_ROWS, features, output_rows};

use crate::packed::PackedPosition;

const HIDDEN: usize = 64;
/// A row of weights for each input, then those of the output.
const ROWS: usize = INPUTS + OUTPUT_ROWS;
/// A stored weight is a signed byte, in these units.
const UNIT: f32 = 1.0 / 64.0;

/// Input weights are added four at a time, as the 16-bit lanes of a word, since the WebAssembly build has no
/// vector instructions. This offset makes each positive, so that no lane borrows from the next.
const OFFSET: i32 = 128;
const LANES: usize = 4;
const _: () = assert!(MOST_FEATURES * u8::MAX as usize <= u16::MAX as usize, "a lane could overflow");

pub struct Evaluator {
    inputs: Vec<[u64; HIDDEN / LANES]>,
    outputs: Vec<[i32; HIDDEN]>,
}

impl Default for Evaluator {
    fn default() -> Evaluator {
        Evaluator::from_bytes(include_bytes!("weights.bin"))
    }
}

impl Evaluator {
    fn from_bytes(bytes: &[u8]) -> Evaluator {
        assert_eq!(bytes.len(), ROWS * HIDDEN, "the weights were learned for other features");
        let (inputs, outputs) = bytes.as_chunks::<HIDDEN>().0.split_at(INPUTS);
        let weight = |byte: u8| i32::from(byte as i8);
        let word =
            |bytes: &[u8]| bytes.iter().rfold(0, |word, &byte| word << 16 | (weight(byte) + OFFSET) as u64);
        Evaluator {
            inputs: inputs
                .iter()
                .map(|row| std::array::from_fn(|at| word(&row[LANES * at..][..LANES])))
                .collect(),
            outputs: outputs.iter().map(|row| row.map(weight)).collect(),
        }
    }

    pub fn chance(&self, packed: &PackedPosition) -> f32 {
        let features = features(packed);
        let mut sums = [0; HIDDEN / LANES];
        for &feature in &features {
            sums.iter_mut()
                .zip(&self.inputs[usize::from(feature)])
                .for_each(|(sum, weights)| *sum += weights);
        }
        let offsets = OFFSET * features.len() as i32;
        let [a, b, c] = output_rows(packed).map(|row| &self.outputs[row]);
        let weighed = (0..HIDDEN).map(|unit| {
            let sum = i32::from((sums[unit / LANES] >> (unit % LANES * 16)) as u16) - offsets;
            sum.max(0) * (a[unit] + b[unit] + c[unit])
        });
        logistic(weighed.sum::<i32>() as f32 * UNIT * UNIT)
    }
}

/// Close to the logistic curve. `exp` itself may differ in the last bit between platforms.
fn logistic(x: f32) -> f32 {
    let exp = (0..8).fold(1.0 - x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + exp)
}
