//! The refills and auto-plays that follow a move.

use std::collections::BTreeSet;

use crate::{Card, CardSet, Setup, State};

impl Setup {
    /// The cards that fit their foundations, and that no other card can ever be built on.
    #[inline]
    pub fn safe(&self, state: &State) -> CardSet {
        let needed = self.building.parents(!state.up);
        let first_steps =
            if self.autoplay { CardSet::of_step(0) | CardSet::of_step(1) } else { CardSet::EMPTY };
        state.next_up() & (!needed | first_steps)
    }

    /// Offers the state after every refill and auto-play. A state has no order of columns, so where that order could
    /// matter, it offers what each order would give.
    #[inline(always)]
    pub(crate) fn settle(&self, state: State, offer: &mut impl FnMut(State)) {
        // Nothing follows most plays, and this test keeps the state in registers for them.
        if self.is_settled(&state) { offer(state) } else { self.settle_in_every_order(state, offer) }
    }

    #[inline(always)]
    fn is_settled(&self, state: &State) -> bool {
        let reserve_top = self.reserve_top(state);
        let waste_top = if self.autoplays_waste { self.waste_top(state.talon) } else { None };
        let due = state.next_up() & reserve_top | self.safe(state) & (state.in_columns | waste_top);
        (!self.autoplay || due.is_empty()) && self.next_refill(state).is_none()
    }

    #[inline(never)]
    fn settle_in_every_order(&self, mut state: State, offer: &mut dyn FnMut(State)) {
        let tied = self.settle_until_tie(&mut state);
        if tied.is_empty() {
            return offer(state);
        }
        // Many orders meet again, and a long cascade has very many.
        let (mut reached, mut pending) = (BTreeSet::new(), vec![(state, tied)]);
        while let Some((state, tied)) = pending.pop() {
            if tied.is_empty() {
                offer(state);
            }
            for card in tied {
                let mut next = state;
                self.send_up(&mut next, card);
                let tied = self.settle_until_tie(&mut next);
                pending.extend(reached.insert(next).then_some((next, tied)));
            }
        }
    }

    /// Gives the cards of the *tie* at which it stops, if any: several are due to go up from the columns, and one of them
    /// leaves a space. Say the 5♠ is alone in its column, the 5♣ ends another, and the reserve shows the 6♣. If the 5♠
    /// goes first, the 6♣ fills its space; if the 5♣ does, the 6♣ follows it up.
    fn settle_until_tie(&self, state: &mut State) -> CardSet {
        loop {
            while let Some(card) = self.next_refill(state) {
                self.take_from_reserve(state);
                self.lay(state, card, None);
            }
            if !self.autoplay {
                return CardSet::EMPTY;
            }
            let safe = self.safe(state);
            let due = safe & state.in_columns;
            if let Some(card) = self.reserve_top(state).filter(|&card| state.next_up().contains(card)) {
                self.take_from_reserve(state);
                state.up |= card;
            } else if due.more_than_one()
                && due.intersects(state.bottoms)
                && self.refills
                && state.reserve > 0
            {
                return due;
            } else if let Some(card) = due.first() {
                self.send_up(state, card);
            } else if self.autoplays_waste
                && let Some(card) = self.waste_top(state.talon).filter(|&card| safe.contains(card))
            {
                state.talon.take_top();
                state.up |= card;
            } else {
                return CardSet::EMPTY;
            }
        }
    }

    #[inline]
    fn next_refill(&self, state: &State) -> Option<Card> {
        self.reserve_top(state).filter(|_| self.refills && state.bottoms.len() < self.columns)
    }

    #[inline]
    pub(crate) fn take_from_reserve(&self, state: &mut State) {
        state.reserve -= 1;
        if self.can_undo_splits(state) {
            state.bottoms = CardSet::EMPTY;
        }
    }

    /// From a column.
    #[inline]
    pub(crate) fn send_up(&self, state: &mut State, card: Card) {
        self.lift(state, card);
        state.up |= card;
    }
}
