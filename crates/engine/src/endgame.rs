//! Looking ahead for the ways that a game ends: stuck, with no card left that can go up, or as good as won.

use std::collections::{HashSet, VecDeque};

use crate::{Move, Position};

impl Position {
    /// Whether every stock card has been seen, and no turns or moves between columns let any card go up or
    /// leave the reserve or the waste. A won game is not stuck.
    pub fn is_stuck(&self) -> bool {
        // It needs no limit: a space lets a card out within two moves, and without one a run can only go back
        // and forth between a few cards.
        self.never_changes(
            |position| (position.cards_up(), position.reserve.len(), position.talon.len()),
            usize::MAX,
        )
    }

    /// Whether every stock card has been seen, and it is proved that no moves send a card up or take one from the
    /// reserve. So it rests on no hidden card. It is false too if there are over `limit` positions to try.
    pub fn is_at_final_score(&self, limit: usize) -> bool {
        self.never_changes(|position| (position.cards_up(), position.reserve.len()), limit)
    }

    /// Whether no moves change `progress`, in a game that is not won and whose stock has all been seen. It
    /// searches breadth first, and gives up after `limit` positions.
    fn never_changes<T: PartialEq>(&self, progress: fn(&Position) -> T, limit: usize) -> bool {
        if self.is_won() || self.unseen_stock > 0 {
            return false;
        }
        let mut reached = HashSet::from([self.clone()]);
        let mut pending = VecDeque::from([self.clone()]);
        while let Some(position) = pending.pop_front() {
            for next in position.legal_moves().into_iter().filter_map(|mv| position.after(mv).ok()) {
                if progress(&next) != progress(self) || reached.len() > limit {
                    return false;
                }
                if reached.insert(next.clone()) {
                    pending.push_back(next);
                }
            }
        }
        true
    }

    /// Whether there is a [`Position::finishing_line`]. This is quicker than finding the shortest.
    pub fn can_finish(&self) -> bool {
        self.finish(VecDeque::pop_back).is_some()
    }

    /// Once the reserve is gone, the shortest line of plays to the foundations and stock turns that wins, if there
    /// is one.
    pub fn finishing_line(&self) -> Option<Vec<Move>> {
        self.finish(VecDeque::pop_front)
    }

    /// Searches depth first or breadth first, as `take_next` chooses among the positions that are pending.
    fn finish(&self, take_next: fn(&mut VecDeque<Pending>) -> Option<Pending>) -> Option<Vec<Move>> {
        if self.is_won() || !self.reserve.is_empty() {
            return None;
        }
        // Cards only leave the piles, so the redeals left, the foundations and the size of the waste fix the
        // whole position. One word for each state of the first two holds a bit for each size.
        let redeals = |position: &Position| usize::from(position.redeals_left.unwrap_or(0));
        let mut reached = vec![0u64; (redeals(self) + 1) * 14usize.pow(4)];
        let mut trail: Vec<(Move, Option<usize>)> = Vec::new();
        let mut pending = VecDeque::from([(self.clone(), None)]);
        while let Some((position, last_move)) = take_next(&mut pending) {
            if position.is_won() {
                let moves =
                    std::iter::successors(last_move, |&index| trail[index].1).map(|index| trail[index].0);
                return Some(moves.collect::<Vec<_>>().into_iter().rev().collect());
            }
            let plays_up = Position::sources().filter_map(|pile| position.top(pile));
            let plays_up = plays_up.filter(|&card| position.fits_foundation(card)).map(Move::Up);
            // The turn is pushed first so that a depth-first search tries it last.
            for mv in [Move::Turn].into_iter().chain(plays_up) {
                let Ok(next) = position.after(mv) else { continue };
                let sizes = &mut reached
                    [next.foundations.iter().fold(redeals(&next), |index, &up| index * 14 + usize::from(up))];
                if *sizes >> next.waste_len & 1 == 0 {
                    *sizes |= 1 << next.waste_len;
                    trail.push((mv, last_move));
                    pending.push_back((next, Some(trail.len() - 1)));
                }
            }
        }
        None
    }
}

/// A position, and where the move to it is in the trail.
type Pending = (Position, Option<usize>);
