//! The plays of a state. Each uses up the reserve or the talon, plays a card up or joins two columns, so none goes round.

use crate::cards::{Cards, each, first};
use crate::{Setup, State, Talon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    /// The talon once it has been turned for this play.
    pub stop: Talon,
    pub card: Cards,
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
    /// Where parents are ignored, this card stands for all that are like it.
    On(Cards),
    Space,
}

impl Setup {
    /// Offers each play that a best line may need, with what it leads to.
    pub fn plays(&self, state: &State, offer: impl FnMut(Play, State)) {
        self.plays_within(usize::MAX, state, offer);
    }

    /// Those of the plays that need no turn.
    pub fn plays_in_sight(&self, state: &State, offer: impl FnMut(Play, State)) {
        self.plays_within(0, state, offer);
    }

    /// None if the talon cannot be turned.
    pub fn after_turn(&self, state: &State) -> Option<State> {
        Some(self.settled(State { talon: self.turned(state.talon)?, ..*state }))
    }

    fn plays_within(&self, turns: usize, state: &State, mut offer: impl FnMut(Play, State)) {
        if self.back != 0 {
            return self.plays_with_back(state, offer);
        }
        let (tops, spaces) = self.tops_and_spaces(state);
        let uncovered = if self.splits_columns && spaces > 0 { state.laid } else { tops };
        let (next_up, safe, fits) = (state.next_up(), self.safe(state), self.builds.children(tops));
        let (reserve_top, stop) = (self.reserve_top(state), state.talon);
        let waste_top = if self.limits_passes { self.card_at(stop.top()) } else { 0 };

        let never_needed = first(safe & (uncovered | reserve_top | waste_top));
        if never_needed != 0 {
            let sources = [(reserve_top, Source::Reserve), (waste_top, Source::Waste)];
            let from = sources
                .into_iter()
                .find(|&(card, _)| card == never_needed)
                .map_or(Source::Column, |(_, from)| from);
            return self.make(state, Play { stop, card: never_needed, from, to: Target::Up }, &mut offer);
        }

        // Where columns split, a parent is as good as a space.
        let parents_of = |card| {
            let parents = self.builds.parents(card) & tops;
            each(if self.ignores_parents { first(parents) } else { parents })
        };
        let targets = |card: Cards, may_fill: bool, found: &mut dyn FnMut(Target)| {
            if card & next_up != 0 {
                found(Target::Up);
            }
            if card & safe == 0 {
                parents_of(card).for_each(|parent| found(Target::On(parent)));
                if may_fill && spaces > 0 && !(self.splits_columns && card & fits != 0) {
                    found(Target::Space);
                }
            }
        };
        let mut off_talon =
            |card, from, to| self.make_at_any_stop(turns, state, Play { stop, card, from, to }, &mut offer);
        if reserve_top != 0 {
            targets(reserve_top, self.splits_columns, &mut |to| off_talon(reserve_top, Source::Reserve, to));
        }
        each(uncovered & next_up).for_each(|card| off_talon(card, Source::Column, Target::Up));
        for card in each(state.bottoms & fits) {
            let is_elsewhere = |&parent: &Cards| self.ignores_parents || state.bottom_under(parent) != card;
            parents_of(card)
                .filter(is_elsewhere)
                .for_each(|parent| off_talon(card, Source::Column, Target::On(parent)));
        }

        let playable = if spaces > 0 { Cards::MAX } else { next_up | fits };
        for stop in self.stops(state).take(turns.saturating_add(1)) {
            let card = self.card_at(stop.top()) & playable;
            if card != 0 {
                targets(card, true, &mut |to| {
                    self.make(state, Play { stop, card, from: Source::Waste, to }, &mut offer)
                });
            }
        }
    }

    /// A play outside the talon can as well come before any turn, unless it lets a talon card go up unasked, and that may
    /// make auto-play take a reserve card.
    fn make_at_any_stop(&self, turns: usize, state: &State, play: Play, offer: &mut impl FnMut(Play, State)) {
        let mut stop_matters = false;
        self.make(state, play, &mut |play, next: State| {
            if self.autoplays_waste && next.up != state.up && (state.reserve > 0 || !self.limits_passes) {
                let newly_safe =
                    self.safe(&next) & !self.safe(state) & !self.reserve(&next).iter().sum::<Cards>();
                stop_matters |= next.talon != state.talon || newly_safe != 0;
            }
            offer(play, next);
        });
        let is_open = |stop: &Talon| self.card_at(stop.top()) & self.halts(state) == 0;
        if stop_matters {
            self.stops(state)
                .skip(1)
                .take(turns)
                .filter(is_open)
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

    fn make(&self, state: &State, play: Play, offer: &mut impl FnMut(Play, State)) {
        let Play { stop, card, from, to } = play;
        let mut next = State { talon: stop, ..*state };
        match from {
            Source::Reserve => _ = self.take_from_reserve(&mut next),
            Source::Waste => next.talon.waste ^= stop.top(),
            Source::Column => {}
        }
        match (from, to) {
            (Source::Column, Target::Up) => self.send_up(&mut next, card),
            (Source::Column, Target::On(parent)) => self.join(&mut next, card, parent),
            (_, Target::Up) => next.up |= card,
            (_, Target::On(parent)) => self.lay(&mut next, card, parent),
            (_, Target::Space) => self.lay(&mut next, card, 0),
        }
        self.settle(next, &mut |settled| offer(play, settled));
    }
}
