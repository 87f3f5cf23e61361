//! Easier games with fewer states. Every real line is a line there, so a loss there is a real loss.

use engine::Building;

use crate::cards::{Cards, STEP_0, count, each, first};
use crate::{Play, Setup, Source, State, Talon, Target};

/// The places of the talon that still have to be turned to. The cards at any others are the *back*.
const FRONT: u64 = (1 << 9) - 1;

impl Setup {
    /// Where parents matter, they are ignored. Where runs move freely and turning goes round, the talon gets a back. Other
    /// rules have none.
    pub fn relaxation(&self, start: &State) -> Option<Setup> {
        let back = self.cards_at((start.talon.waste | start.talon.stock) & !FRONT);
        if !self.ignores_parents {
            (self.builds.0 != Building::SameSuit).then(|| Setup { ignores_parents: true, ..self.clone() })
        } else {
            let can_have_back = self.regroups_freely(start) && self.autoplay && !self.limits_passes;
            (can_have_back && back != 0).then(|| Setup { back, autoplays_waste: false, ..self.clone() })
        }
    }

    /// A real state, as this relaxation has it.
    pub fn relaxed(&self, state: &State) -> State {
        let places = if self.back == 0 { u64::MAX } else { FRONT };
        let talon =
            Talon { waste: state.talon.waste & places, stock: state.talon.stock & places, ..state.talon };
        State { covered: 0, parent_suits: [0; 2], talon, ..*state }
    }

    /// Back cards are never laid, but stand in wherever they are missing between laid ones. A card can be laid, or go up
    /// from a column, if there is room for it to end one. Nothing goes up unasked.
    pub(crate) fn plays_with_back(&self, state: &State, mut offer: impl FnMut(Play, State)) {
        let (safe, reserve_top) = (self.safe(state), self.reserve_top(state));
        let mut try_play = |play @ Play { stop, card, from, to }: Play| {
            let mut next = State { talon: stop, laid: state.laid & !card, ..*state };
            next.reserve -= u8::from(from == Source::Reserve);
            next.talon.waste ^= if from == Source::Waste { stop.top() } else { 0 };
            next.up |= if to == Target::Up { card } else { 0 };
            let top = if to == Target::Up { card & state.laid } else { card };
            if self.fewest_columns(&next, top) <= self.columns {
                offer(play, State { laid: next.laid | card & !next.up, ..next });
            }
        };
        let at_hand = |card, to| {
            let from = if card == reserve_top { Source::Reserve } else { Source::Column };
            Play { stop: state.talon, card, from, to }
        };
        let going_up = (state.laid | self.back | reserve_top) & state.next_up();
        if going_up & safe != 0 {
            return try_play(at_hand(first(going_up & safe), Target::Up));
        }
        each(going_up).for_each(|card| try_play(at_hand(card, Target::Up)));
        each(reserve_top).for_each(|card| try_play(at_hand(card, Target::Space)));
        for stop in self.stops(state) {
            let card = self.card_at(stop.top());
            let targets = [(state.next_up(), Target::Up), (!safe, Target::Space)];
            for (_, to) in targets.into_iter().filter(|&(cards, _)| card & cards != 0) {
                try_play(Play { stop, card, from: Source::Waste, to });
            }
        }
    }

    /// Goes up the steps, and carries on each column for as long as there is a card to put under it. `top` is one more card,
    /// if any, with nothing on it.
    fn fewest_columns(&self, state: &State, top: Cards) -> usize {
        let (mut columns, usable) = (0, state.laid | self.back & !state.up);
        let mut lowest = STEP_0 << 4;
        while lowest != 0 {
            let (mut alike, mut open) = (self.builds.alike(first(lowest)), 0);
            lowest &= !alike;
            for _ in 1..13 {
                let carried = open.clamp(count(state.laid & alike), count(usable & alike));
                let with_top = count(top & alike);
                columns += carried.saturating_sub(open) + with_top;
                (alike, open) = (self.builds.one_parent_each(alike), carried + with_top);
            }
        }
        columns
    }
}
