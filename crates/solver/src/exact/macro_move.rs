//! A macro move is one card's move, together with the turns and the shifts between columns that it needs.

use crate::packed::cards::{Cards, DECK, children, each, first, index, parents, twins};
use crate::packed::{Board, Problem, State, Stops, Ties};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Up,
    /// Onto the card of this index.
    Onto(u8),
    Space,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MacroMove {
    pub card: u8,
    pub target: Target,
    /// For a card outside the talon: the stop to turn to first.
    pub stop: Option<u8>,
    /// Which of the [`shiftable`] cards to uncover first, as one bit each.
    pub shifts: u8,
}

/// What a player does to make a macro move.
pub enum Action {
    Turn(u8),
    MoveCard(Cards, Target),
}

/// The covered cards whose cover could move over to their twin.
pub fn shiftable(board: &Board) -> Cards {
    let tops = board.tops();
    board.laid & !tops & twins(tops)
}

impl MacroMove {
    pub fn new(card: Cards, target: Target) -> MacroMove {
        MacroMove { card: index(card), target, stop: None, shifts: 0 }
    }

    pub fn card(self) -> Cards {
        1 << self.card
    }
}

impl Problem {
    /// Any card, unless auto-play is off and there is one that may as well go up now.
    pub fn cards_to_move(&self, State { board, reserve, .. }: &State) -> Cards {
        let talon = if self.variant.draws_one { self.talon(board, *reserve) } else { 0 };
        let never_needed = self.safe(board) & (board.laid | self.reserve_top(*reserve) | talon);
        if self.variant.autoplay || never_needed == 0 { DECK } else { first(never_needed) }
    }

    /// Offers each macro move that moves one of `cards`, a talon card only if it shows at one of `stops`.
    pub fn macro_moves(&self, state: &State, stops: Stops, cards: Cards, mut offer: impl FnMut(MacroMove)) {
        let board = &state.board;
        let (tops, safe) = (board.tops(), self.safe(board));
        let (talon, reserve_top) = (self.talon(board, state.reserve), self.reserve_top(state.reserve));

        // Once the reserve is gone, relaxed columns are joined only when a space is wanted.
        let rearranges = self.variant.splits_columns && state.reserve == 0;
        let has_space =
            state.reserve == 0 && board.has_space() || rearranges && board.bottoms & children(tops) != 0;
        let mut going_up = tops | reserve_top | talon;
        if self.variant.splits_columns {
            going_up |= if has_space { board.laid } else { board.laid & twins(tops) };
        }
        going_up &= board.fitting();
        let movable = (reserve_top | talon) & !safe | if rearranges { 0 } else { board.bottoms };
        let building = movable & children(tops);
        let filling = if !has_space {
            0
        } else {
            movable & talon & if self.variant.splits_columns { !building } else { talon }
        };

        let wanted = (going_up | building | filling) & cards;
        for card in each(wanted & !talon | self.showing(&state.talon, wanted & talon, stops)) {
            if card & going_up != 0 {
                offer(MacroMove::new(card, Target::Up));
            }
            if card & building != 0 {
                let open = parents(card) & tops;
                let alike = self.variant.splits_columns && self.ties != Ties::Ordered;
                for parent in each(if alike { first(open) } else { open }) {
                    if self.variant.splits_columns || !board.would_loop(card, parent) {
                        offer(MacroMove::new(card, Target::Onto(index(parent))));
                    }
                }
            }
            if card & filling != 0 {
                offer(MacroMove::new(card, Target::Space));
            }
        }
    }

    /// Makes a macro move and all that follows from it.
    pub fn play(&self, state: &mut State, macro_move: MacroMove) {
        self.make(state, macro_move, &mut |_| {});
        self.settle(state);
    }

    /// Makes a macro move, short of auto-play, and tells `observe` what a player would do.
    pub fn make(&self, state: &mut State, macro_move: MacroMove, observe: &mut impl FnMut(Action)) {
        let card = macro_move.card();
        let in_talon = card & self.talon(&state.board, state.reserve) != 0;
        if macro_move.shifts != 0 {
            for (nth, covered) in each(shiftable(&state.board)).enumerate() {
                if macro_move.shifts >> nth & 1 == 1 {
                    self.shift_off(state, covered, observe);
                }
            }
        }
        let target = match macro_move.target {
            Target::Up if card & state.board.laid & !state.board.tops() != 0 => {
                self.uncover(state, card, observe);
                Target::Up
            }
            Target::Onto(parent) if self.variant.splits_columns => {
                self.open_parent(state, card, parent, observe)
            }
            Target::Space => {
                self.make_space(state, observe);
                Target::Space
            }
            target => target,
        };
        if let Some(stop) =
            if in_talon { Some(state.talon.stop_of(self.place(card))) } else { macro_move.stop }
        {
            observe(Action::Turn(state.talon.turns_to(stop)));
            state.talon.waste = stop;
        }
        self.perform(state, card, target, observe);
    }

    /// Moves a card that is ready to move, and refills the column that it leaves empty.
    pub fn move_card(&self, state: &mut State, card: Cards, target: Target) {
        let vacates = card & state.board.bottoms != 0;
        if card == self.reserve_top(state.reserve) {
            state.reserve -= 1;
        } else if card & state.board.laid == 0 {
            state.talon.take(self.place(card));
        }
        match target {
            Target::Up => state.board.send_up(card),
            Target::Onto(parent) => state.board.build(card, 1 << parent),
            Target::Space => state.board.start_column(card),
        }
        if vacates && state.reserve > 0 {
            let refill = self.reserve_top(state.reserve);
            state.reserve -= 1;
            state.board.start_column(refill);
            state.order =
                state.order.map(|bottom| if bottom == index(card) { index(refill) } else { bottom });
        }
    }

    fn perform(&self, state: &mut State, card: Cards, target: Target, observe: &mut impl FnMut(Action)) {
        observe(Action::MoveCard(card, target));
        self.move_card(state, card, target);
    }

    /// Moves a card's cover to its twin, or else to a space. A single column always has spaces beside it.
    fn uncover(&self, state: &mut State, card: Cards, observe: &mut impl FnMut(Action)) {
        let board = state.board;
        let one_column = board.bottoms == first(board.bottoms);
        if twins(card) & board.tops() != 0 && !one_column {
            self.untangle(state, board.cover(card), twins(card), observe);
            self.shift_off(state, card, observe);
        } else {
            self.make_space(state, observe);
            // Joining a very long column can itself have moved the cover.
            if card & state.board.tops() == 0 {
                self.perform(state, state.board.cover(card), Target::Space, observe);
            }
        }
    }

    /// Moves a card's cover to its twin.
    fn shift_off(&self, state: &mut State, card: Cards, observe: &mut impl FnMut(Action)) {
        self.perform(state, state.board.cover(card), Target::Onto(index(twins(card))), observe);
    }

    /// Joins two columns, unless one is empty already.
    fn make_space(&self, state: &mut State, observe: &mut impl FnMut(Action)) {
        if !state.board.has_space() {
            let bottom = first(state.board.bottoms & children(state.board.tops()));
            let target = self.open_parent(state, bottom, index(first(parents(bottom))), observe);
            self.perform(state, bottom, target, observe);
        }
    }

    /// Readies an uncovered parent for `card`, the one given if it can.
    fn open_parent(
        &self,
        state: &mut State,
        card: Cards,
        parent: u8,
        observe: &mut impl FnMut(Action),
    ) -> Target {
        let parent = parent ^ u8::from(state.board.tops() >> parent & 1 == 0);
        if state.board.would_loop(card, 1 << parent) && twins(1 << parent) & state.board.tops() != 0 {
            return Target::Onto(parent ^ 1);
        }
        self.untangle(state, card, 1 << parent, observe);
        Target::Onto(parent)
    }

    /// Gets `top` out of the column of `card`. The cards between them include a twin of every other column's top.
    fn untangle(&self, state: &mut State, card: Cards, top: Cards, observe: &mut impl FnMut(Action)) {
        if state.board.would_loop(card, top) {
            self.shift_off(state, twins(first(state.board.tops() & !top)), observe);
        }
    }
}
