//! The engine against data that other programs computed from the rules.

use engine::{Card, Deal, Mode, Position, Suit, parse_moves};
use serde_json::{Value, json};

fn deal(number: &str, rules: &str, draw: &str, autoplay: &str) -> Position {
    let deck = number.parse::<Deal>().unwrap().deck();
    let mode = Mode {
        rules: rules.parse().unwrap(),
        draw: draw.parse().unwrap(),
        autoplay: autoplay.parse().unwrap(),
    };
    Position::new(&deck, mode)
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
    assert_games_match(include_str!("../../../../data/games.jsonl"), 200);
}

#[test]
fn every_reference_game_of_a_relative_reaches_its_position() {
    assert_games_match(include_str!("../../../../data/relatives.jsonl"), 120);
}

#[test]
fn every_reference_count_of_lines_is_matched() {
    assert_counts_match(include_str!("../../../../data/perft.tsv"), 50);
}

#[test]
fn every_reference_count_of_lines_of_a_relative_is_matched() {
    assert_counts_match(include_str!("../../../../data/relatives-perft.tsv"), 33);
}

fn assert_games_match(file: &str, count: usize) {
    let games: Vec<Value> = file.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    assert_eq!(games.len(), count);
    for mut game in games {
        let field = |name: &str| game[name].to_string().replace('"', "");
        let mut position = deal(&field("deal"), &field("rules"), &field("draw"), &field("autoplay"));
        let line = parse_moves(&field("line")).unwrap();
        position.play_all(&line).unwrap();

        let mut legal: Vec<String> = position.legal_moves().iter().map(ToString::to_string).collect();
        legal.sort();
        game["position"]["legal"].as_array_mut().unwrap().sort_by_key(Value::to_string);
        let [clubs, diamonds, hearts, spades] = Suit::ALL.map(|suit| position.foundation(suit));
        let tableau: Vec<&[Card]> = position.columns().map(|column| position.column(column)).collect();
        let mut reached = json!({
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
        if let Some(redeals) = position.redeals_left() {
            reached["passes_left"] = redeals.into();
        }
        assert_eq!(reached, game["position"], "deal {} under {}", game["deal"], game["rules"]);
    }
}

fn assert_counts_match(file: &str, count: usize) {
    let rows: Vec<&str> = file.lines().skip(1).collect();
    assert_eq!(rows.len(), count);
    for row in rows {
        let [number, rules, draw, autoplay, depth, lines] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not six fields: {row}")
        };
        let position = deal(number, rules, draw, autoplay);
        assert_eq!(count_lines(&position, depth.parse().unwrap()).to_string(), lines, "{row}");
    }
}
