//! A line as a person reads it: one step for each play, with the turns that lead to it.

use engine::Move;

pub fn numbered(line: &[Move]) -> impl Iterator<Item = String> {
    let steps = line.split_inclusive(|&mv| mv != Move::Turn);
    steps.zip(1..).map(|(moves, number)| format!("{number}. {}", step(moves)))
}

fn step(moves: &[Move]) -> String {
    let turns = match moves.iter().filter(|&&mv| mv == Move::Turn).count() {
        0 => None,
        1 => Some("Turn once".into()),
        times => Some(format!("Turn {times} times")),
    };
    let play = moves.last().and_then(|&mv| match mv {
        Move::Turn => None,
        Move::Up(card) => Some(format!("{} up", card.label())),
        Move::Build(card, column) => Some(format!("{} to column {column}", card.label())),
    });
    turns.into_iter().chain(play).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_join_the_play_after_them_or_end_the_line() {
        let steps: Vec<_> = numbered(&engine::parse_moves("TH-2 D D 7S-F D").unwrap()).collect();
        assert_eq!(steps, ["1. 10♥ to column 2", "2. Turn 2 times, 7♠ up", "3. Turn once"]);
    }
}
