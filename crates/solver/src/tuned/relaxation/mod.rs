//! Relaxations: easier games than the real one, so that whatever is lost in one of them is really lost.
//!
//! Only the *front* of the talon has to be turned. The *back* is always at hand, so its cards move only at the moment
//! when another card needs them, which leaves far fewer states to search.

pub mod schedule;

use bitboard::Member;

use super::packed::cards::{SECOND_TWINS, STEP_0, children, pairs, parents, successors, suit_bits, twins};
use super::packed::{Board, Card, CardSet, Problem, State, StopSet, Talon};
use crate::depth_first::{Node, Status};
use crate::lost_wastes::LostWastes;
use crate::table::{Key, TranspositionTable};

/// Keeps these states apart from real ones in the transposition table.
const KEY_TAG: u64 = 1 << 63;
/// A value of this or more marks a win, and the excess is the size of the waste, or 0 if that was aligned.
const WON: u16 = LostWastes::VALUES;

/// A state of a relaxation.
#[derive(Clone, Copy)]
pub struct RelaxedNode {
    board: Board,
    front: Talon,
    front_cards: CardSet,
    /// Twins that were both in the back when one was built, so that which is which can still be chosen.
    undecided: CardSet,
    /// Reserve cards that auto-play is sure to take as soon as they show.
    forced: CardSet,
    reserve: u8,
}

impl Node for RelaxedNode {
    type Game = Problem;
    type Untried = StopSet;

    fn key(&self, problem: &Problem) -> Key {
        let Board { up, in_columns, bottoms, .. } = self.board;
        let crossings = if problem.variant.splits_columns { CardSet::EMPTY } else { self.board.crossings() };
        let front_end = self.front.places().last().map_or(0, |place| u64::from(place.index()) + 1);
        [
            in_columns.bits() | front_end << 52,
            (up | bottoms).bits() | suit_bits(self.forced) << 52 | KEY_TAG,
            (crossings | self.undecided & SECOND_TWINS).bits(),
        ]
    }

    fn status(&self, problem: &Problem, value: Option<u16>) -> Status<StopSet> {
        match value {
            Some(value) if value < WON => self.front.status_after_losses(value),
            // Turning reaches the aligned stops from anywhere.
            Some(value) if value == WON || value == WON + u16::from(self.front.stop.0) => Status::Won,
            _ if self.is_won(problem) => Status::Won,
            _ if problem.can_deadlock() && self.board.is_deadlocked(self.undecided) => Status::Lost,
            _ => Status::Open(self.front.stops()),
        }
    }

    fn merge_loss(&self, _: &Problem, value: Option<u16>) -> u16 {
        self.front.merge_loss(value.filter(|&value| value < WON))
    }

    fn expand(&self, problem: &Problem, untried: StopSet, mut offer: impl FnMut(RelaxedNode, i32)) {
        let offer = &mut |mut next: RelaxedNode| {
            next.settle(problem);
            offer(next, next.priority());
        };
        let showing = problem.cards_at(&self.front, untried) | problem.reserve_top_set(self.reserve);
        let out_of_reach = (self.front_cards | problem.reserve_cards(self.reserve)).without(showing);
        for card in self.board.next_up().without(out_of_reach) {
            self.play_suit_up(problem, card, showing, offer);
        }
        let movable = showing.without(problem.safe(&self.board));
        for card in (movable | self.board.bottoms) & self.buildable(problem) {
            self.find_parents(problem, card, &mut |mut built, parent| {
                built.take(problem, card);
                built.board.build(card, parent);
                offer(built);
            });
        }
        if self.reserve == 0 && self.board.has_space() {
            for card in movable {
                let mut filled = *self;
                filled.take(problem, card);
                filled.board.start_column(card);
                offer(filled);
            }
        }
    }
}

impl RelaxedNode {
    /// The state with all but its first `front` talon cards in the back.
    pub fn new(problem: &Problem, state: &State, front: u8) -> RelaxedNode {
        let State { board, talon, reserve, .. } = *state;
        let front = talon.first_cards(front);
        let front_cards = problem.cards_at(&front, StopSet::ALL);
        let fit_in_reserve = board.next_up() & problem.reserve_cards(reserve);
        let forced = if problem.variant.autoplay { fit_in_reserve } else { CardSet::EMPTY };
        let mut node = RelaxedNode { board, front, front_cards, undecided: CardSet::EMPTY, forced, reserve };
        node.settle(problem);
        node
    }

    /// Stores it as won, so that a later probe can stop when it comes here.
    pub fn store_win(&self, problem: &Problem, table: &mut TranspositionTable) {
        let waste = if self.front.is_aligned() { 0 } else { self.front.stop.0 };
        table.update(self.key(problem), |_| WON + u16::from(waste));
    }

    fn is_won(&self, problem: &Problem) -> bool {
        // Without a reserve or a front, only a buried base-rank card can stand in the way.
        let is_open = self.reserve == 0
            && self.front_cards.is_empty()
            && (!self.board.buries_base_rank() || problem.variant.splits_columns && self.board.has_space());
        // Back cards never go up for their own sake, so a lesser goal is met once it lacks no others.
        let at_hand = || self.board.up | self.back(problem) | self.undecided;
        is_open || !problem.goal.is_win() && problem.goal.is_met_by(at_hand(), self.reserve)
    }

    /// Higher is likelier to win.
    fn priority(&self) -> i32 {
        let (in_columns, up) = (self.board.in_columns.len() as i32, self.board.up.len() as i32);
        60 * up - 40 * in_columns - 70 * i32::from(self.reserve) - 25 * i32::from(self.front.len())
    }

    /// The cards that a run from the back could link to a column's top.
    fn buildable(&self, problem: &Problem) -> CardSet {
        let back = self.back(problem);
        let (mut found, mut newest) = (CardSet::EMPTY, children(self.board.tops()));
        while !newest.is_empty() {
            found |= newest;
            newest = children(newest & back).without(found);
        }
        found
    }

    fn back(&self, problem: &Problem) -> CardSet {
        problem.talon_cards(&self.board, self.reserve).without(self.front_cards)
    }

    /// Sends up every card that is forced or safe, unless it is buried in the reserve or lies in the front.
    fn settle(&mut self, problem: &Problem) {
        loop {
            let in_columns = self.board.in_columns;
            let mut waiting = problem.reserve_cards(self.reserve.saturating_sub(1)) | self.front_cards;
            if !problem.variant.splits_columns {
                // Which of two undecided twins in the columns goes up first is a real choice.
                waiting |= self.undecided & in_columns & twins(in_columns);
            }
            let Some(card) = (problem.safe(&self.board) | self.forced).without(waiting).first() else {
                return;
            };
            if self.undecided.without(in_columns).contains(card) {
                self.board.swap_twins(card);
            }
            self.send_up(problem, card);
        }
    }

    fn send_up(&mut self, problem: &Problem, card: Card) {
        self.take(problem, card);
        // A safe card may be going up sooner here than it really would, so it forces nothing.
        if problem.variant.autoplay && !problem.safe(&self.board).without(self.forced).contains(card) {
            self.forced = (self.forced | successors(card)) & problem.reserve_cards(self.reserve);
        }
        self.board.send_up(card);
        self.undecided.remove(pairs(card));
    }

    /// Takes a card out of the front or the reserve, or refills the column that it is about to leave empty.
    fn take(&mut self, problem: &Problem, card: Card) {
        if self.front_cards.contains(card) {
            self.front_cards.remove(card);
            self.front.stop = problem.stop_of(&self.front, card);
            self.front.take(problem.place(card));
        } else if problem.reserve_cards(self.reserve).contains(card) {
            self.reserve -= 1;
        } else if self.board.bottoms.contains(card)
            && let Some(refill) = problem.reserve_top(self.reserve)
        {
            self.reserve -= 1;
            self.board.start_column(refill);
        }
    }

    /// Plays a suit up from `card` on, as far as its first card that is not in the back. `showing` are the cards of the
    /// front and the reserve that can be played.
    fn play_suit_up(
        mut self,
        problem: &Problem,
        mut card: Card,
        showing: CardSet,
        offer: &mut impl FnMut(RelaxedNode),
    ) {
        loop {
            if showing.contains(card) {
                self.send_up(problem, card);
                return offer(self);
            } else if self.undecided.contains(card) {
                let candidates = self.board.in_columns & pairs(card);
                for candidate in
                    if problem.variant.splits_columns { candidates.only_first() } else { candidates }
                {
                    let mut chosen = self;
                    if candidate != card {
                        chosen.board.swap_twins(card);
                    }
                    chosen.play_up_from_column(problem, card, offer);
                }
                // Taking the card from the top of a column is never worse than taking it from the back.
                if candidates.more_than_one() || candidates.intersects(self.board.tops()) {
                    return;
                } else if candidates.contains(card) {
                    self.board.swap_twins(card);
                }
            } else if self.board.in_columns.contains(card) {
                return self.play_up_from_column(problem, card, offer);
            } else if !self.back(problem).contains(card) {
                return;
            }
            self.send_up(problem, card);
            let Some(next) = successors(card).first() else { return };
            card = next;
        }
    }

    /// Plays up a column card, if need be after shifting its cover to its twin or to a space.
    fn play_up_from_column(mut self, problem: &Problem, card: Card, offer: &mut impl FnMut(RelaxedNode)) {
        let mut send_up = |mut uncovered: RelaxedNode| {
            uncovered.send_up(problem, card);
            offer(uncovered);
        };
        let (tops, twin) = (self.board.tops(), card.twin());
        if tops.contains(card) {
            send_up(self);
        } else if problem.variant.splits_columns
            && let Some(cover) = self.board.cover(card)
        {
            if tops.contains(twin) {
                self.board.build(cover, twin);
                send_up(self);
            } else if self.board.has_space() {
                self.board.start_column(cover);
                send_up(self);
            } else if self.back(problem).contains(twin) {
                self.find_parents(problem, twin, &mut |mut built, parent| {
                    built.board.build(twin, parent);
                    built.board.build(cover, twin);
                    send_up(built);
                });
            }
        }
    }

    /// Offers each parent that `card` can be given: a column's top, or the end of a run built on one from the back.
    fn find_parents(mut self, problem: &Problem, card: Card, offer: &mut impl FnMut(RelaxedNode, Card)) {
        let never_built_on = if problem.variant.autoplay { STEP_0 } else { CardSet::EMPTY };
        let tops = self.board.tops().without(never_built_on);
        let mut spare = self.back(problem).without(never_built_on | card);
        // The run grows from the card towards the column: `near` is the card's parent, and `far` the other end.
        let (mut near, mut far) = (None, card);
        loop {
            for top in parents(far) & tops {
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
            let Some(link) = links.first() else { return };
            if links.more_than_one() {
                self.undecided |= links;
            }
            match near {
                None => near = Some(link),
                Some(_) => self.board.build(far, link),
            }
            spare.remove(link);
            far = link;
        }
    }
}
