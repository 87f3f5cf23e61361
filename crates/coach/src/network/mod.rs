//! A small neural network, with one hidden layer and inputs that are on or off.
//!
//! It works in integers as far as the logistic curve, so every platform gets the same bits.

#[cfg(feature = "train")]
pub mod learner;

use arrayvec::ArrayVec;

const MOST_FEATURES: usize = 256;

/// The numbers of the inputs that are on. One may be on several times.
pub type Features = ArrayVec<u16, MOST_FEATURES>;

/// A stored weight is a signed byte, in these units.
const UNIT: f32 = 1.0 / 64.0;

/// Input weights are added four at a time, as the 16-bit lanes of a word, since the WebAssembly build has no
/// vector instructions. This offset makes each positive, so that no lane borrows from the next.
const OFFSET: i32 = 128;
const LANES: usize = 4;
const _: () = assert!(MOST_FEATURES * u8::MAX as usize <= u16::MAX as usize, "a lane could overflow");

/// It has `WORDS` times four hidden units. An output weighs them by the sum of a few rows.
pub struct Network<const WORDS: usize> {
    inputs: Vec<[u64; WORDS]>,
    outputs: Vec<[[i32; LANES]; WORDS]>,
}

/// The values of the hidden units.
pub type Hidden<const WORDS: usize> = [[i32; LANES]; WORDS];

impl<const WORDS: usize> Network<WORDS> {
    pub const UNITS: usize = WORDS * LANES;

    /// The bytes are a row of weights for each input, and then the output rows.
    pub fn from_bytes(bytes: &[u8], inputs: usize, output_rows: usize) -> Self {
        assert_eq!(
            bytes.len(),
            (inputs + output_rows) * Self::UNITS,
            "the weights were learned for other features"
        );
        let (inputs, outputs) = bytes.as_chunks::<LANES>().0.as_chunks::<WORDS>().0.split_at(inputs);
        let weight = |byte: u8| i32::from(byte as i8);
        let word = |bytes: [u8; LANES]| {
            bytes.iter().rfold(0, |word, &byte| word << 16 | (weight(byte) + OFFSET) as u64)
        };
        Network {
            inputs: inputs.iter().map(|row| row.map(word)).collect(),
            outputs: outputs.iter().map(|row| row.map(|bytes| bytes.map(weight))).collect(),
        }
    }

    pub fn hidden(&self, features: &Features) -> Hidden<WORDS> {
        let mut sums = [0; WORDS];
        for &feature in features {
            sums.iter_mut()
                .zip(&self.inputs[usize::from(feature)])
                .for_each(|(sum, weights)| *sum += weights);
        }
        let offsets = OFFSET * features.len() as i32;
        sums.map(|word| {
            std::array::from_fn(|lane| (i32::from((word >> (16 * lane)) as u16) - offsets).max(0))
        })
    }

    /// From 0 to 1.
    pub fn output(&self, hidden: &Hidden<WORDS>, rows: &[usize]) -> f32 {
        let weighed = |&row: &usize| {
            let pairs = hidden.as_flattened().iter().zip(self.outputs[row].as_flattened());
            pairs.map(|(unit, weight)| unit * weight).sum::<i32>()
        };
        logistic(rows.iter().map(weighed).sum::<i32>() as f32 * UNIT * UNIT)
    }
}

/// Close to the logistic curve. `exp` itself may differ in the last bit between platforms.
fn logistic(x: f32) -> f32 {
    let exp = (0..8).fold(1.0 - x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + exp)
}

/// Where each family of inputs begins, given their sizes, and last of all their total.
pub const fn offsets<const FAMILIES: usize>(sizes: &[usize]) -> [usize; FAMILIES] {
    let (mut offsets, mut family) = ([0; FAMILIES], 0);
    while family < sizes.len() {
        offsets[family + 1] = offsets[family] + sizes[family];
        family += 1;
    }
    offsets
}
