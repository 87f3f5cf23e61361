//! Easier games with fewer states. Every real line is a line there, so a loss there is a real loss.

use engine::Building;

use crate::{CardSet, Setup, State, Talon};

impl Setup {
    /// Where parents matter, they are ignored. Where runs move freely and passes are unlimited, only the `front` cards
    /// at the start of the talon are turned to, and the others are always at hand. Other rules have no easier game.
    pub fn relaxation(&self, start: &State, front: usize) -> Option<Setup> {
        let always_at_hand: CardSet = self.cards_in_order(start.talon.places()).skip(front).collect();
        if !self.ignores_parents {
            (self.building.0 != Building::SameSuit).then(|| Setup { ignores_parents: true, ..self.clone() })
        } else {
            let is_sound = self.can_undo_splits(start) && self.autoplay && !self.limits_passes;
            (is_sound && !always_at_hand.is_empty()).then(|| Setup {
                always_at_hand,
                autoplays_waste: false,
                ..self.clone()
            })
        }
    }

    /// A real state, as this relaxation has it.
    pub fn relaxed(&self, state: &State) -> State {
        let front = !self.places_of(self.always_at_hand);
        let talon =
            Talon { waste: state.talon.waste & front, stock: state.talon.stock & front, ..state.talon };
        State { covered: CardSet::EMPTY, parent_suits: [CardSet::EMPTY; 2], talon, ..*state }
    }
}
