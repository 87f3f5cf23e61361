//! How a game with limited passes will end, from a state that awaits an unseen card.

use bitboard::{Setup, State};
use engine::{RuleSet, Rules};

use super::features::{INPUTS, OUTPUT_ROWS, features, output_rows};
use crate::network::Network;

pub const WORDS: usize = 8;
/// A network for each of [`learned_rules`].
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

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

pub struct Evaluator(pub Network<WORDS>);

/// With unlimited passes there is nothing to weigh: looking first costs nothing.
pub fn learned_rules() -> impl Iterator<Item = Rules> {
    Rules::ALL.iter().copied().filter(|rules| rules.rule_set().passes.is_some())
}

impl Evaluator {
    /// None for a rule set that has not been learned.
    pub fn of(rule_set: &RuleSet) -> Option<Evaluator> {
        let mut networks =
            learned_rules().zip(WEIGHTS.chunks((INPUTS + OUTPUT_ROWS) * Network::<WORDS>::UNITS));
        let (_, bytes) = networks.find(|(rules, _)| rules.rule_set() == rule_set)?;
        Some(Evaluator(Network::from_bytes(bytes, INPUTS, OUTPUT_ROWS)))
    }

    /// The second output is the share of the other cards that will go up too.
    pub fn estimate(&self, setup: &Setup, state: &State) -> Estimate {
        let (hidden, up) = (self.0.hidden(&features(setup, state)), state.cards_up() as f32);
        let [win, share] = output_rows(setup, state).map(|rows| self.0.output(&hidden, &rows));
        Estimate { win, cards_up: up + share * (52.0 - up) }
    }
}
