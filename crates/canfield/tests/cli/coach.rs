//! `hint`, `selfplay` and `review`.

use engine::Deal;
use serde_json::{Value, json};

use crate::{assert_refused, json_lines, stdout};

fn one(args: &[&str]) -> Value {
    json_lines(args).remove(0)
}

#[test]
fn a_hint_is_the_same_for_a_deal_and_for_its_deck() {
    let hint = one(&["hint", "1", "--moves", "D D"]);
    assert_eq!(hint, one(&["hint", "--deck", &Deal::FIRST.deck().to_string(), "--moves", "d, d"]));
    assert_eq!(hint.as_object().unwrap().keys().collect::<Vec<_>>(), ["chance", "move", "plan", "reason"]);

    let (mv, reason) = (hint["move"].as_str().unwrap(), hint["reason"].as_str().unwrap());
    let (plan, chance) = (hint["plan"].as_str().unwrap(), hint["chance"].as_f64().unwrap());
    assert!(plan.starts_with(mv) && 0.0 < chance && chance < 1.0);
    let percent = protocol::Chance((1000.0 * chance).round() as u16).percent();
    assert_eq!(
        stdout(&["hint", "1", "--moves", "D D"]),
        format!("{mv}  {reason}\nPlan: {plan}\nChance of winning: {percent}%\n")
    );
}

#[test]
fn selfplay_follows_the_hints_until_there_is_none() {
    let games = json_lines(&["selfplay", "3", "2", "--draw", "1"]);
    assert_eq!(games.iter().map(|game| &game["deal"]).collect::<Vec<_>>(), [3, 2]);
    for game in games {
        let (deal, line) = (game["deal"].to_string(), game["line"].as_str().unwrap());
        let ask = |command, moves| one(&[command, &deal, "--draw", "1", "--moves", moves]);
        let (before, last) = line.rsplit_once(' ').unwrap();
        assert_eq!(ask("hint", before)["move"], last);
        assert_eq!(ask("hint", line)["move"], Value::Null);
        assert_eq!(ask("show", line)["won"], game["won"]);
        assert_eq!(game["score"], 5 * game["up"].as_u64().unwrap());
    }
}

#[test]
fn selfplay_of_several_deals_ends_with_the_share_won() {
    let text = stdout(&["selfplay", "3", "5"]);
    assert!(text.starts_with("Deal 3: lost, score "), "{text}");
    assert!(text.ends_with("Won 0 of 2: 0.0%, 95% interval 0.0% to 65.8%\n"), "{text}");
}

#[test]
fn review_names_the_losing_move_a_better_one_and_the_cause() {
    let args = ["review", "16", "--moves", "KS-4 QD-4 D D 6D-2 7H-1 6C-1 D"];
    let review = one(&args);
    assert_eq!(review["deal_verdict"], "winnable");
    assert_eq!((&review["losing_move"], &review["cause"]), (&json!(7), &json!("mistake")));
    let text = stdout(&args);
    assert!(text.starts_with("Move 7 (6C-1) lost the game, and turning to the "), "{text}");
}

#[test]
fn review_graphs_the_chance_and_gives_a_doomed_card_and_a_better_line_that_wins() {
    let kept = "KS-4 QD-4 D D 6D-2 7H-1";
    let review = one(&["review", "16", "--moves", &format!("{kept} 6C-1 D")]);
    let chances = review["chances"].as_array().unwrap();
    assert_eq!((chances.len(), &chances[6]), (9, &one(&["hint", "16", "--moves", kept])["chance"]));
    assert!(review["accuracy"].as_u64().unwrap() < 100 && review["decisions"] == 5);
    assert!(review["mistakes"].as_array().unwrap().iter().any(|mistake| mistake["number"] == 7));
    assert!(review["why"]["card"].is_string() && review["why"]["kind"] == "reserve");

    let better_line = review["better_line"].as_str().unwrap();
    assert!(better_line.starts_with(review["better"].as_str().unwrap()));
    assert_eq!(one(&["show", "16", "--moves", &format!("{kept} {better_line}")])["won"], true);
}

#[test]
fn review_praises_a_hard_move() {
    let args = ["review", "1", "--moves", "D D D D D D D D D D D D 2S-3"];
    assert_eq!(
        one(&args)["finds"],
        json!([{ "number": 12, "obvious": "QC-4", "cost": 0.231, "cards": null, "habit": "look" }])
    );
    assert!(
        stdout(&args).contains("Move 12 (D) was well found: QC-4 would have cut the chance by 23 points.")
    );
}

#[test]
fn review_blames_no_move_in_a_lost_deal_or_a_game_still_open() {
    for (deal, verdict) in [("3", "unwinnable"), ("1", "winnable")] {
        let review = one(&["review", deal, "--moves", "D"]);
        assert_eq!(review["deal_verdict"], verdict);
        assert_eq!((&review["decisions"], &review["accuracy"]), (&json!(0), &json!(100)));
        assert!(
            ["losing_move", "better", "cause"].iter().all(|&field| review.get(field) == Some(&Value::Null))
        );
    }
}

#[test]
fn an_illegal_move_is_refused_with_its_number() {
    for command in ["hint", "review"] {
        assert_refused(&[command, "1", "--moves", "D 2D-F"], "move 2 (2D-F) is illegal");
    }
}
