//! The plays of the relaxation in which most of the talon is always at hand. Such a card moves only when it is safe, or
//! when another card's play needs it: to go up first, or to join two columns and so make room.
//!
//! If both twins were at hand and one has been built, it is *undecided* which, until one of them goes up.

use crate::{CardSet, Play, Setup, Source, State, Target};

impl Setup {
    /// The state to judge a goal by. All the cards at hand that can go are up, and so is every other card once the
    /// reserve and the front are gone. Outside this relaxation, nothing changes.
    #[inline]
    pub fn with_cards_at_hand_up(&self, state: &State) -> State {
        let up = if self.always_at_hand.is_empty() {
            state.up
        } else if state.reserve == 0 && state.talon.is_empty() {
            CardSet::ALL
        } else {
            let held_back = !(state.up | self.at_hand(state) | self.undecided(state));
            !(held_back | held_back.higher_in_suit())
        };
        State { up, ..*state }
    }

    pub(crate) fn plays_with_cards_at_hand(&self, state: &State, mut offer: impl FnMut(Play, State)) {
        let (safe, reserve_top) = (self.safe(state), self.reserve_top(state));
        let without_turning = |card, to| {
            let from = if Some(card) == reserve_top { Source::Reserve } else { Source::Column };
            Play { stop: state.talon, card, from, to }
        };
        if let Some(card) = self.safe_outside_front(state).first() {
            return offer(without_turning(card, Target::Up), self.with_safe_cards_up(*state));
        }
        let mut try_play = |play| self.make_with_cards_at_hand(state, play, &mut offer);
        let (undecided, reach) = (self.undecided(state), self.with_cards_at_hand_up(state));
        let (next_up, either_twin) = (reach.next_up(), undecided | undecided.twins());
        for card in (state.in_columns | reserve_top) & next_up | either_twin & reach.up {
            try_play(without_turning(card, Target::Up));
        }
        reserve_top.into_iter().for_each(|card| try_play(without_turning(card, Target::Space)));
        for stop in self.stops(state) {
            let Some(card) = self.waste_top(stop) else { continue };
            let targets = [(next_up, Target::Up), (!safe, Target::Space)];
            for (_, to) in targets.into_iter().filter(|(cards, _)| cards.contains(card)) {
                try_play(Play { stop, card, from: Source::Waste, to });
            }
        }
    }

    /// A card can enter a column, or go up from one, if there is room for it to end one.
    #[inline]
    fn make_with_cards_at_hand(&self, state: &State, play: Play, offer: &mut impl FnMut(Play, State)) {
        let Play { stop, card, from, to } = play;
        let mut next = State { talon: stop, ..*state };
        match from {
            Source::Reserve => next.reserve -= 1,
            Source::Waste => next.talon.take_top(),
            Source::Column => next.in_columns.remove(self.taken_from_columns(state, card.into())),
        }
        if to == Target::Up {
            // An undecided card that goes up on the way comes from the hand, so the built one is its twin.
            let decided = self.undecided(state) & card.lower_in_suit();
            next.in_columns = next.in_columns.without(decided) | decided.twins();
            next.up |= card.lower_in_suit() | card;
        } else {
            next.in_columns |= card;
        }
        let is_in_a_column = from == Source::Column || to != Target::Up;
        let built = next.in_columns;
        if !is_in_a_column || self.building.fewest_columns(built, card) <= self.columns {
            return offer(play, self.with_safe_cards_up(next));
        }
        for run in self.building.joining_runs(built, card, self.at_hand(&next)) {
            offer(play, self.with_safe_cards_up(State { in_columns: built | run, ..next }));
        }
    }

    #[inline]
    fn at_hand(&self, state: &State) -> CardSet {
        self.always_at_hand.without(state.up | state.in_columns)
    }

    /// The column cards that stand for either twin.
    #[inline]
    fn undecided(&self, state: &State) -> CardSet {
        state.in_columns & self.always_at_hand & self.at_hand(state).twins()
    }

    /// What leaves the columns if each of these cards comes from there when it can.
    #[inline]
    fn taken_from_columns(&self, state: &State, cards: CardSet) -> CardSet {
        state.in_columns & cards | self.undecided(state) & cards.twins()
    }

    /// Taking a card of the front would regroup its packets, so that is always a choice.
    #[inline]
    fn safe_outside_front(&self, state: &State) -> CardSet {
        self.safe(state) & (state.in_columns | self.always_at_hand | self.reserve_top(state))
    }

    #[inline]
    fn with_safe_cards_up(&self, mut state: State) -> State {
        loop {
            let going = self.safe_outside_front(&state);
            if going.is_empty() {
                return state;
            }
            state.in_columns.remove(self.taken_from_columns(&state, going));
            state.reserve -= u8::from(going.intersects(self.reserve_top(&state)));
            state.up |= going;
        }
    }
}
