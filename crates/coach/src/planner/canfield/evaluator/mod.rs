//! The evaluator: the chance of winning Canfield from a state that awaits a reserve card.

mod distances;
pub mod features;
mod piles;
mod timetable;

use bitboard::{Setup, State};

use self::features::{INPUTS, OUTPUT_ROWS, features, output_rows};
use crate::network::Network;

pub struct Evaluator(pub Network<16>);

impl Default for Evaluator {
    fn default() -> Evaluator {
        Evaluator(Network::from_bytes(include_bytes!("weights.bin"), INPUTS, OUTPUT_ROWS))
    }
}

impl Evaluator {
    pub fn chance(&self, setup: &Setup, state: &State) -> f32 {
        self.0.output(&self.0.hidden(&features(setup, state)), &output_rows(setup, state))
    }
}
