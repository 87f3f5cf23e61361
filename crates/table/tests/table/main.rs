//! The table's geometry and gestures, on boards that follow no rule.

mod cards;
mod layouts;
mod messages;
mod pointer;
mod sizes;

use engine::{Card, Column, Pile, Suit};
use table::{Board, Fit, Layout, Point, Scene, Stack, Style};

/// Columns of these lengths, then the waste, and a reserve and a stock of what is left.
fn board(columns: &[usize], waste: usize) -> Board {
    let mut deck = Card::all().into_iter();
    let mut stack = |pile, count, face_up, packet| Stack {
        pile,
        cards: deck.by_ref().take(count).collect(),
        face_up,
        packet,
    };
    let mut stacks: Vec<Stack> = columns
        .iter()
        .zip(Column::ALL)
        .map(|(&count, column)| stack(Pile::Column(column), count, count, 1))
        .collect();
    stacks.extend([
        stack(Pile::Waste, waste, waste, 3),
        stack(Pile::Reserve, 13, 1, 1),
        stack(Pile::Stock, 34, 0, 1),
    ]);
    stacks.extend(Suit::ALL.map(|suit| stack(Pile::Foundation(suit), 0, 0, 1)));
    Board { stacks, grips: Vec::new(), has_open_reserve: false }
}

fn laid_out(board: Board, table: Point, style: Style) -> Scene {
    Scene::new(Layout::new(&board, Fit::largest(&board, table), table, style), board)
}
