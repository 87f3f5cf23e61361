//! The search's moves. One step is a card's move together with the turns and the shuffling that it needs.

use crate::cards::{Cards, children, each, first, index, parents, twins};
use crate::game::{Game, State, Ties};
use crate::layout::Layout;
use crate::talon::Stops;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Up,
    /// Onto the card of this index.
    Onto(u8),
    Space,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub card: u8,
    pub target: Target,
    /// For a card outside the talon: the stop to turn to first.
    pub stop: Option<u8>,
    /// Which of the [`shiftable`] cards to uncover first, as one bit each.
    pub shifts: u8,
}

/// What a player does to make a step.
pub enum Action {
    Turn(u8),
    Carry(Cards, Target),
}

/// The covered cards whose cover could move over to their twin.
pub fn shiftable(layout: &Layout) -> Cards {
    let tops = layout.tops();
    layout.laid & !tops & twins(tops)
}

impl Step {
    pub fn new(card: Cards, target: Target) -> Step {
        Step { card: index(card), target, stop: None, shifts: 0 }
    }

    pub fn card(self) -> Cards {
        1 << self.card
    }
}

impl Game {
    /// Offers each step that moves one of `cards`, a talon card only if it shows at one of `stops`.
    pub fn steps(&self, state: &State, stops: Stops, cards: Cards, mut offer: impl FnMut(Step)) {
        let layout = &state.layout;
        let (tops, safe) = (layout.tops(), self.safe(layout));
        let (talon, reserve_top) = (self.talon(layout, state.reserve), self.reserve_top(state.reserve));

        // Once the reserve is gone, relaxed columns are joined only when a space is wanted.
        let rearranges = self.relaxed && state.reserve == 0;
        let has_space =
            state.reserve == 0 && layout.has_space() || rearranges && layout.bottoms & children(tops) != 0;
        let mut rising = tops | reserve_top | talon;
        if self.relaxed {
            rising |= if has_space { layout.laid } else { layout.laid & twins(tops) };
        }
        rising &= layout.fitting();
        let movable = (reserve_top | talon) & !safe | if rearranges { 0 } else { layout.bottoms };
        let building = movable & children(tops);
        let filling =
            if !has_space { 0 } else { movable & talon & if self.relaxed { !building } else { talon } };

        let wanted = (rising | building | filling) & cards;
        for card in each(wanted & !talon | self.showing(&state.talon, wanted & talon, stops)) {
            if card & rising != 0 {
                offer(Step::new(card, Target::Up));
            }
            if card & building != 0 {
                let open = parents(card) & tops;
                let alike = self.relaxed && self.ties != Ties::Ordered;
                for parent in each(if alike { first(open) } else { open }) {
                    if self.relaxed || !layout.would_loop(card, parent) {
                        offer(Step::new(card, Target::Onto(index(parent))));
                    }
                }
            }
            if card & filling != 0 {
                offer(Step::new(card, Target::Space));
            }
        }
    }

    /// Makes a step and all that follows from it.
    pub fn play(&self, state: &mut State, step: Step) {
        self.make(state, step, &mut |_| {});
        self.settle(state);
    }

    /// Makes a step, short of auto-play, and tells `act` what a player would do.
    pub fn make(&self, state: &mut State, step: Step, act: &mut impl FnMut(Action)) {
        let card = step.card();
        let in_talon = card & self.talon(&state.layout, state.reserve) != 0;
        if step.shifts != 0 {
            for (nth, covered) in each(shiftable(&state.layout)).enumerate() {
                if step.shifts >> nth & 1 == 1 {
                    self.shift_off(state, covered, act);
                }
            }
        }
        let target = match step.target {
            Target::Up if card & state.layout.laid & !state.layout.tops() != 0 => {
                self.uncover(state, card, act);
                Target::Up
            }
            Target::Onto(parent) if self.relaxed => self.open_parent(state, card, parent, act),
            Target::Space => {
                self.make_space(state, act);
                Target::Space
            }
            target => target,
        };
        if let Some(stop) = if in_talon { Some(state.talon.stop_of(self.place(card))) } else { step.stop } {
            act(Action::Turn(state.talon.turns_to(stop)));
            state.talon.waste = stop;
        }
        self.act(state, card, target, act);
    }

    /// Moves a card that is ready to move, and refills the column that it leaves empty.
    pub fn carry(&self, state: &mut State, card: Cards, target: Target) {
        let vacates = card & state.layout.bottoms != 0;
        if card == self.reserve_top(state.reserve) {
            state.reserve -= 1;
        } else if card & state.layout.laid == 0 {
            state.talon.take(self.place(card));
        }
        match target {
            Target::Up => state.layout.send_up(card),
            Target::Onto(parent) => state.layout.build(card, 1 << parent),
            Target::Space => state.layout.start_column(card),
        }
        if vacates && state.reserve > 0 {
            let refill = self.reserve_top(state.reserve);
            state.reserve -= 1;
            state.layout.start_column(refill);
            state.order =
                state.order.map(|bottom| if bottom == index(card) { index(refill) } else { bottom });
        }
    }

    fn act(&self, state: &mut State, card: Cards, target: Target, act: &mut impl FnMut(Action)) {
        act(Action::Carry(card, target));
        self.carry(state, card, target);
    }

    /// Moves a card's cover to its twin, or else to a space. A single column always has spaces beside it.
    fn uncover(&self, state: &mut State, card: Cards, act: &mut impl FnMut(Action)) {
        let layout = state.layout;
        let one_column = layout.bottoms == first(layout.bottoms);
        if twins(card) & layout.tops() != 0 && !one_column {
            self.untangle(state, layout.cover(card), twins(card), act);
            self.shift_off(state, card, act);
        } else {
            self.make_space(state, act);
            // Joining a very long column can itself have moved the cover.
            if card & state.layout.tops() == 0 {
                self.act(state, state.layout.cover(card), Target::Space, act);
            }
        }
    }

    /// Moves a card's cover to its twin.
    fn shift_off(&self, state: &mut State, card: Cards, act: &mut impl FnMut(Action)) {
        self.act(state, state.layout.cover(card), Target::Onto(index(twins(card))), act);
    }

    /// Joins two columns, unless one is empty already.
    fn make_space(&self, state: &mut State, act: &mut impl FnMut(Action)) {
        if !state.layout.has_space() {
            let bottom = first(state.layout.bottoms & children(state.layout.tops()));
            let target = self.open_parent(state, bottom, index(first(parents(bottom))), act);
            self.act(state, bottom, target, act);
        }
    }

    /// Readies an uncovered parent for `card`, the one given if it can.
    fn open_parent(
        &self,
        state: &mut State,
        card: Cards,
        parent: u8,
        act: &mut impl FnMut(Action),
    ) -> Target {
        let parent = parent ^ u8::from(state.layout.tops() >> parent & 1 == 0);
        if state.layout.would_loop(card, 1 << parent) && twins(1 << parent) & state.layout.tops() != 0 {
            return Target::Onto(parent ^ 1);
        }
        self.untangle(state, card, 1 << parent, act);
        Target::Onto(parent)
    }

    /// Gets `top` out of the column of `card`. The cards between them include a twin of every other column's top.
    fn untangle(&self, state: &mut State, card: Cards, top: Cards, act: &mut impl FnMut(Action)) {
        if state.layout.would_loop(card, top) {
            self.shift_off(state, twins(first(state.layout.tops() & !top)), act);
        }
    }
}
