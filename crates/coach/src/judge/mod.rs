//! A small neural network that estimates the chance of winning from a sketch that waits for a reserve card.
//!
//! It only adds, multiplies and divides, in a fixed order, so every platform gets the same bits.

mod features;
#[cfg(feature = "train")]
pub mod training;

use features::{INPUTS, features, game_of};

use crate::sketch::Sketch;

const HIDDEN: usize = 32;
/// A row of weights for each input, then one for the output of each game.
const ROWS: usize = INPUTS + 4;
/// A stored weight is a signed byte, in these units.
const UNIT: f32 = 1.0 / 32.0;

type Row = [f32; HIDDEN];

#[derive(Clone)]
pub struct Judge {
    rows: Vec<Row>,
}

impl Default for Judge {
    fn default() -> Judge {
        Judge::from_bytes(include_bytes!("weights.bin"))
    }
}

impl Judge {
    fn from_bytes(bytes: &[u8]) -> Judge {
        assert_eq!(bytes.len(), ROWS * HIDDEN, "the weights were learned for other features");
        let (rows, _) = bytes.as_chunks::<HIDDEN>();
        Judge { rows: rows.iter().map(|row| row.map(|byte| f32::from(byte as i8) * UNIT)).collect() }
    }

    pub fn chance(&self, sketch: &Sketch) -> f32 {
        self.output(&self.hidden(&features(sketch)), game_of(sketch.mode))
    }

    fn hidden(&self, features: &[u16]) -> Row {
        let mut sums = [0.0; HIDDEN];
        for &feature in features {
            sums.iter_mut().zip(&self.rows[usize::from(feature)]).for_each(|(sum, weight)| *sum += weight);
        }
        sums.map(|sum: f32| if sum > 0.0 { sum } else { 0.0 })
    }

    fn output(&self, hidden: &Row, game: usize) -> f32 {
        logistic(hidden.iter().zip(&self.rows[INPUTS + game]).map(|(unit, weight)| unit * weight).sum())
    }
}

/// Close to the logistic curve. `exp` itself may differ in the last bit between platforms.
fn logistic(x: f32) -> f32 {
    let exp = (0..8).fold(1.0 - x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + exp)
}
