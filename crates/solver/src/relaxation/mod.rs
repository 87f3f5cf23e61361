//! Relaxations: easier games that bound the real one. Whatever is lost in one of them is lost for real.
//!
//! Only the *front* of the talon has to be turned. The *back* is always at hand, so its cards move only at the moment
//! when another card needs them, which leaves far fewer positions to search.

pub mod schedule;

use crate::packed::cards::{
    Cards, FIRST_TWINS, STEP_0, children, each, first, pairs, parents, several, successors, suits, twins,
};
use crate::packed::{Board, Problem, State, Stops, Talon};
use crate::search::{Key, Node};

/// Keeps these positions apart from real ones in the transposition table.
const KEY_TAG: u64 = 1 << 63;

/// A position of a relaxation.
#[derive(Clone, Copy)]
pub struct Relaxation {
    board: Board,
    front: Talon,
    front_cards: Cards,
    /// Twins that were both in the back when one was laid, so that which is which can still be chosen.
    undecided: Cards,
    /// Reserve cards that auto-play is sure to take as soon as they show.
    forced: Cards,
    reserve: u8,
}

impl Node for Relaxation {
    fn key(&self, problem: &Problem) -> Key {
        let Board { up, laid, bottoms, .. } = self.board;
        let crossings = if problem.variant.splits_columns { 0 } else { self.board.crossings() };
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
    fn is_won(&self, problem: &Problem) -> bool {
        (self.reserve, self.front_cards) == (0, 0)
            && (!self.board.buries_base_rank() || problem.variant.splits_columns && self.board.has_space())
            || !problem.goal.is_win() && self.has_goal_at_hand(problem)
    }

    fn is_deadlocked(&self, problem: &Problem) -> bool {
        problem.can_deadlock() && self.board.is_deadlocked(self.undecided)
    }

    fn expand(&self, problem: &Problem, stops: Stops, mut offer: impl FnMut(Relaxation, i32)) {
        let offer = &mut |mut next: Relaxation| {
            next.settle(problem);
            offer(next, next.priority());
        };
        let at_hand = problem.cards_at(&self.front, stops) | problem.reserve_top(self.reserve);
        for card in each(self.board.fitting()) {
            self.play_suit_up(problem, card, at_hand, offer);
        }
        let movable = at_hand & !problem.safe(&self.board);
        for card in each((movable | self.board.bottoms) & self.buildable(problem)) {
            self.find_parents(problem, card, &mut |mut built, parent| {
                built.lift(problem, card);
                built.board.build(card, parent);
                offer(built);
            });
        }
        for card in each(if self.reserve == 0 && self.board.has_space() { movable } else { 0 }) {
            let mut filled = *self;
            filled.lift(problem, card);
            filled.board.start_column(card);
            offer(filled);
        }
    }
}

impl Relaxation {
    /// The state with all but its first `front` talon cards at hand.
    pub fn new(problem: &Problem, state: &State, front: u8) -> Relaxation {
        let State { board, talon, reserve, .. } = *state;
        let front = talon.first_cards(front);
        let front_cards = problem.cards_at(&front, Stops::MAX);
        let forced = if problem.variant.autoplay { board.fitting() & problem.reserve(reserve) } else { 0 };
        let mut relaxation = Relaxation { board, front, front_cards, undecided: 0, forced, reserve };
        relaxation.settle(problem);
        relaxation
    }

    /// Back cards never go up for their own sake, so a goal is met once it lacks no others.
    fn has_goal_at_hand(&self, problem: &Problem) -> bool {
        problem.goal.is_met_by(self.board.up | self.back(problem) | self.undecided, self.reserve)
    }

    /// Higher is likelier to win.
    fn priority(&self) -> i32 {
        let (laid, up) = (self.board.laid.count_ones() as i32, self.board.up.count_ones() as i32);
        60 * up - 40 * laid - 70 * i32::from(self.reserve) - 25 * i32::from(self.front.len())
    }

    /// The cards that a run from the back could link to a column's top.
    fn buildable(&self, problem: &Problem) -> Cards {
        let back = self.back(problem);
        let (mut found, mut newest) = (0, children(self.board.tops()));
        while newest != 0 {
            found |= newest;
            newest = children(newest & back) & !found;
        }
        found
    }

    fn back(&self, problem: &Problem) -> Cards {
        problem.talon(&self.board, self.reserve) & !self.front_cards
    }

    /// Plays up every card that is forced, or that nothing could need.
    fn settle(&mut self, problem: &Problem) {
        loop {
            let laid = self.board.laid;
            // Which of two undecided twins in classic columns goes up first is a real choice.
            let choices =
                if problem.variant.splits_columns { 0 } else { self.undecided & laid & twins(laid) };
            let held_back = problem.reserve(self.reserve.saturating_sub(1)) | self.front_cards | choices;
            let card = first((problem.safe(&self.board) | self.forced) & !held_back);
            if card == 0 {
                return;
            }
            if card & self.undecided & !laid != 0 {
                self.board.swap_twins(card);
            }
            self.send_up(problem, card);
        }
    }

    fn send_up(&mut self, problem: &Problem, card: Cards) {
        self.lift(problem, card);
        // A safe card may be going up sooner here than it really would, so it forces nothing.
        if problem.variant.autoplay && card & (self.forced | !problem.safe(&self.board)) != 0 {
            self.forced = (self.forced | successors(card)) & problem.reserve(self.reserve);
        }
        self.board.send_up(card);
        self.undecided &= !pairs(card);
    }

    /// Takes a card out of the front or the reserve, or refills the column that it is about to leave empty.
    fn lift(&mut self, problem: &Problem, card: Cards) {
        let reserve_top = problem.reserve_top(self.reserve);
        if card & self.front_cards != 0 {
            self.front_cards ^= card;
            self.front.waste = self.front.stop_of(problem.place(card));
            self.front.take(problem.place(card));
        } else if card == reserve_top {
            self.reserve -= 1;
        } else if card & self.board.bottoms != 0 && reserve_top != 0 {
            self.reserve -= 1;
            self.board.start_column(reserve_top);
        }
    }

    /// Plays a suit up from `card` on, as far as its first card that is not in the back.
    fn play_suit_up(
        mut self,
        problem: &Problem,
        mut card: Cards,
        at_hand: Cards,
        offer: &mut impl FnMut(Relaxation),
    ) {
        loop {
            let laid = self.board.laid;
            if card & at_hand != 0 {
                self.send_up(problem, card);
                return offer(self);
            } else if card & self.undecided != 0 {
                let candidates = laid & pairs(card);
                for candidate in
                    each(if problem.variant.splits_columns { first(candidates) } else { candidates })
                {
                    let mut chosen = self;
                    if candidate != card {
                        chosen.board.swap_twins(card);
                    }
                    chosen.play_laid_up(problem, card, offer);
                }
                // Taking the card from the top of a column is never worse than taking it from the back.
                if several(candidates) || candidates & self.board.tops() != 0 {
                    return;
                } else if candidates == card {
                    self.board.swap_twins(card);
                }
            } else if card & laid != 0 {
                return self.play_laid_up(problem, card, offer);
            } else if card & self.back(problem) == 0 {
                return;
            }
            self.send_up(problem, card);
            card = successors(card);
        }
    }

    /// Plays up a column card, if need be after moving its cover to its twin or to a space.
    fn play_laid_up(mut self, problem: &Problem, card: Cards, offer: &mut impl FnMut(Relaxation)) {
        let (tops, twin, cover) = (self.board.tops(), twins(card), self.board.cover(card));
        let mut raise = |mut uncovered: Relaxation| {
            uncovered.send_up(problem, card);
            offer(uncovered);
        };
        if card & tops != 0 {
            raise(self);
        } else if problem.variant.splits_columns && twin & tops != 0 {
            self.board.build(cover, twin);
            raise(self);
        } else if problem.variant.splits_columns && self.board.has_space() {
            self.board.start_column(cover);
            raise(self);
        } else if problem.variant.splits_columns && twin & self.back(problem) != 0 {
            self.find_parents(problem, twin, &mut |mut built, parent| {
                built.board.build(twin, parent);
                built.board.build(cover, twin);
                raise(built);
            });
        }
    }

    /// Offers each parent that `card` can be given: a column's top, or the end of a run laid on one from the back.
    fn find_parents(mut self, problem: &Problem, card: Cards, offer: &mut impl FnMut(Relaxation, Cards)) {
        let usable = if problem.variant.autoplay { !STEP_0 } else { !0 };
        let tops = self.board.tops() & usable;
        let mut spare = self.back(problem) & !card & usable;
        // The run grows from the card towards the column: `near` is the card's parent, and `far` the other end.
        let (mut near, mut far) = (None, card);
        loop {
            for top in each(parents(far) & tops) {
                let mut built = self;
                if near.is_some() {
                    built.board.build(far, top);
                }
                if problem.variant.splits_columns {
                    return offer(built, near.unwrap_or(top));
                } else if !built.board.would_loop(card, top) {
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
                Some(_) => self.board.build(far, link),
            }
            spare ^= link;
            far = link;
        }
    }
}
