//! How a game with limited passes will end, from a state that awaits an unseen card.

use bitboard::{Setup, State};
use engine::Rules;

use super::features::{INPUTS, OUTPUT_ROWS, features, output_rows};
use crate::network::Network;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub win: f32,
    pub cards_up: f32,
}

impl Estimate {
    /// Of a game that ends here.
    pub fn at_end(state: &State) -> Estimate {
        Estimate { win: f32::from(state.is_won()), cards_up: state.cards_up() as f32 }
    }
}

pub struct Evaluator(pub Network<8>);

impl Evaluator {
    /// None where passes are unlimited: looking first costs nothing there, so there is nothing to weigh.
    pub fn of(rules: Rules) -> Option<Evaluator> {
        let weights: &[u8] = match rules {
            Rules::Storehouse => include_bytes!("weights/storehouse.bin"),
            Rules::Rainbow => include_bytes!("weights/rainbow.bin"),
            Rules::Chameleon => include_bytes!("weights/chameleon.bin"),
            Rules::Casino => include_bytes!("weights/casino.bin"),
            Rules::Classic | Rules::Relaxed | Rules::Superior => return None,
        };
        Some(Evaluator(Network::from_bytes(weights, INPUTS, OUTPUT_ROWS)))
    }

    /// The second output is the share of the other cards that will go up too.
    pub fn estimate(&self, setup: &Setup, state: &State) -> Estimate {
        let (hidden, up) = (self.0.hidden(&features(setup, state)), state.cards_up() as f32);
        let [win, share] = output_rows(setup, state).map(|rows| self.0.output(&hidden, &rows));
        Estimate { win, cards_up: up + share * (52.0 - up) }
    }
}
