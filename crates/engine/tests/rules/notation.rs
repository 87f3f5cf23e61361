//! Reading and writing cards, moves, decks, deal numbers and modes.

use std::{fmt::Display, str::FromStr};

use engine::{
    Autoplay, Card, Column, Deal, Deck, Draw, MAX_TEXT_BYTES, Move, ParseError, Pile, Rules, format_moves,
    parse_moves,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{any_deal, piles, seeded};

fn complaint<T: FromStr<Err = ParseError>>(text: &str) -> String {
    text.parse::<T>().err().expect("accepted").to_string()
}

/// The text is refused in a short message on one line, or means what its printed form means.
fn assert_sound<T: FromStr<Err = ParseError> + Display + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert!(value.to_string().parse() == Ok(value), "{text:?}"),
        Err(error) => assert!(error.to_string().len() < 250 && !error.to_string().contains(char::is_control)),
    }
}

fn assert_every_parser_is_sound(text: &str) {
    assert_sound::<Card>(text);
    assert_sound::<Move>(text);
    assert_sound::<Deck>(text);
    assert_sound::<Deal>(text);
    assert_sound::<Autoplay>(text);
    if let Ok(moves) = parse_moves(text) {
        assert_eq!(parse_moves(&format_moves(&moves)), Ok(moves));
    }
}

fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    let card = || select(Card::all().to_vec());
    let build = (card(), select(Column::ALL.to_vec())).prop_map(|(card, to)| Move::Build(card, to));
    prop::collection::vec(prop_oneof![Just(Move::Turn), card().prop_map(Move::Up), build], 0..40)
}

fn any_notation() -> impl Strategy<Value = String> {
    prop_oneof![
        any_moves().prop_map(|moves| format_moves(&moves)),
        any_deal().prop_map(|deal| deal.to_string()),
        any_deal().prop_map(|deal| deal.deck().to_string()),
    ]
}

#[test]
fn every_card_parses_back_from_its_notation_and_its_label() {
    for card in Card::all() {
        assert_eq!([card.to_string().parse(), card.label().parse()], [Ok(card), Ok(card)]);
    }
}

#[test]
fn a_letter_beside_a_suit_symbol_is_a_rank() {
    for typed in ["D♣", "♣D", "d ♣", "Д♣", "12♣", "♣\u{fe0f}12", "Ｑ♧", "CQ", "DC", "🃝"] {
        assert_eq!(typed.parse::<Card>().map(|card| card.to_string()).as_deref(), Ok("QC"), "{typed}");
    }
    for typed in ["♣", "C♣", "14♣", "0♣", "🃜", "🃟", "Q♣♣"] {
        assert!(typed.parse::<Card>().is_err(), "{typed}");
    }
}

#[test]
fn moves_may_be_typed_as_people_type_them() {
    for typed in [
        "th-f d 7s-3",
        "10H-F,D,7S-3,",
        "10♥-f, d, 7♠-3",
        "10♥\u{fe0f}-F D 7♤-3",
        "\u{feff} TH-F\r\nD\t\u{a0}7S-3\n",
        "TH - F  D  7S–3",
        "ＴＨ－Ｆ、Ｄ、７Ｓ－３",
        "1. ♥10-F; 2. D; 3. 🂧-3",
    ] {
        assert_eq!(format_moves(&parse_moves(typed).unwrap()), "TH-F D 7S-3", "{typed:?}");
    }
    assert_eq!(parse_moves(" \n"), Ok(Vec::new()));
}

#[test]
fn a_deck_may_be_typed_with_symbols_commas_and_line_ends() {
    let deck = Deal::FIRST.deck();
    let typed: String = deck.cards().iter().map(|card| card.label().to_lowercase() + ",\r\n").collect();
    assert_eq!(typed.parse(), Ok(deck));
}

#[test]
fn a_deal_number_may_be_typed_or_pasted_with_its_usual_marks() {
    for typed in ["1234567", " #1234567\n", "1,234,567", "1 234 567", "01234567", "\u{202d}1234567\u{202c}"] {
        assert_eq!(typed.parse().map(Deal::number), Ok(1_234_567), "{typed:?}");
    }
}

#[test]
fn a_deal_number_may_be_written_in_any_script_and_grouped_as_in_any_country() {
    for typed in
        ["１２３４５", "＃１２，３４５", "١٢٣٤٥", "۱۲٬۳۴۵", "१२३४५", "๑๒๓๔๕", "12.345", "12'345", "12’345"]
    {
        assert_eq!(typed.parse().map(Deal::number), Ok(12_345), "{typed:?}");
    }
    for typed in ["12.34", "0.123", "1,234.567", "12.345.", ".345", "½", "²", "Ⅻ", "１２.３４"] {
        assert!(typed.parse::<Deal>().is_err(), "{typed:?}");
    }
}

#[test]
fn decks_and_piles_come_back_from_json() {
    let deck = Deal::FIRST.deck();
    assert_eq!(serde_json::to_value(&deck).unwrap(), deck.to_string());
    assert_eq!(serde_json::from_value::<Deck>(deck.to_string().into()).unwrap(), deck);
    for pile in piles() {
        assert_eq!(serde_json::from_value::<Pile>(serde_json::to_value(pile).unwrap()).unwrap(), pile);
    }
    assert!(serde_json::from_str::<Pile>(r#"{"column":5}"#).is_err());
}

#[test]
fn a_choice_may_have_any_case_and_stray_marks_round_it() {
    assert_eq!((" Relaxed\u{200b}".parse(), "OFF".parse()), (Ok(Rules::Relaxed), Ok(Autoplay::Off)));
}

#[test]
fn anything_but_a_whole_number_from_1_to_2147483647_is_no_deal() {
    assert_eq!(["1".parse(), "2147483647".parse()], [Ok(Deal::FIRST), Ok(Deal::LAST)]);
    for text in ["", "0", "-1", "+1", "2147483648", "4294967297", "1.5", "1,5", "12 34", "1e3", "seven"] {
        let expected = format!("\"{text}\" is not a deal number: deals run from 1 to 2147483647");
        assert_eq!(complaint::<Deal>(text), expected);
    }
}

#[test]
fn a_bad_move_is_quoted_with_its_number() {
    for bad in ["7H", "7H-5", "7H-0", "14H-F", "7X-F", "7H-F-F", "DD", "7H-"] {
        let message = parse_moves(&format!("D D {bad}")).unwrap_err().to_string();
        assert!(message.starts_with(&format!("move 3: \"{bad}\" is not a move: write D")), "{message}");
    }
}

#[test]
fn a_bad_deck_names_the_card_at_fault() {
    let deck = Deal::FIRST.deck().to_string();
    assert_eq!(complaint::<Deck>(&deck.replace("2D", "JD")), "JD appears twice in the deck");
    assert_eq!(complaint::<Deck>(&format!("{deck} 9H")), "9H appears twice in the deck");
    assert_eq!(complaint::<Deck>(&deck[3..]), "a deck has 52 cards, but this one has 51; JD is missing");
    assert!(complaint::<Deck>(&deck.replace("2D", "0D")).starts_with("\"0D\" is not a card"));
}

#[test]
fn a_bad_choice_lists_the_good_ones() {
    assert_eq!(complaint::<Draw>("2"), "\"2\" is not a choice for draw: use 3 or 1");
}

#[test]
fn a_message_quotes_only_a_plain_start_of_the_text() {
    let message = complaint::<Card>(&format!("\u{1b}[2J\u{202e}{}", "x".repeat(1000)));
    assert!(message.starts_with(&format!("\"�[2J�{}…\" is not a card", "x".repeat(19))), "{message}");
}

#[test]
fn text_past_the_size_limit_is_refused() {
    let longest = "D ".repeat(MAX_TEXT_BYTES / 2);
    assert_eq!(parse_moves(&longest).map(|moves| moves.len()), Ok(MAX_TEXT_BYTES / 2));
    assert_eq!(parse_moves(&format!("{longest}D")), Err(ParseError::TooLong));
    assert_eq!(format!("{longest}D").parse::<Deck>(), Err(ParseError::TooLong));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn printing_then_parsing_gives_the_same_moves_deal_and_deck(moves in any_moves(), deal in any_deal()) {
        prop_assert_eq!(parse_moves(&format_moves(&moves)), Ok(moves));
        prop_assert_eq!(deal.to_string().parse(), Ok(deal));
        prop_assert_eq!(deal.deck().to_string().parse(), Ok(deal.deck()));
    }

    #[test]
    fn any_text_is_read_or_plainly_refused(text in "(?s).{0,12}|[-–, #+0-9ATDFdhs♥\u{feff}]{0,12}") {
        assert_every_parser_is_sound(&text);
    }

    #[test]
    fn mistyped_notation_is_read_or_plainly_refused(
        text in any_notation(),
        place: Index,
        lost in 0..3usize,
        added in "(?s).{0,2}|[-, 0-9D♥]{0,2}",
    ) {
        let at = place.index(text.len() + 1);
        assert_every_parser_is_sound(&[&text[..at], &added, text.get(at + lost..).unwrap_or("")].concat());
    }
}
