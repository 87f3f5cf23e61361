//! A game as a small picture in text, which shows no card and no move.

use game::{Line, Medal};

const SQUARES: usize = 10;

/// A square for each tenth of the moves, by how many cards went up in it, and then the medal.
pub fn of(line: Option<&Line>, medal: Option<Medal>) -> String {
    let medal = medal.map(|medal| match medal {
        Medal::Gold => "🥇",
        Medal::Silver => "🥈",
        Medal::Bronze => "🥉",
    });
    let squares = line.map(squares).unwrap_or_default();
    format!("{squares} {}", medal.unwrap_or_default()).trim().into()
}

fn squares(line: &Line) -> String {
    let moves = line.played().len();
    let count = moves.min(SQUARES);
    let mut line = line.clone();
    let mut cards_up_after = |squares: usize| {
        line.seek(moves * squares / count);
        line.position().cards_up()
    };
    let square = |index| match cards_up_after(index + 1) - cards_up_after(index) {
        0 => '⬜',
        1..5 => '🟨',
        5.. => '🟩',
    };
    (0..count).map(square).collect()
}
