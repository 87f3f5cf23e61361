//! Easier games with fewer states. Every real line is a line there, so a loss there is a real loss.

use engine::Building;

use crate::{Card, CardSet, PlaceSet, Play, Setup, Source, State, Talon, Target};

/// The first nine places of the talon, which still have to be turned to when the other cards are always at hand.
const TURNED_TO: PlaceSet = PlaceSet::from_bits((1 << 9) - 1);

impl Setup {
    /// Where parents matter, they are ignored. Where runs move freely and passes are unlimited, most of the talon is
    /// always at hand. Other rules have no easier game.
    pub fn relaxation(&self, start: &State) -> Option<Setup> {
        let always_at_hand = self.cards_at(start.talon.places().without(TURNED_TO));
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
        let places = if self.always_at_hand.is_empty() { PlaceSet::ALL } else { TURNED_TO };
        let talon =
            Talon { waste: state.talon.waste & places, stock: state.talon.stock & places, ..state.talon };
        State { covered: CardSet::EMPTY, parent_suits: [CardSet::EMPTY; 2], talon, ..*state }
    }

    /// A card at hand never enters a column, but stands in wherever it is missing: with a red 7 at hand, a black 8 and
    /// a black 6 need only one column. A card can enter a column, or go up from one, if there is room for it to end
    /// one. Nothing goes up unasked.
    pub(crate) fn plays_with_cards_at_hand(&self, state: &State, mut offer: impl FnMut(Play, State)) {
        let (safe, reserve_top) = (self.safe(state), self.reserve_top(state));
        let mut try_play = |play @ Play { stop, card, from, to }: Play| {
            let mut next = State { talon: stop, in_columns: state.in_columns.without(card), ..*state };
            match from {
                Source::Reserve => next.reserve -= 1,
                Source::Waste => next.talon.take_top(),
                Source::Column => {}
            }
            let goes_up = to == Target::Up;
            next.up |= goes_up.then_some(card);
            let top = (!goes_up || state.in_columns.contains(card)).then_some(card);
            if self.fewest_columns(&next, top) <= self.columns {
                offer(play, State { in_columns: next.in_columns | (!goes_up).then_some(card), ..next });
            }
        };
        let without_turning = |card, to| {
            let from = if Some(card) == reserve_top { Source::Reserve } else { Source::Column };
            Play { stop: state.talon, card, from, to }
        };
        let going_up = (state.in_columns | self.always_at_hand | reserve_top) & state.next_up();
        if let Some(card) = (going_up & safe).first() {
            return try_play(without_turning(card, Target::Up));
        }
        going_up.iter().for_each(|card| try_play(without_turning(card, Target::Up)));
        reserve_top.into_iter().for_each(|card| try_play(without_turning(card, Target::Space)));
        for stop in self.stops(state) {
            let Some(card) = self.waste_top(stop) else { continue };
            let targets = [(state.next_up(), Target::Up), (!safe, Target::Space)];
            for (_, to) in targets.into_iter().filter(|(cards, _)| cards.contains(card)) {
                try_play(Play { stop, card, from: Source::Waste, to });
            }
        }
    }

    /// Goes up the steps, and carries on each column for as long as there is a card to put under it. `top` is one more
    /// card, with nothing on it.
    fn fewest_columns(&self, state: &State, top: Option<Card>) -> usize {
        let (mut columns, usable) = (0, state.in_columns | self.always_at_hand.without(state.up));
        let (mut lowest, top) = (CardSet::of_step(1), CardSet::from(top));
        while !lowest.is_empty() {
            let (mut group, mut open) = (self.building.interchangeable(lowest.only_first()), 0);
            lowest.remove(group);
            for _ in 1..13 {
                let carried = open.clamp((state.in_columns & group).len(), (usable & group).len());
                let with_top = usize::from(top.intersects(group));
                columns += carried.saturating_sub(open) + with_top;
                (group, open) = (self.building.one_parent_each(group), carried + with_top);
            }
        }
        columns
    }
}
