//! The plays of a state. Each takes a card from the reserve or the talon, sends one up or joins two columns, so no line
//! of plays comes back to where it was.

use engine::Draw;

use crate::{Card, CardSet, Setup, State, Talon};

/// The turns that are needed to reach a card, together with one move of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    /// Where the turning stops: the talon just before the card moves.
    pub stop: Talon,
    pub card: Card,
    pub from: Source,
    pub to: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Reserve,
    Column,
    Waste,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Up,
    /// Where parents are ignored, this card stands for all that are interchangeable with it.
    On(Card),
    Space,
}

impl Setup {
    /// Offers each play that a best line may need, with what it leads to: those from the reserve, then from the
    /// columns, then from the talon in the order that turning comes to them.
    pub fn plays(&self, state: &State, offer: impl FnMut(Play, State)) {
        self.plays_if_turning(true, state, offer);
    }

    pub fn plays_without_turning(&self, state: &State, offer: impl FnMut(Play, State)) {
        self.plays_if_turning(false, state, offer);
    }

    /// None if the talon cannot be turned.
    pub fn after_turn(&self, state: &State) -> Option<State> {
        Some(self.settled(State { talon: self.turned(state.talon)?, ..*state }))
    }

    fn plays_if_turning(&self, may_turn: bool, state: &State, mut offer: impl FnMut(Play, State)) {
        if !self.always_at_hand.is_empty() {
            return self.plays_with_cards_at_hand(state, offer);
        }
        let (tops, spaces) = self.tops_and_spaces(state);
        let uncovered = if self.splits_columns && spaces > 0 { state.in_columns } else { tops };
        let (next_up, safe, fits) = (state.next_up(), self.safe(state), self.building.children(tops));
        let (reserve_top, stop) = (self.reserve_top(state), state.talon);
        // In Draw 3, taking a waste card regroups the packets, so even a safe one is a choice.
        let waste_top = if self.draw == Draw::One { self.waste_top(stop) } else { None };

        if let Some(card) = (safe & (uncovered | reserve_top | waste_top)).first() {
            let from = match Some(card) {
                card if card == reserve_top => Source::Reserve,
                card if card == waste_top => Source::Waste,
                _ => Source::Column,
            };
            return self.make(state, Play { stop, card, from, to: Target::Up }, &mut offer);
        }

        let parents_of = |card: Card| {
            let parents = self.building.parents(card) & tops;
            if self.ignores_parents { parents.only_first() } else { parents }
        };
        let targets = |card: Card, may_fill: bool| {
            let may_stay_down = !safe.contains(card);
            // Where columns split, a card on a parent can still move into the space later.
            let fills =
                may_stay_down && may_fill && spaces > 0 && !(self.splits_columns && fits.contains(card));
            let parents = if may_stay_down { parents_of(card) } else { CardSet::EMPTY };
            let up = next_up.contains(card).then_some(Target::Up);
            up.into_iter().chain(parents.iter().map(Target::On)).chain(fills.then_some(Target::Space))
        };
        let mut outside_talon = |card, from, to| {
            self.make_at_any_stop(may_turn, state, Play { stop, card, from, to }, &mut offer)
        };
        if let Some(card) = reserve_top {
            targets(card, self.splits_columns).for_each(|to| outside_talon(card, Source::Reserve, to));
        }
        for card in uncovered & next_up {
            outside_talon(card, Source::Column, Target::Up);
        }
        for card in state.bottoms & fits {
            let is_elsewhere = |&parent: &Card| self.ignores_parents || state.bottom_under(parent) != card;
            for parent in parents_of(card).iter().filter(is_elsewhere) {
                outside_talon(card, Source::Column, Target::On(parent));
            }
        }

        let mut playable = if spaces > 0 { CardSet::ALL } else { next_up | fits };
        if !may_turn {
            playable &= self.waste_top(stop);
        }
        for stop in self.stops_showing(state, playable).take(if may_turn { usize::MAX } else { 1 }) {
            let Some(card) = self.waste_top(stop) else { continue };
            targets(card, true)
                .for_each(|to| self.make(state, Play { stop, card, from: Source::Waste, to }, &mut offer));
        }
    }

    /// A play outside the talon can as well come before any turn, unless it lets a talon card go up unasked. It then
    /// matters whether that card has been passed, since its going up may regroup the packets or make auto-play take a
    /// reserve card.
    fn make_at_any_stop(
        &self,
        may_turn: bool,
        state: &State,
        play: Play,
        offer: &mut impl FnMut(Play, State),
    ) {
        let mut stop_matters = false;
        self.make(state, play, &mut |play, next: State| {
            if self.autoplays_waste && next.up != state.up && (state.reserve > 0 || self.draw == Draw::Three)
            {
                let newly_safe = self.safe(&next).without(self.safe(state) | self.reserve_cards(&next));
                stop_matters |= next.talon != state.talon || !newly_safe.is_empty();
            }
            offer(play, next);
        });
        if stop_matters && may_turn {
            let autoplayed = self.autoplayed_from_waste(state);
            self.stops(state)
                .skip(1)
                .filter(|&stop| !autoplayed.intersects(self.waste_top(stop)))
                .for_each(|stop| self.make(state, Play { stop, ..play }, offer));
        }
    }

    /// What a legal play leads to. Where the order of the columns matters, it is one of the states that it can.
    pub fn after(&self, state: &State, play: Play) -> State {
        let mut found = None;
        self.make(state, play, &mut |_, after| _ = found.get_or_insert(after));
        found.unwrap_or(*state)
    }

    /// The state after the refills and auto-plays that it waits for: one of them, where the order of the columns matters.
    pub fn settled(&self, state: State) -> State {
        let mut found = None;
        self.settle(state, &mut |settled| _ = found.get_or_insert(settled));
        found.unwrap_or(state)
    }

    #[inline(always)]
    fn make(&self, state: &State, play: Play, offer: &mut impl FnMut(Play, State)) {
        let Play { stop, card, from, to } = play;
        let mut next = State { talon: stop, ..*state };
        match from {
            Source::Reserve => self.take_from_reserve(&mut next),
            Source::Waste => next.talon.take_top(),
            Source::Column => {}
        }
        match (from, to) {
            (Source::Column, Target::Up) => self.send_up(&mut next, card),
            (Source::Column, Target::On(parent)) => self.join(&mut next, card, parent),
            (_, Target::Up) => next.up |= card,
            (_, Target::On(parent)) => self.lay(&mut next, card, Some(parent)),
            (_, Target::Space) => self.lay(&mut next, card, None),
        }
        self.settle(next, &mut |settled| offer(play, settled));
    }
}
