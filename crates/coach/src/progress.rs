//! What moves bring about. *Progress* is a card going up, or leaving the reserve or the waste: none can be undone.

use std::collections::VecDeque;

use engine::{Move, Position};
use rustc_hash::FxHashSet;

use crate::guess::hides_nothing;
use crate::planner::{setup_as_seen, setup_of};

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

/// With unlimited passes, the first is for looking.
pub fn is_looking(position: &Position) -> bool {
    position.redeals_left().is_none() && position.unseen_stock() > 0
}

/// Whether turning only goes round and round the same cards, all of them seen: a *round*.
pub fn is_in_round(position: &Position) -> bool {
    let (setup, state) = setup_as_seen(position);
    setup.is_in_round(&state)
}

/// The position that stands for its whole round: the one with the waste put back. Outside a round, the position itself.
pub fn start_of_round(position: &Position) -> Position {
    let mut start = position.clone();
    if is_in_round(position) {
        while !start.waste().is_empty() && start.play(Move::Turn).is_ok() {}
    }
    start
}

/// Whether turning gives nothing up: passes are unlimited, and it shows unseen cards or leaves the same choices.
pub fn is_turn_free(position: &Position) -> bool {
    let (setup, state) = setup_of(position);
    let keeps_choices = |after| setup.at_next_choice(&after) == setup.at_next_choice(&state);
    !setup.limits_passes
        && (is_looking(position) && !hides_nothing(position)
            || setup.after_turn(&state).is_some_and(keeps_choices))
}
