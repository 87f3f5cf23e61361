//! Which plays a state has, and how each is made.

use crate::tuned::packed::cards::{children, parents, twins};
use crate::tuned::packed::{Board, Card, CardSet, Problem, State, Stop, StopSet, Ties};

/// One move of a card, with the turns and the shifts that it needs first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Play {
    pub card: Card,
    pub to: Target,
    /// For a card outside the talon: the stop to turn to first.
    pub stop: Option<Stop>,
    /// Shifts that the play does not need, but that can decide a tie: a bit for each of the [`shiftable`] cards, in order.
    pub extra_shifts: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Up,
    On(Card),
    Space,
}

/// What a player does to make a play.
pub enum Action {
    /// This many times.
    Turn(u8),
    MoveCard(Card, Target),
}

/// The covered cards whose cover could shift to their twin.
pub fn shiftable(board: &Board) -> CardSet {
    let tops = board.tops();
    board.in_columns.without(tops) & twins(tops)
}

impl Play {
    pub fn new(card: Card, to: Target) -> Play {
        Play { card, to, stop: None, extra_shifts: 0 }
    }
}

impl Problem {
    /// The cards whose plays are worth trying: all, unless auto-play is off and there is a safe one to go up at once.
    pub fn cards_to_move(&self, State { board, reserve, .. }: &State) -> CardSet {
        if self.variant.autoplay {
            return CardSet::ALL;
        }
        let talon = if self.variant.draws_one { self.talon_cards(board, *reserve) } else { CardSet::EMPTY };
        let safe = self.safe(board) & (board.in_columns | self.reserve_top_set(*reserve) | talon);
        if safe.is_empty() { CardSet::ALL } else { safe.only_first() }
    }

    /// Offers each play that moves one of `cards`, a talon card only if it shows at one of `stops`.
    pub fn plays(&self, state: &State, stops: StopSet, cards: CardSet, mut offer: impl FnMut(Play)) {
        let (board, splits_columns) = (&state.board, self.variant.splits_columns);
        let (tops, talon) = (board.tops(), self.talon_cards(board, state.reserve));
        let outside_columns = talon | self.reserve_top_set(state.reserve);

        // Where a split can be undone, columns are joined only when a space is wanted.
        let can_undo_splits = splits_columns && state.reserve == 0;
        let has_space = state.reserve == 0 && board.has_space()
            || can_undo_splits && board.bottoms.intersects(children(tops));
        let uncovered = match (splits_columns, has_space) {
            (true, true) => board.in_columns,
            (true, false) => tops | board.in_columns & twins(tops),
            (false, _) => tops,
        };
        let going_up = (uncovered | outside_columns) & board.next_up();
        let joining = if can_undo_splits { CardSet::EMPTY } else { board.bottoms };
        let movable = outside_columns.without(self.safe(board)) | joining;
        let building = movable & children(tops);
        let filling = match (has_space, splits_columns) {
            (true, true) => (movable & talon).without(building),
            (true, false) => movable & talon,
            (false, _) => CardSet::EMPTY,
        };

        let wanted = (going_up | building | filling) & cards;
        for card in wanted.without(talon) | self.showing(&state.talon, wanted & talon, stops) {
            if going_up.contains(card) {
                offer(Play::new(card, Target::Up));
            }
            if building.contains(card) {
                let open = parents(card) & tops;
                let either_will_do = splits_columns && self.ties != Ties::Ordered;
                for parent in if either_will_do { open.only_first() } else { open } {
                    if splits_columns || !board.would_loop(card, parent) {
                        offer(Play::new(card, Target::On(parent)));
                    }
                }
            }
            if filling.contains(card) {
                offer(Play::new(card, Target::Space));
            }
        }
    }

    /// Makes a play and all that follows from it.
    pub fn make_and_settle(&self, state: &mut State, play: Play) {
        self.make(state, play, &mut |_| {});
        self.settle(state);
    }

    /// Makes a play, short of auto-play, and tells `observe` what a player would do.
    pub fn make(&self, state: &mut State, play: Play, observe: &mut impl FnMut(Action)) {
        let Play { card, to, stop, extra_shifts } = play;
        let in_talon = self.talon_cards(&state.board, state.reserve).contains(card);
        if extra_shifts != 0 {
            for (nth, covered) in shiftable(&state.board).iter().enumerate() {
                if extra_shifts >> nth & 1 == 1 {
                    self.move_cover(state, covered, Target::On(covered.twin()), observe);
                }
            }
        }
        let to = match to {
            Target::Up if state.board.in_columns.without(state.board.tops()).contains(card) => {
                self.uncover(state, card, observe);
                Target::Up
            }
            Target::On(parent) if self.variant.splits_columns => {
                Target::On(self.ready_parent(state, card, parent, observe))
            }
            Target::Space => {
                self.make_space(state, observe);
                Target::Space
            }
            to => to,
        };
        if let Some(stop) = if in_talon { Some(self.stop_of(&state.talon, card)) } else { stop } {
            observe(Action::Turn(state.talon.turns_to(stop)));
            state.talon.stop = stop;
        }
        self.move_observed(state, card, to, observe);
    }

    /// Moves a card that is ready to move, and refills the column that it leaves empty.
    pub fn move_card(&self, state: &mut State, card: Card, to: Target) {
        let empties_column = state.board.bottoms.contains(card);
        if self.reserve_cards(state.reserve).contains(card) {
            state.reserve -= 1;
        } else if !state.board.in_columns.contains(card) {
            state.talon.take(self.place(card));
        }
        match to {
            Target::Up => state.board.send_up(card),
            Target::On(parent) => state.board.build(card, parent),
            Target::Space => state.board.start_column(card),
        }
        if empties_column && let Some(refill) = self.reserve_top(state.reserve) {
            state.reserve -= 1;
            state.board.start_column(refill);
            state.order = state.order.map(|bottom| if bottom == card { refill } else { bottom });
        }
    }

    fn move_observed(&self, state: &mut State, card: Card, to: Target, observe: &mut impl FnMut(Action)) {
        observe(Action::MoveCard(card, to));
        self.move_card(state, card, to);
    }

    /// Moves the card that lies on this one, if any does.
    fn move_cover(&self, state: &mut State, card: Card, to: Target, observe: &mut impl FnMut(Action)) {
        if let Some(cover) = state.board.cover(card) {
            self.move_observed(state, cover, to, observe);
        }
    }

    /// Shifts a card's cover to its twin, or else to a space. A single column always has spaces beside it.
    fn uncover(&self, state: &mut State, card: Card, observe: &mut impl FnMut(Action)) {
        let board = state.board;
        if board.tops().contains(card.twin())
            && board.bottoms.more_than_one()
            && let Some(cover) = board.cover(card)
        {
            self.separate(state, cover, card.twin(), observe);
            self.move_cover(state, card, Target::On(card.twin()), observe);
        } else {
            // Joining a very long column can itself move the cover.
            self.make_space(state, observe);
            self.move_cover(state, card, Target::Space, observe);
        }
    }

    /// Joins two columns, unless one is empty already.
    fn make_space(&self, state: &mut State, observe: &mut impl FnMut(Action)) {
        if !state.board.has_space()
            && let Some(bottom) = (state.board.bottoms & children(state.board.tops())).first()
            && let Some(parent) = parents(bottom).first()
        {
            let parent = self.ready_parent(state, bottom, parent, observe);
            self.move_observed(state, bottom, Target::On(parent), observe);
        }
    }

    /// Returns a parent that tops another column than that of `card`: the one given if it can, or else its twin.
    fn ready_parent(
        &self,
        state: &mut State,
        card: Card,
        parent: Card,
        observe: &mut impl FnMut(Action),
    ) -> Card {
        let tops = state.board.tops();
        let parent = if tops.contains(parent) { parent } else { parent.twin() };
        if state.board.would_loop(card, parent) && tops.contains(parent.twin()) {
            return parent.twin();
        }
        self.separate(state, card, parent, observe);
        parent
    }

    /// If `top` ends the column of `card`, shifts it to another. The cards between them include a twin of every other
    /// column's top, so there is always such a shift.
    fn separate(&self, state: &mut State, card: Card, top: Card, observe: &mut impl FnMut(Action)) {
        if state.board.would_loop(card, top)
            && let Some(other_top) = state.board.tops().without(top).first()
        {
            self.move_cover(state, other_top.twin(), Target::On(other_top), observe);
        }
    }
}
