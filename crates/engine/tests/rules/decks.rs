//! Decks as they lie on a real table.

use engine::{Deal, Deck, RuleSet};

const PILES: &str = include_str!("../../../../data/decks/deal-1.txt");
const JSON: &str = include_str!("../../../../data/decks/deal-1.json");

fn refusal(text: &str) -> String {
    Deck::read(text, &RuleSet::CLASSIC).unwrap_err().to_string()
}

#[test]
fn every_form_gives_the_same_deck_however_it_is_typed() {
    let reordered: Vec<&str> = PILES.lines().rev().collect();
    for text in [
        Deal::FIRST.deck().to_string(),
        JSON.into(),
        format!("\u{feff}{}", JSON.replace('\n', "\r\n")),
        format!("\u{feff}\n{}\n\n", reordered.join("\r\n")),
        PILES.to_uppercase().replace('\n', " "),
        PILES.replace(": ", " :").replace('T', "10").replace('H', "♥,"),
        PILES.replace("foundation", "Foundations").replace(" TH", "\n\tth"),
    ] {
        assert_eq!(Deck::read(&text, &RuleSet::CLASSIC), Ok(Deal::FIRST.deck()), "{text}");
    }
}

#[test]
fn a_missing_or_doubled_card_is_named() {
    assert!(refusal(&PILES.replace(" 7C", "")).contains("7C is missing"));
    assert!(refusal(&PILES.replace("7C", "7S")).contains("7S appears twice"));
    assert!(refusal(&JSON.replace("\"7C\", ", "")).contains("7C is missing"));
}

#[test]
fn a_fault_in_the_piles_is_named() {
    for (text, cause) in [
        (PILES.replace("stock", "talon"), "\"talon\" is not a pile"),
        (PILES.replace("stock:", ""), "the stock is missing"),
        (PILES.replace("stock", "reserve"), "two lines for the reserve"),
        (PILES.replace(" QC\ncolumns:", "\ncolumns: QC"), "reserve must be 13, and is 12"),
        (PILES.replace("7C", "7X"), "\"7X\" is not a card"),
        (JSON.replace("reserve", "cells"), "missing field `reserve`"),
        (JSON[..100].into(), "Solvitaire's JSON"),
        (":".repeat(2 << 20), "longer than the limit"),
    ] {
        assert!(refusal(&text).contains(cause), "{}", refusal(&text));
    }
}
