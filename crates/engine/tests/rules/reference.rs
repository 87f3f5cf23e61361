//! The engine against data that other programs computed from the rules.

use engine::{Card, Column, Deal, Mode, Position, Suit, parse_moves};
use serde_json::{Value, json};

fn deal(number: &str, rules: &str, draw: &str, autoplay: &str) -> Position {
    let mode = Mode {
        rules: rules.parse().unwrap(),
        draw: draw.parse().unwrap(),
        autoplay: autoplay.parse().unwrap(),
    };
    Position::new(&number.parse::<Deal>().unwrap().deck(), mode)
}

fn count_lines(position: &Position, depth: u32) -> usize {
    match depth {
        1 => position.legal_moves().len(),
        _ => position
            .legal_moves()
            .iter()
            .map(|&mv| count_lines(&position.after(mv).unwrap(), depth - 1))
            .sum(),
    }
}

#[test]
fn deal_one_begins_as_in_freecell() {
    assert!(Deal::FIRST.deck().to_string().starts_with("JD 2D 9H JC 5D 7H "));
}

#[test]
fn every_reference_game_reaches_its_position() {
    let games: Vec<Value> = include_str!("../../../../data/games.jsonl")
        .lines()
        .map(|row| serde_json::from_str(row).unwrap())
        .collect();
    assert_eq!(games.len(), 200);
    for mut game in games {
        let field = |name: &str| game[name].to_string().replace('"', "");
        let mut position = deal(&field("deal"), &field("rules"), &field("draw"), &field("autoplay"));
        let line = parse_moves(&field("line")).unwrap();
        position.play_all(&line).unwrap();

        let mut legal: Vec<String> = position.legal_moves().iter().map(ToString::to_string).collect();
        legal.sort();
        game["position"]["legal"].as_array_mut().unwrap().sort_by_key(Value::to_string);
        let [clubs, diamonds, hearts, spades] = Suit::ALL.map(|suit| position.foundation(suit));
        let tableau: [&[Card]; 4] = Column::ALL.map(|column| position.column(column));
        let reached = json!({
            "base": position.base().letter(),
            "foundations": { "C": clubs, "D": diamonds, "H": hearts, "S": spades },
            "reserve": position.reserve(),
            "tableau": tableau,
            "stock": position.stock(),
            "waste": position.waste(),
            "score": position.score(),
            "moves": line.len(),
            "won": position.is_won(),
            "legal": legal,
        });
        assert_eq!(reached, game["position"], "deal {} in {}", game["deal"], position.mode());
    }
}

#[test]
fn every_reference_count_of_lines_is_matched() {
    let rows: Vec<&str> = include_str!("../../../../data/perft.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 50);
    for row in rows {
        let [number, rules, draw, autoplay, depth, lines] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not six fields: {row}")
        };
        let position = deal(number, rules, draw, autoplay);
        assert_eq!(count_lines(&position, depth.parse().unwrap()).to_string(), lines, "{row}");
    }
}
