//! What moves bring about. *Progress* is a card going up, or leaving the reserve or the waste: none can be undone.

use std::collections::VecDeque;

use engine::{Move, Position};
use rustc_hash::FxHashSet;

pub fn progressed(before: &Position, after: &Position) -> bool {
    let count = |position: &Position| (position.cards_up(), position.reserve().len(), position.talon().len());
    count(before) != count(after)
}

/// Whether a card that had never been face up now has been.
pub fn turns_up_a_card(before: &Position, after: &Position) -> bool {
    after.unseen() < before.unseen()
}

/// The legal moves, other than the turn, that make progress at once.
pub fn progressing_moves(position: &Position) -> Vec<Move> {
    let progresses = |&mv: &Move| position.after(mv).is_ok_and(|after| progressed(position, &after));
    position.legal_moves().into_iter().filter(|&mv| mv != Move::Turn).filter(progresses).collect()
}

/// The first move and the end of every way to progress, the shortest first. A stuck or won game has none.
pub fn ways_to_progress(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    let mut seen = FxHashSet::from_iter([position.clone()]);
    let mut pending = VecDeque::from([(None, position.clone())]);
    std::iter::from_fn(move || {
        loop {
            let (first, reached) = pending.pop_front()?;
            if progressed(position, &reached) {
                return Some((first?, reached));
            }
            for mv in reached.legal_moves() {
                let after = reached.after(mv).ok().filter(|after| seen.insert(after.clone()));
                pending.extend(after.map(|after| (first.or(Some(mv)), after)));
            }
        }
    })
}

pub fn towards_progress(position: &Position) -> Option<Move> {
    ways_to_progress(position).next().map(|(first, _)| first)
}

/// The position with the waste put back, if turning only goes round and round. It stands for the whole round.
pub fn start_of_round(position: &Position) -> Position {
    let packet = position.mode().draw.cards();
    let is_in_step = position.waste().len().is_multiple_of(packet) || position.stock().is_empty();
    let mut packets = position.talon().chunks(packet);
    let halts = position.mode().autoplays_waste()
        && packets.any(|cards| cards.last().is_some_and(|&card| position.is_safe_up(card)));
    let mut start = position.clone();
    if is_in_step && !halts && position.redeals_left().is_none() && position.unseen_stock() == 0 {
        while !start.waste().is_empty() && start.play(Move::Turn).is_ok() {}
    }
    start
}
