//! From a play to the moves that a person makes, and back.

use std::collections::{HashSet, VecDeque};

use engine::{Move, Pile, Position};

use crate::{Play, Setup, Source, State, Target};

impl Setup {
    /// The turns, the fewest shifts, and the card's own move, such that `accepts` is true of the position after them.
    /// `position` must follow from the one that the setup was made of.
    pub fn moves_for(
        &self,
        position: &Position,
        play: Play,
        accepts: impl Fn(&Position) -> bool,
    ) -> Option<Vec<Move>> {
        let state = self.state_of(position);
        let turns = vec![Move::Turn; self.stops(&state).position(|stop| stop == play.stop)?];
        let mut turned = position.clone();
        turned.play_all(&turns).ok()?;
        let card = self.unpack(play.card);
        if play.from == Source::Waste && turned.is_up(card) {
            return accepts(&turned).then_some(turns);
        }

        let unshifted = self.state_of(&turned);
        let mut reached = HashSet::from([turned.clone()]);
        let mut pending = VecDeque::from([(turned, turns)]);
        while let Some((position, moves)) = pending.pop_front() {
            for mv in position.legal_moves().into_iter().filter(|&mv| mv != Move::Turn) {
                let next = position.after(mv).ok()?;
                if mv.card() == Some(card) && self.reaches(&position, mv, play.to) && accepts(&next) {
                    return Some([&moves[..], &[mv]].concat());
                }
                if self.splits_columns && self.state_of(&next) == unshifted && reached.insert(next.clone()) {
                    pending.push_back((next, [&moves[..], &[mv]].concat()));
                }
            }
        }
        None
    }

    /// The play that a legal move is. None for a turn, and for a shift that changes no state.
    pub fn play_of(&self, position: &Position, mv: Move) -> Option<Play> {
        let (state, card) = (self.state_of(position), self.pack(mv.card()?));
        let from = match position.check(mv).ok()? {
            Pile::Reserve => Source::Reserve,
            Pile::Waste => Source::Waste,
            _ => Source::Column,
        };
        let to = match mv {
            Move::Build(..) if from == Source::Column && !state.bottoms.contains(card) => return None,
            Move::Build(..) => {
                position.top(mv.target()).map_or(Target::Space, |top| Target::On(self.pack(top)))
            }
            _ => Target::Up,
        };
        Some(Play { stop: state.talon, card, from, to })
    }

    /// What a legal move leads to, as far as the first card that is not known. `state` is that of `position`.
    pub fn after_move(&self, position: &Position, state: &State, mv: Move) -> State {
        match self.play_of(position, mv) {
            Some(play) => self.after(state, play),
            None if mv == Move::Turn => self.after_turn(state).unwrap_or(*state),
            None => *state,
        }
    }

    fn reaches(&self, position: &Position, mv: Move, target: Target) -> bool {
        let Move::Build(_, column) = mv else { return target == Target::Up };
        match (target, position.top(Pile::Column(column))) {
            (Target::Up, _) => false,
            _ if self.splits_columns => true,
            (Target::On(parent), top) => top == Some(self.unpack(parent)),
            (Target::Space, top) => top.is_none(),
        }
    }
}
