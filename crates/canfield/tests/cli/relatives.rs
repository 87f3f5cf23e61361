//! The commands under the rules of Canfield's relatives.

use serde_json::Value;

use crate::{assert_refused, json_lines, stdout};

fn one(args: &[&str]) -> Value {
    json_lines(args).remove(0)
}

#[test]
fn a_relative_implies_its_draw_and_refuses_another() {
    assert_eq!(
        one(&["show", "1", "--rules", "rainbow"]),
        one(&["show", "1", "--rules", "rainbow", "--draw", "1"])
    );
    for command in ["show", "solve", "survey", "hint", "selfplay", "grade", "review"] {
        assert_refused(
            &[command, "1", "--rules", "superior", "--draw", "1"],
            "superior is played only with draw 3",
        );
    }
}

#[test]
fn show_gives_the_passes_left_only_where_they_are_limited_and_the_games_own_columns() {
    let shown = ["superior", "storehouse", "chameleon"].map(|rules| one(&["show", "1", "--rules", rules]));
    assert_eq!(
        shown.each_ref().map(|shown| shown.get("passes_left").and_then(Value::as_u64)),
        [None, Some(2), Some(0)]
    );
    assert_eq!(shown.map(|shown| shown["tableau"].as_array().unwrap().len()), [4, 4, 3]);
    assert!(
        stdout(&["show", "1", "--rules", "superior"]).contains("2♦"),
        "the bottom of the reserve is drawn"
    );
}

#[test]
fn at_the_casino_solve_gives_the_most_cards_up_and_a_line_that_reaches_them() {
    for solved in json_lines(&["solve", "1..5", "--rules", "casino"]) {
        let (deal, line) = (solved["deal"].to_string(), solved["most_up_line"].as_str().unwrap());
        let end = one(&["show", &deal, "--rules", "casino", "--moves", line]);
        assert_eq!(end["score"], 5 * solved["most_up"].as_u64().unwrap());
        assert!(one(&["selfplay", &deal, "--rules", "casino"])["up"].as_u64() <= solved["most_up"].as_u64());
    }
    assert_eq!(one(&["solve", "1", "--rules", "storehouse"]).get("most_up"), None);
}

#[test]
fn a_relative_is_graded_and_reviewed_but_the_casino_has_no_grades() {
    assert!(
        json_lines(&["grade", "1..6", "--rules", "storehouse"]).iter().any(|line| line["grade"] == "easy")
    );
    assert_refused(&["grade", "1", "--rules", "casino"], "casino has no grades");

    let solved = json_lines(&["solve", "1..20", "--rules", "storehouse"]);
    let deal = solved.iter().find(|solved| solved["verdict"] == "winnable").unwrap()["deal"].to_string();
    let review = one(&["review", &deal, "--rules", "storehouse", "--moves", &"D ".repeat(70)]);
    assert!(review["losing_move"].is_u64() && review["better_line"].is_string(), "{review}");
}

#[test]
fn a_refused_build_names_the_games_own_rule() {
    assert_refused(&["show", "1", "--rules", "storehouse", "--moves", "AD-1"], "takes the 8 of its suit");
    assert_refused(&["show", "1", "--rules", "rainbow", "--moves", "QC-2"], "takes any Ace");
}
