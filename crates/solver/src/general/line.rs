//! Replays a path of states through the engine.

use bitboard::{Setup, State};
use engine::{Move, Position};

/// The moves from `start`, which the path's first state stands for; or the index of the state from which the
/// engine cannot get to the next.
pub fn moves_along(setup: &Setup, start: &Position, path: &[State]) -> Result<Vec<Move>, usize> {
    let (mut position, mut line) = (start.clone(), Vec::new());
    for (index, pair) in path.windows(2).enumerate() {
        let moves = moves_between(setup, &position, &pair[0], &pair[1]).ok_or(index)?;
        position.play_all(&moves).map_err(|_| index)?;
        line.extend(moves);
    }
    Ok(line)
}

fn moves_between(setup: &Setup, position: &Position, from: &State, to: &State) -> Option<Vec<Move>> {
    let is_end = |end: &Position| setup.state_of(end) == *to;
    if position.after(Move::Turn).is_ok_and(|turned| is_end(&turned)) {
        return Some(vec![Move::Turn]);
    }
    let mut plays = Vec::new();
    setup.plays(from, |play, child| plays.extend((child == *to).then_some(play)));
    plays.into_iter().find_map(|play| setup.moves_for(position, play, is_end))
}
