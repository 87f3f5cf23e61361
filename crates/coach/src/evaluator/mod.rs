//! The evaluator: a small neural network for the chance of winning from a position that awaits a reserve card.
//!
//! It only adds, multiplies and divides, in a fixed order, so every platform gets the same bits.

mod features;
#[cfg(feature = "train")]
pub mod training;

use features::{INPUTS, features, output_of};

use crate::packed::PackedPosition;

const HIDDEN: usize = 32;
/// A row of weights for each input, then one for the output of each game.
const ROWS: usize = INPUTS + 4;
/// A stored weight is a signed byte, in these units.
const UNIT: f32 = 1.0 / 32.0;

type Row = [f32; HIDDEN];

#[derive(Clone)]
pub struct Evaluator {
    rows: Vec<Row>,
}

impl Default for Evaluator {
    fn default() -> Evaluator {
        Evaluator::from_bytes(include_bytes!("weights.bin"))
    }
}

impl Evaluator {
    fn from_bytes(bytes: &[u8]) -> Evaluator {
        assert_eq!(bytes.len(), ROWS * HIDDEN, "the weights were learned for other features");
        let (rows, _) = bytes.as_chunks::<HIDDEN>();
        Evaluator { rows: rows.iter().map(|row| row.map(|byte| f32::from(byte as i8) * UNIT)).collect() }
    }

    pub fn chance(&self, packed: &PackedPosition) -> f32 {
        self.output(&self.hidden(&features(packed)), output_of(packed.variant))
    }

    fn hidden(&self, features: &[u16]) -> Row {
        let mut sums = [0.0; HIDDEN];
        for &feature in features {
            sums.iter_mut().zip(&self.rows[usize::from(feature)]).for_each(|(sum, weight)| *sum += weight);
        }
        sums.map(|sum: f32| if sum > 0.0 { sum } else { 0.0 })
    }

    fn output(&self, hidden: &Row, output: usize) -> f32 {
        logistic(hidden.iter().zip(&self.rows[INPUTS + output]).map(|(unit, weight)| unit * weight).sum())
    }
}

/// Close to the logistic curve. `exp` itself may differ in the last bit between platforms.
fn logistic(x: f32) -> f32 {
    let exp = (0..8).fold(1.0 - x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + exp)
}
