//! An easier game that bounds the real one: every talon card is always at hand, and nothing is forced up.
//!
//! Whatever is lost here is lost in the real game. Talon cards move only at the moment when another card needs
//! them, which leaves very few positions to search.

use crate::cards::{Cards, FIRST_TWINS, STEP_0, each, first, pairs, parents, several, successors, twins};
use crate::game::{Game, State};
use crate::layout::Layout;
use crate::table::{Key, Table};

const KEY_TAG: u64 = 1 << 63;
const LOST: u16 = 0;
const WON: u16 = 1;

#[derive(Clone, Copy)]
struct Open {
    layout: Layout,
    /// Twins that were both in the talon when one was laid, so that which is which can still be chosen.
    undecided: Cards,
    reserve: u8,
}

#[derive(Default)]
pub struct OpenStock {
    /// The positions still to try, those of the deepest frame last.
    waiting: Vec<Open>,
    /// Each position of the present line, and where its own part of `waiting` starts.
    frames: Vec<(Key, usize)>,
}

impl OpenStock {
    /// Whether the easier game is won from here, if that can be found before `nodes` reaches `limit`.
    pub fn wins(
        &mut self,
        game: &Game,
        state: &State,
        table: &mut Table,
        nodes: &mut u64,
        limit: u64,
    ) -> Option<bool> {
        self.frames.clear();
        self.waiting.clear();
        self.waiting.push(Open { layout: state.layout, undecided: 0, reserve: state.reserve }.settled(game));
        loop {
            while let Some((key, _)) = self.frames.pop_if(|(_, start)| *start == self.waiting.len()) {
                table.set(key, LOST);
            }
            let Some(open) = self.waiting.pop() else { return Some(false) };
            let key = open.key(game);
            match if open.is_won(game) { Some(WON) } else { table.get(key) } {
                Some(LOST) => {}
                Some(_) => {
                    self.frames.iter().for_each(|&(key, _)| table.set(key, WON));
                    return Some(true);
                }
                None if *nodes >= limit => return None,
                None => {
                    *nodes += 1;
                    let start = self.waiting.len();
                    self.frames.push((key, start));
                    open.expand(game, &mut |next| self.waiting.push(next.settled(game)));
                    crate::search::sort_by_key(&mut self.waiting[start..], Open::promise);
                }
            }
        }
    }
}

impl Open {
    fn key(&self, game: &Game) -> Key {
        let Layout { up, laid, bottoms, .. } = self.layout;
        let crossings = if game.relaxed { 0 } else { self.layout.crossings() };
        [laid | KEY_TAG, up | bottoms, crossings | self.undecided & !FIRST_TWINS]
    }

    /// Without a reserve, only a buried base-rank card can stand in the way.
    fn is_won(&self, game: &Game) -> bool {
        let layout = &self.layout;
        self.reserve == 0
            && (layout.laid & !layout.tops() & STEP_0 == 0 || game.relaxed && layout.has_space())
    }

    fn promise(&self) -> i32 {
        -(i32::from(self.reserve) * 8 + (self.layout.laid | self.layout.up).count_ones() as i32)
    }

    fn talon(&self, game: &Game) -> Cards {
        game.talon(&self.layout, self.reserve)
    }

    /// Plays up every card that nothing could need.
    fn settled(mut self, game: &Game) -> Open {
        loop {
            let laid = self.layout.laid;
            // Which of two undecided twins in classic columns goes up first is a real choice.
            let choices = if game.relaxed { 0 } else { self.undecided & laid & twins(laid) };
            let hidden = game.reserve(self.reserve.saturating_sub(1));
            let card = first(game.safe(&self.layout) & !hidden & !choices);
            if card == 0 {
                return self;
            }
            if card & self.undecided & !laid != 0 {
                self.layout.swap_twins(card);
            }
            self.send_up(game, card);
        }
    }

    fn send_up(&mut self, game: &Game, card: Cards) {
        self.lift(game, card);
        self.layout.send_up(card);
        self.undecided &= !pairs(card);
    }

    /// Takes the top card off the reserve if `card` is that card, or leaves a column for it to fill.
    fn lift(&mut self, game: &Game, card: Cards) {
        let top = game.reserve_top(self.reserve);
        if top != 0 && card & (top | self.layout.bottoms) != 0 {
            self.reserve -= 1;
            if card != top {
                self.layout.start_column(top);
            }
        }
    }

    fn expand(&self, game: &Game, offer: &mut impl FnMut(Open)) {
        for card in each(self.layout.fitting()) {
            self.raise_suit(game, card, offer);
        }
        for card in each(self.layout.bottoms | game.reserve_top(self.reserve)) {
            self.build(game, card, &mut |mut built, parent| {
                built.lift(game, card);
                built.layout.build(card, parent);
                offer(built);
            });
        }
    }

    /// Plays a suit up from `card` on, as far as its first card outside the talon.
    fn raise_suit(mut self, game: &Game, mut card: Cards, offer: &mut impl FnMut(Open)) {
        while card != 0 {
            let (laid, tops) = (self.layout.laid, self.layout.tops());
            if card == game.reserve_top(self.reserve) {
                self.send_up(game, card);
                return offer(self);
            }
            let stand_ins = laid & (card | twins(card) & self.undecided);
            for stand_in in each(if game.relaxed { first(stand_ins) } else { stand_ins }) {
                let mut chosen = self;
                if stand_in != card {
                    chosen.layout.swap_twins(card);
                }
                chosen.raise_laid(game, card, offer);
            }
            // An undecided card is better taken from the top of a column than from the talon.
            if stand_ins & tops != 0
                || several(stand_ins)
                || (card | stand_ins) & laid == card && card & self.undecided == 0
            {
                return;
            }
            if card & laid != 0 {
                self.layout.swap_twins(card);
            } else if card & self.talon(game) == 0 {
                return;
            }
            self.send_up(game, card);
            card = successors(card);
        }
    }

    /// Plays up a column card, if need be by moving its cover to its twin.
    fn raise_laid(self, game: &Game, card: Cards, offer: &mut impl FnMut(Open)) {
        let tops = self.layout.tops();
        let twin = twins(card);
        let mut raise = |mut open: Open| {
            if card & tops == 0 {
                open.layout.build(open.layout.cover(card), twin);
            }
            open.send_up(game, card);
            offer(open);
        };
        if card & tops != 0 || game.relaxed && twin & tops != 0 {
            raise(self);
        } else if game.relaxed && twin & self.talon(game) != 0 {
            self.build(game, twin, &mut |mut built, parent| {
                built.layout.build(twin, parent);
                raise(built);
            });
        }
    }

    /// Offers each parent that `card` can be given, by laying a run of talon cards on a column where there is none.
    fn build(mut self, game: &Game, card: Cards, offer: &mut impl FnMut(Open, Cards)) {
        let base_rank = if game.autoplay { STEP_0 } else { 0 };
        let tops = self.layout.tops() & !base_rank;
        let mut spare = self.talon(game) & !card & !base_rank;
        // The run grows from the card towards the column: `near` is the card's parent, and `far` the other end.
        let (mut near, mut far) = (0, card);
        loop {
            for top in each(parents(far) & tops) {
                let mut built = self;
                if near != 0 {
                    built.layout.build(far, top);
                }
                if game.relaxed {
                    return offer(built, if near == 0 { top } else { near });
                } else if !built.layout.would_loop(card, top) {
                    offer(built, if near == 0 { top } else { near });
                }
            }
            let links = parents(far) & spare;
            let link = first(links);
            if link == 0 {
                return;
            }
            if several(links) {
                self.undecided |= links;
            }
            if near == 0 {
                near = link;
            } else {
                self.layout.build(far, link);
            }
            spare ^= link;
            far = link;
        }
    }
}
