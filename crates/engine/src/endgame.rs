//! Looking ahead for the two ways that a game ends: stuck, or as good as won.

use crate::{Move, Position};

impl Position {
    /// Whether every stock card has been seen, and no turns or moves between columns let any card go up or
    /// leave the reserve or the waste. A won game is not stuck.
    pub fn is_stuck(&self) -> bool {
        if self.is_won() || self.unseen_stock > 0 {
            return false;
        }
        let progress =
            |position: &Position| (position.cards_up(), position.reserve.len(), position.talon.len());
        // Breadth first, and small: a space lets a card out within two moves, and without one a run can
        // only go back and forth between a few cards.
        let mut reached = vec![self.clone()];
        let mut explored = 0;
        while let Some(position) = reached.get(explored).cloned() {
            for next in position.legal_moves().into_iter().filter_map(|mv| position.after(mv).ok()) {
                if progress(&next) != progress(self) {
                    return false;
                }
                if !reached.contains(&next) {
                    reached.push(next);
                }
            }
            explored += 1;
        }
        true
    }

    /// Once the reserve is gone, a line of plays to the foundations and stock turns that wins, if there is one.
    pub fn finishing_line(&self) -> Option<Vec<Move>> {
        if self.is_won() || !self.reserve.is_empty() {
            return None;
        }
        // Cards only leave the piles, so the redeals left, the foundations and the size of the waste fix the
        // whole position. One word for each state of the first two holds a bit for each size.
        let redeals = |position: &Position| usize::from(position.redeals_left.unwrap_or(0));
        let mut tried = vec![0u64; (redeals(self) + 1) * 14usize.pow(4)];
        let mut line = Vec::new();
        let mut pending = vec![(self.clone(), 0, None)];
        while let Some((position, depth, last_move)) = pending.pop() {
            let sizes = &mut tried[position
                .foundations
                .iter()
                .fold(redeals(&position), |index, &up| index * 14 + usize::from(up))];
            if *sizes >> position.waste_len & 1 == 1 {
                continue;
            }
            *sizes |= 1 << position.waste_len;
            line.truncate(depth);
            line.extend(last_move);
            if position.is_won() {
                return Some(line);
            }
            // The turn is pushed first so that it is tried last.
            let plays_up = Position::sources().filter_map(|pile| position.top(pile));
            let plays_up = plays_up.filter(|&card| position.fits_foundation(card)).map(Move::Up);
            for mv in [Move::Turn].into_iter().chain(plays_up) {
                pending.extend(position.after(mv).ok().map(|next| (next, line.len(), Some(mv))));
            }
        }
        None
    }
}
