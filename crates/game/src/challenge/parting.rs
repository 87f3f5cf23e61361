//! Where two games of one deal first went different ways.

use engine::{Card, Position};

use crate::Line;

/// How many moves of each line come before its first that the other did not make. That is all of its moves if it
/// ended there. None if they never parted.
///
/// A turn of the stock that sends no card up is idle, and parts nothing. Nor does the choice between two spaces.
pub fn parting(lines: [&Line; 2]) -> Option<[usize; 2]> {
    let [one, other] = lines.map(changes);
    let shared = one.iter().zip(&other).take_while(|(one, other)| one.1 == other.1).count();
    let before =
        |changes: &[(usize, Layout)], line: &Line| changes.get(shared).map_or(line.cursor(), |own| own.0);
    (shared < one.len().max(other.len())).then(|| [before(&one, lines[0]), before(&other, lines[1])])
}

/// The cards that are not up: the reserve, the stock with the waste, and the columns in no order.
type Layout = (Vec<Card>, Vec<Card>, Vec<Vec<Card>>);

/// Each move that changes the layout, by its index, with the layout after it.
fn changes(line: &Line) -> Vec<(usize, Layout)> {
    let mut position = line.dealt().clone();
    let change = |(index, &mv)| {
        let before = layout(&position);
        position.play(mv).ok()?;
        Some((index, layout(&position))).filter(|(_, after)| *after != before)
    };
    line.played().iter().enumerate().filter_map(change).collect()
}

fn layout(position: &Position) -> Layout {
    let mut columns = Vec::from_iter(position.columns().map(|column| position.column(column).to_vec()));
    columns.sort_unstable();
    (position.reserve().to_vec(), position.talon().to_vec(), columns)
}
