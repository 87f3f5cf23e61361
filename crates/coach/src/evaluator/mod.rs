//! The evaluator: the chance of winning Canfield from a position that awaits a reserve card.

mod distances;
mod features;
mod relaxation;
#[cfg(feature = "train")]
pub mod training;

use features::{INPUTS, OUTPUT_ROWS, features, output_rows};

use crate::network::Network;
use crate::packed::PackedPosition;

pub struct Evaluator(Network<16>);

impl Default for Evaluator {
    fn default() -> Evaluator {
        Evaluator(Network::from_bytes(include_bytes!("weights.bin"), INPUTS, OUTPUT_ROWS))
    }
}

impl Evaluator {
    pub fn chance(&self, packed: &PackedPosition) -> f32 {
        self.0.output(&self.0.hidden(&features(packed)), &output_rows(packed))
    }
}
