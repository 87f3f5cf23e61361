//! The obvious way to play, which puzzles are made to defeat. Unlike the ladder's, it makes no choice at random.

use engine::{Move, Pile, Position};

/// Makes the first play that fits, and turns when there is none, until the game is won or only goes round. Gives the
/// moves made.
///
/// It plays up before it builds, and looks at the reserve, the columns and the waste in that order. It never splits a
/// column, nor moves one into a space.
pub fn play_whatever_fits(position: &mut Position) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut since_last_play = Vec::new();
    while !since_last_play.contains(position)
        && let Some(mv) = obvious_move(position)
        && let Ok(next) = position.after(mv)
    {
        if mv != Move::Turn {
            since_last_play.clear();
        }
        since_last_play.push(std::mem::replace(position, next));
        moves.push(mv);
    }
    moves
}

pub fn obvious_move(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| is_obvious(position, mv))
}

fn is_obvious(position: &Position, mv: Move) -> bool {
    let Move::Build(card, to) = mv else { return true };
    let Pile::Column(from) = position.pile_of(card) else { return true };
    position.column(from)[0] == card && !position.column(to).is_empty()
}
