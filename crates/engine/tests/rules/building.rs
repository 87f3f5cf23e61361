//! What columns and foundations take.

use engine::{Card, IllegalMove, Move, Pile, Position, Suit};

use crate::support::{after, cards, column, deal, long_column, refusal};

const RANKS_GOING_ROUND: &str = "A23456789TJQKA";

/// Column 1 is 9S 8H 7C, column 2 is TD and column 4 is 8D.
fn built_up(rules: &str) -> Position {
    after(&deal(&format!("{rules}-3-off"), "7H | 9S 8H 7C 8D | TD 5S 4D | 2C 3C 4C"), "8H-1 7C-1")
}

#[test]
fn a_column_takes_the_other_colour_one_rank_lower_under_every_base() {
    let is_red = |card: Card| card.to_string().ends_with(['D', 'H']);
    for (card, top) in Card::all().into_iter().flat_map(|card| Card::all().map(|top| (card, top))) {
        let ranks = String::from_iter([card.rank().letter(), top.rank().letter()]);
        let builds = is_red(card) != is_red(top) && RANKS_GOING_ROUND.contains(&ranks);
        let others: Vec<Card> =
            Card::all().into_iter().filter(|&other| other != card && other != top).collect();
        for of_rank in others.chunk_by(|a, b| a.rank() == b.rank()).filter(|_| card != top) {
            let base = of_rank[0];
            let spare: Vec<&Card> = others.iter().filter(|&&other| other != base).take(2).collect();
            let position =
                deal("classic-3-off", &format!("{base} | {top} {card} {} {} ||", spare[0], spare[1]));
            let judged = position.check(format!("{card}-1").parse().unwrap());
            assert_eq!(judged.is_ok(), builds, "{card} on {top} with base {base}");
        }
    }
}

#[test]
fn a_foundation_takes_the_base_rank_and_then_its_own_suit_going_round() {
    for base in Card::all() {
        let others: Vec<Card> = Card::all().into_iter().filter(|&card| card != base).collect();
        for four in others.windows(4) {
            let position = deal(
                "classic-3-off",
                &format!("{base} | {} {} {} {} ||", four[0], four[1], four[2], four[3]),
            );
            for &card in four {
                let ranks = String::from_iter([base.rank().letter(), card.rank().letter()]);
                let is_next = card.suit() == base.suit() && RANKS_GOING_ROUND.contains(&ranks);
                let fits = card.rank() == base.rank() || is_next;
                assert_eq!(position.check(Move::Up(card)).is_ok(), fits, "{card} with base {base}");
            }
        }
    }
}

#[test]
fn each_card_up_scores_five_from_the_base_card_on() {
    let position = deal("classic-3-off", "QC | KC AC 2C 9H ||");
    let later = after(&position, "KC-F AC-F 2C-F");
    assert_eq!((position.score(), later.score()), (5, 20));
    assert_eq!(later.cards(Pile::Foundation(Suit::Clubs)), cards("QC KC AC 2C"));
}

#[test]
fn a_covered_card_does_not_go_up_even_when_it_fits() {
    for rules in ["classic", "relaxed"] {
        assert_eq!(refusal(&built_up(rules), "8H-F"), IllegalMove::CoveredInColumn);
    }
}

#[test]
fn under_classic_only_a_whole_column_moves() {
    let position = built_up("classic");
    assert_eq!(refusal(&position, "7C-4"), IllegalMove::PartOfColumn);
    assert_eq!(column(&after(&position, "9S-2"), 2), cards("TD 9S 8H 7C"));
}

#[test]
fn under_relaxed_any_card_moves_with_the_cards_on_it() {
    assert_eq!(column(&after(&built_up("relaxed"), "7C-4"), 4), cards("8D 7C"));
    let position = after(&deal("relaxed-3-off", "2H | 9S 8H 7C 9C ||"), "8H-1 7C-1 8H-4");
    assert_eq!([column(&position, 1), column(&position, 4)], [cards("9S"), cards("9C 8H 7C")]);
}

#[test]
fn an_empty_column_takes_the_top_reserve_card_at_once() {
    let position = after(&built_up("classic"), "9S-2");
    assert_eq!((column(&position, 1), position.reserve().len()), (&cards("4D")[..], 10));
}

#[test]
fn under_classic_only_the_waste_fills_a_space() {
    let position = after(&long_column("classic", 17), "D");
    assert_eq!(refusal(&position, "KH-2"), IllegalMove::SpaceNeedsWasteCard);
    assert_eq!(column(&after(&position, "9S-2"), 2), cards("9S"));
}

#[test]
fn under_relaxed_a_space_takes_the_waste_or_any_part_of_a_column() {
    let position = after(&long_column("relaxed", 17), "D 9S-2 JS-3 KH-4");
    assert_eq!([1, 2, 3, 4].map(|number| column(&position, number).len()), [0, 1, 2, 15]);
}

#[test]
fn a_column_holds_51_cards_and_each_can_move_to_each_space() {
    let position = long_column("relaxed", 51);
    assert_eq!(position.legal_moves().len(), 51 * 3);
    assert_eq!(column(&after(&position, "KH-3"), 3), column(&position, 1));
}

#[test]
fn a_refusal_says_why() {
    let position = after(&built_up("classic"), "D");
    for (mv, why) in [
        ("KS-1", "That card is face down"),
        ("AC-F", "That card is face down"),
        ("3C-F", "Only the top waste card plays"),
        ("8H-F", "Only a column's top card goes up"),
        ("7H-1", "Cards never come back off a foundation"),
        ("TD-F", "Foundations start with the 7"),
        ("TD-2", "It is in that column already"),
        ("8H-2", "The 10♦ takes a black 9"),
        ("4C-2", "The 10♦ takes a black 9"),
    ] {
        assert_eq!(refusal(&position, mv).to_string(), why);
    }
    let position = deal("classic-3-off", "KH | AS 5H 9C 9D ||");
    assert_eq!(refusal(&position, "5H-F").to_string(), "That foundation needs the A♥ next");
    assert_eq!(refusal(&position, "5H-1").to_string(), "The A♠ takes a red King");
}

#[test]
fn a_line_stops_before_its_first_illegal_move_and_names_it() {
    let mut position = built_up("classic");
    let error = position.play_all(&engine::parse_moves("D 7C-4 D").unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "move 2 (7C-4) is illegal: Only a whole column moves");
    assert_eq!(position, after(&built_up("classic"), "D"));
}
