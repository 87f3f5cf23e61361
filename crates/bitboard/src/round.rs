//! Turns that change nothing. With unlimited passes, turning often only goes round and round the same stops: a *round*.

use engine::Draw;

use crate::{PlaceSet, Setup, Source, State, Talon};

impl Setup {
    /// Whether turning comes back to this state, and passes nothing that goes up unasked.
    pub fn is_in_round(&self, state: &State) -> bool {
        let autoplayed = self.autoplayed_from_waste(state);
        !self.limits_passes
            && !self.hides_stock
            && self.repeats_next_pass(state.talon)
            && (autoplayed.is_empty() || !autoplayed.intersects(self.cards_turned_to(state.talon)))
    }

    /// The state that stands for its whole round: the one with the waste put back. Outside a round, the state itself.
    pub fn at_start_of_round(&self, state: &State) -> State {
        if self.is_in_round(state) { with_waste_put_back(state) } else { *state }
    }

    /// [`Setup::at_start_of_round`], after any turns that pass up no play and so leave the same choices.
    pub fn at_next_choice(&self, state: &State) -> State {
        if self.repeats_next_pass(state.talon) || self.autoplays_waste {
            return self.at_start_of_round(state);
        }
        let mut first = None;
        self.plays(state, |play, _| _ = first.get_or_insert(play));
        match first {
            Some(play) if play.from != Source::Waste => *state,
            Some(play) => self.at_start_of_round(&State { talon: play.stop, ..*state }),
            None => with_waste_put_back(state),
        }
    }

    /// A hash that is the same on every platform, and for the states of one deal that offer the same plays.
    #[inline]
    pub fn fingerprint(&self, state: &State) -> u64 {
        let State { up, in_columns, bottoms, parent_suits: [low, high], talon, .. } = *state;
        let regroups_unasked = self.autoplays_waste && self.draw == Draw::Three;
        let stop_matters = self.limits_passes || regroups_unasked || !self.repeats_next_pass(talon);
        let stop = if stop_matters { talon.waste.bits() << 8 | u64::from(talon.redeals) } else { 0 };
        // A card that is neither up nor in a column is where it was dealt.
        let words = [up.bits(), in_columns.bits(), bottoms.bits(), low.bits(), high.bits(), stop];
        let terms = words.iter().zip(MULTIPLIERS).map(|(word, by)| (word ^ word >> 27).wrapping_mul(by));
        terms.fold(0, u64::wrapping_add)
    }
}

/// Odd, and with no pattern: the fractions of the square roots of the first six primes.
const MULTIPLIERS: [u64; 6] = [
    0x6a09_e667_f3bc_c909,
    0xbb67_ae85_84ca_a73b,
    0x3c6e_f372_fe94_f82b,
    0xa54f_f53a_5f1d_36f1,
    0x510e_527f_ade6_82d1,
    0x9b05_688c_2b3e_6c1f,
];

fn with_waste_put_back(state: &State) -> State {
    State { talon: Talon { waste: PlaceSet::EMPTY, stock: state.talon.places(), ..state.talon }, ..*state }
}
