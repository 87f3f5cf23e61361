//! Easier games that bound the real one: whatever is lost in one of them is lost for real.
//!
//! Only the *front* of the talon has to be turned. The *back* is always at hand, so its cards move only at the moment
//! when another card needs them, which leaves far fewer positions to search.

use crate::cards::{
    Cards, FIRST_TWINS, STEP_0, children, each, first, pairs, parents, several, successors, suits, twins,
};
use crate::game::{Game, State};
use crate::layout::Layout;
use crate::table::Key;
use crate::talon::{Stops, Talon};
use crate::walk::Node;

/// Keeps these positions apart from real ones in the table.
const KEY_TAG: u64 = 1 << 63;

#[derive(Clone, Copy)]
pub struct Eased {
    layout: Layout,
    front: Talon,
    front_cards: Cards,
    /// Twins that were both in the back when one was laid, so that which is which can still be chosen.
    undecided: Cards,
    /// Reserve cards that auto-play is sure to take as soon as they show.
    forced: Cards,
    reserve: u8,
}

impl Node for Eased {
    fn key(&self, game: &Game) -> Key {
        let Layout { up, laid, bottoms, .. } = self.layout;
        let crossings = if game.relaxed { 0 } else { self.layout.crossings() };
        [
            laid | self.front.extent() << 52,
            up | bottoms | suits(self.forced) << 52 | KEY_TAG,
            crossings | self.undecided & !FIRST_TWINS,
        ]
    }

    fn talon(&self) -> &Talon {
        &self.front
    }

    /// Without a reserve or a front, only a buried base-rank card can stand in the way.
    fn is_won(&self, game: &Game) -> bool {
        (self.reserve, self.front_cards) == (0, 0)
            && (!self.layout.buries_base_rank() || game.relaxed && self.layout.has_space())
    }

    fn is_deadlocked(&self, game: &Game) -> bool {
        game.can_deadlock() && self.layout.is_deadlocked(self.undecided)
    }

    fn expand(&self, game: &Game, stops: Stops, mut offer: impl FnMut(Eased, i32)) {
        let offer = &mut |mut next: Eased| {
            next.settle(game);
            offer(next, next.promise());
        };
        let at_hand = game.cards_at(&self.front, stops) | game.reserve_top(self.reserve);
        for card in each(self.layout.fitting()) {
            self.raise_suit(game, card, at_hand, offer);
        }
        let movable = at_hand & !game.safe(&self.layout);
        for card in each((movable | self.layout.bottoms) & self.buildable(game)) {
            self.find_parents(game, card, &mut |mut built, parent| {
                built.lift(game, card);
                built.layout.build(card, parent);
                offer(built);
            });
        }
        for card in each(if self.reserve == 0 && self.layout.has_space() { movable } else { 0 }) {
            let mut filled = *self;
            filled.lift(game, card);
            filled.layout.start_column(card);
            offer(filled);
        }
    }
}

impl Eased {
    /// The state with all but its first `front` talon cards at hand.
    pub fn new(game: &Game, state: &State, front: u8) -> Eased {
        let State { layout, talon, reserve, .. } = *state;
        let front = talon.first_cards(front);
        let front_cards = game.cards_at(&front, Stops::MAX);
        let forced = if game.autoplay { layout.fitting() & game.reserve(reserve) } else { 0 };
        let mut eased = Eased { layout, front, front_cards, undecided: 0, forced, reserve };
        eased.settle(game);
        eased
    }

    /// Higher is likelier to win.
    fn promise(&self) -> i32 {
        let (laid, up) = (self.layout.laid.count_ones() as i32, self.layout.up.count_ones() as i32);
        60 * up - 40 * laid - 70 * i32::from(self.reserve) - 25 * i32::from(self.front.len())
    }

    /// The cards that a run from the back could link to a column's top.
    fn buildable(&self, game: &Game) -> Cards {
        let back = self.back(game);
        let (mut found, mut newest) = (0, children(self.layout.tops()));
        while newest != 0 {
            found |= newest;
            newest = children(newest & back) & !found;
        }
        found
    }

    fn back(&self, game: &Game) -> Cards {
        game.talon(&self.layout, self.reserve) & !self.front_cards
    }

    /// Plays up every card that is forced, or that nothing could need.
    fn settle(&mut self, game: &Game) {
        loop {
            let laid = self.layout.laid;
            // Which of two undecided twins in classic columns goes up first is a real choice.
            let choices = if game.relaxed { 0 } else { self.undecided & laid & twins(laid) };
            let held_back = game.reserve(self.reserve.saturating_sub(1)) | self.front_cards | choices;
            let card = first((game.safe(&self.layout) | self.forced) & !held_back);
            if card == 0 {
                return;
            }
            if card & self.undecided & !laid != 0 {
                self.layout.swap_twins(card);
            }
            self.send_up(game, card);
        }
    }

    fn send_up(&mut self, game: &Game, card: Cards) {
        self.lift(game, card);
        // A safe card may be going up sooner here than it really would, so it forces nothing.
        if game.autoplay && card & (self.forced | !game.safe(&self.layout)) != 0 {
            self.forced = (self.forced | successors(card)) & game.reserve(self.reserve);
        }
        self.layout.send_up(card);
        self.undecided &= !pairs(card);
    }

    /// Takes a card out of the front or the reserve, or refills the column that it is about to leave empty.
    fn lift(&mut self, game: &Game, card: Cards) {
        let reserve_top = game.reserve_top(self.reserve);
        if card & self.front_cards != 0 {
            self.front_cards ^= card;
            self.front.waste = self.front.stop_of(game.place(card));
            self.front.take(game.place(card));
        } else if card == reserve_top {
            self.reserve -= 1;
        } else if card & self.layout.bottoms != 0 && reserve_top != 0 {
            self.reserve -= 1;
            self.layout.start_column(reserve_top);
        }
    }

    /// Plays a suit up from `card` on, as far as its first card that is not in the back.
    fn raise_suit(mut self, game: &Game, mut card: Cards, at_hand: Cards, offer: &mut impl FnMut(Eased)) {
        loop {
            let laid = self.layout.laid;
            if card & at_hand != 0 {
                self.send_up(game, card);
                return offer(self);
            } else if card & self.undecided != 0 {
                let stand_ins = laid & pairs(card);
                for stand_in in each(if game.relaxed { first(stand_ins) } else { stand_ins }) {
                    let mut chosen = self;
                    if stand_in != card {
                        chosen.layout.swap_twins(card);
                    }
                    chosen.raise_laid(game, card, offer);
                }
                // Taking the card from the top of a column is never worse than taking it from the back.
                if several(stand_ins) || stand_ins & self.layout.tops() != 0 {
                    return;
                } else if stand_ins == card {
                    self.layout.swap_twins(card);
                }
            } else if card & laid != 0 {
                return self.raise_laid(game, card, offer);
            } else if card & self.back(game) == 0 {
                return;
            }
            self.send_up(game, card);
            card = successors(card);
        }
    }

    /// Plays up a column card, if need be after moving its cover to its twin or to a space.
    fn raise_laid(mut self, game: &Game, card: Cards, offer: &mut impl FnMut(Eased)) {
        let (tops, twin, cover) = (self.layout.tops(), twins(card), self.layout.cover(card));
        let mut raise = |mut uncovered: Eased| {
            uncovered.send_up(game, card);
            offer(uncovered);
        };
        if card & tops != 0 {
            raise(self);
        } else if game.relaxed && twin & tops != 0 {
            self.layout.build(cover, twin);
            raise(self);
        } else if game.relaxed && self.layout.has_space() {
            self.layout.start_column(cover);
            raise(self);
        } else if game.relaxed && twin & self.back(game) != 0 {
            self.find_parents(game, twin, &mut |mut built, parent| {
                built.layout.build(twin, parent);
                built.layout.build(cover, twin);
                raise(built);
            });
        }
    }

    /// Offers each parent that `card` can be given: a column's top, or the end of a run laid on one from the back.
    fn find_parents(mut self, game: &Game, card: Cards, offer: &mut impl FnMut(Eased, Cards)) {
        let usable = if game.autoplay { !STEP_0 } else { !0 };
        let tops = self.layout.tops() & usable;
        let mut spare = self.back(game) & !card & usable;
        // The run grows from the card towards the column: `near` is the card's parent, and `far` the other end.
        let (mut near, mut far) = (None, card);
        loop {
            for top in each(parents(far) & tops) {
                let mut built = self;
                if near.is_some() {
                    built.layout.build(far, top);
                }
                if game.relaxed {
                    return offer(built, near.unwrap_or(top));
                } else if !built.layout.would_loop(card, top) {
                    offer(built, near.unwrap_or(top));
                }
            }
            let links = parents(far) & spare;
            let link = first(links);
            if link == 0 {
                return;
            } else if several(links) {
                self.undecided |= links;
            }
            match near {
                None => near = Some(link),
                Some(_) => self.layout.build(far, link),
            }
            spare ^= link;
            far = link;
        }
    }
}
