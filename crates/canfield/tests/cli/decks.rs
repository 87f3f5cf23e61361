//! `--deck` and `--deck-file`.

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::{assert_refused, canfield, json_lines};

const PILES: &str = "../../data/decks/deal-1.txt";
const JSON: &str = "../../data/decks/deal-1.json";

#[test]
fn a_deck_is_the_same_from_a_text_a_file_or_standard_input() {
    let dealt = json_lines(&["show", "1"]);
    assert_eq!(json_lines(&["show", "--deck", &fs::read_to_string(PILES).unwrap()]), dealt);
    assert_eq!(json_lines(&["show", "--deck-file", JSON]), dealt);
    let bulleted: String =
        fs::read_to_string(PILES).unwrap().lines().flat_map(|line| ["- ", line, "\n"]).collect();
    assert_eq!(json_lines(&["show", "--deck", &bulleted]), dealt);
    for option in ["--deck", "--deck-file"] {
        let output =
            canfield(&["show", option, "-", "--json"]).stdin(File::open(PILES).unwrap()).output().unwrap();
        assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), dealt[0]);
    }
}

#[test]
fn a_deck_gets_the_grade_of_its_deal() {
    let mut graded = json_lines(&["grade", "1"]).remove(0);
    graded["deal"] = json!(null);
    assert_eq!(json_lines(&["grade", "--deck-file", PILES]), [graded]);
}

#[test]
fn a_deck_that_cannot_be_read_is_refused_with_the_cause() {
    assert_refused(&["solve", "--deck-file", "no-such-file"], "cannot read no-such-file");
    assert_refused(&["grade", "--deck", "stock: AS"], "the foundation is missing");
    assert_refused(&["hint", "1", "--deck-file", PILES], "cannot be used with");
}
