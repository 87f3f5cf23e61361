//! Decks as they lie on a real table, and as people write them down.

use engine::{Card, Deal, DealtPile, Deck, DeckError, DeckLayout, Mode, Position, RuleSet, Rules};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{any_deal, seeded};

const PILES: &str = include_str!("../../../../data/decks/deal-1.txt");
const JSON: &str = include_str!("../../../../data/decks/deal-1.json");
const WRITTEN_JSON: &str = include_str!("../../../../data/decks/deal-1-written.json");

/// One game of each layout.
const GAMES: [Rules; 3] = [Rules::Classic, Rules::Storehouse, Rules::Chameleon];

fn refusal(text: &str) -> String {
    Deck::read(text, &RuleSet::CLASSIC).expect_err(text).to_string()
}

#[track_caller]
fn assert_is_first_deal(text: &str, rules: Rules) {
    let dealt = |deck: &Deck| Position::with_rule_set(deck, Mode::default(), rules.rule_set());
    let deck = Deck::read(text, rules.rule_set()).unwrap_or_else(|error| panic!("{rules}: {error}\n{text}"));
    assert!(dealt(&deck) == dealt(&Deal::FIRST.deck()), "{rules} misreads\n{text}");
}

fn piles_in(rules: Rules, spell: impl Fn(Card) -> String) -> [String; 4] {
    let layout = DeckLayout::of(&Deal::FIRST.deck(), rules.rule_set());
    DealtPile::ALL
        .map(|pile| layout.pile(pile).iter().flatten().map(|&card| spell(card)).collect::<Vec<_>>().join(" "))
}

fn list(spell: impl Fn(Card) -> String) -> Vec<String> {
    Deal::FIRST.deck().cards().map(spell).into()
}

/// Fills `{r}` and `{s}` in from the Ace to the King, and from clubs to spades.
fn spelling(pattern: &'static str, ranks: &'static str, suits: &'static str) -> impl Fn(Card) -> String {
    let nth = |words: &'static str, index| words.split(' ').nth(index).unwrap();
    move |card| {
        pattern
            .replace("{r}", nth(ranks, card.rank().index()))
            .replace("{s}", nth(suits, card.suit().index()))
    }
}

const RANKS: &str = "A 2 3 4 5 6 7 8 9 10 J Q K";
const SYMBOLS: &str = "♣ ♦ ♥ ♠";

/// As a list, as labelled piles and as bare piles, in each layout.
fn assert_reads(spell: impl Fn(Card) -> String) {
    for rules in GAMES {
        let [foundation, reserve, columns, stock] = piles_in(rules, &spell);
        assert_is_first_deal(&list(&spell).join(" "), rules);
        assert_is_first_deal(&format!("{foundation}\n{reserve}\n{columns}\n{stock}"), rules);
        let labelled =
            format!("foundation: {foundation}\nreserve: {reserve}\ncolumns: {columns}\nstock: {stock}");
        assert_is_first_deal(&labelled, rules);
    }
}

#[test]
fn a_card_may_have_its_rank_or_its_suit_first_together_or_apart() {
    for pattern in ["{r}{s}", "{s}{r}", "{r} {s}", "{s} {r}", "{r}-{s}", "[{r}{s}]"] {
        for suits in [SYMBOLS, "C D H S", "♧ ♢ ♡ ♤", "♣\u{fe0f} ♦\u{fe0f} ❤\u{fe0f} ♠\u{fe0f}"]
        {
            assert_reads(spelling(pattern, RANKS, suits));
            assert_reads(spelling(pattern, "1 2 3 4 5 6 7 8 9 10 11 12 13", suits));
        }
    }
}

#[test]
fn cards_may_be_full_width_pictures_or_run_together() {
    assert_reads(spelling("{r}{s}", "Ａ ２ ３ ４ ５ ６ ７ ８ ９ １０ Ｊ Ｑ Ｋ", "Ｃ Ｄ Ｈ Ｓ"));
    let picture = |card: Card| {
        let row = ["🃑🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃝🃞", "🃁🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃍🃎", "🂱🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂽🂾", "🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮"];
        row[card.suit().index()].chars().nth(card.rank().index()).unwrap().to_string()
    };
    assert_reads(picture);
    for cards in
        [list(picture), list(Card::label), list(spelling("{s}{r}", RANKS, SYMBOLS)), list(|c| c.to_string())]
    {
        assert_is_first_deal(&cards.concat(), Rules::Classic);
    }
}

#[test]
fn the_letters_of_every_language_are_read() {
    for (ranks, suits) in [
        ("A 2 3 4 5 6 7 8 9 10 B D K", "T K H P"),
        ("1 2 3 4 5 6 7 8 9 10 V D R", "T K C P"),
        ("A 2 3 4 5 6 7 8 9 10 J Q R", "T D C P"),
        ("A 2 3 4 5 6 7 8 9 10 J R K", "T D C P"),
        ("A 2 3 4 5 6 7 8 9 10 F D R", "F Q C P"),
        ("A 2 3 4 5 6 7 8 9 10 V D R", "P O C E"),
        ("A 2 3 4 5 6 7 8 9 10 W D K", "C D H S"),
        ("Т 2 3 4 5 6 7 8 9 10 В Д К", "т б ч п"),
        ("T 2 3 4 5 6 7 8 9 10 B Д K", "т б ч п"),
    ] {
        for suits in [suits, SYMBOLS, "C D H S"] {
            assert_reads(spelling("{r}{s}", ranks, suits));
        }
        assert_reads(spelling("{s} {r}", ranks, SYMBOLS));
    }
}

#[test]
fn cards_may_be_named_in_full() {
    assert_reads(Card::name);
    assert_reads(spelling("{s}-{r}", "As 2 3 4 5 6 7 8 9 10 Bube Dame König", "Kreuz Karo Herz Pik"));
    assert_reads(spelling(
        "{r} de {s}",
        "as 2 3 4 5 6 7 8 9 10 valet dame roi",
        "tre\u{300}fle carreau cœur pique",
    ));
    assert_reads(spelling(
        "{s}の{r}、",
        "エース 2 3 4 5 6 7 8 9 10 J クイーン K",
        "クラブ ダイヤ ﾊｰﾄ スペード",
    ));
}

#[test]
fn a_list_may_have_any_separators_bullets_numbering_and_title() {
    let cards = list(Card::label);
    let numbered = |pattern: &str, cards: &[String]| -> String {
        let item =
            |(card, number): (&String, usize)| pattern.replace('#', &number.to_string()).replace('@', card);
        cards.iter().zip(1..).map(item).collect()
    };
    let mut texts: Vec<String> =
        ["@;", "@、", "@ | ", "@\r", "@\n\n", "- @\n", "• @\r\n", "#. @\n", "#) @ ", "#: @\n", "#\t@\n"]
            .map(|pattern| numbered(pattern, &cards))
            .into();
    texts.push(format!("No,Suit,Rank\n{}", numbered("#,@\n", &list(spelling("{s},{r}", RANKS, SYMBOLS)))));
    texts.extend(
        [2, 3, 4, 7, 13, 14].map(|width| cards.chunks(width).map(|row| row.join(" ") + "\n").collect()),
    );
    for frame in
        ["My deck as dealt, 10 May\n@\nCan you win it?", "```text\n@\n```", "Deal 1: @.", "Колода:\n@", "[@]"]
    {
        texts.push(frame.replace('@', &cards.join(", ")));
    }
    for text in texts {
        GAMES.into_iter().for_each(|rules| assert_is_first_deal(&text, rules));
    }
}

#[test]
fn piles_may_be_labelled_in_many_ways_or_not_at_all() {
    for form in [
        "<f>\n<r>\n<c>\n<s>",
        "<s>\r\n\r\n<c>\r\n\r\n<r>\r\n\r\n<f>\r\n",
        "<f>; <r>; <c>; <s>",
        "<f>, <r>, <c>, <s>",
        "Sunday's deal\n1. <f>\n2. <r>\n3. <c>\n4. <s>",
        "\u{feff}STOCK: <s>\nColumns : <c>\nFoundations:<f>\nreserve：<r>",
        "foundation: <f> reserve: <r> columns: <c> stock: <s>",
        "Pile, card\nbase (1 card) <f>\nreserve (13): <r>\ntableau piles = <c>\ntalon (34 cards): <s>\nwaste:",
        "# A deal\n```\n- **Foundation:** <f>\n- **Reserve:** <r>\n- **Tableau:** <c>\n- **Stock:** <s>\n```",
        "| Pile | Cards |\n|---|---|\n| foundation | <f> |\n| reserve | <r> |\n| columns | <c> |\n| stock | <s> |",
        "## Zielstapel\n<f>\n## Reserve\n<r>\n## Spalten\n<c>\n## Talon\n<s>",
        "組札：<f>\n予備札（13枚）：<r>\n場札：<c>\n山札：<s>",
        "Дом: <f>\nРезерв: <r>\nСтолбцы: <c>\nКолода: <s>",
    ] {
        for rules in GAMES {
            let [f, r, c, s] = piles_in(rules, Card::label);
            assert_is_first_deal(
                &form.replace("<f>", &f).replace("<r>", &r).replace("<c>", &c).replace("<s>", &s),
                rules,
            );
        }
    }
}

#[test]
fn a_pile_may_run_over_several_lines() {
    let [f, r, c, s] = piles_in(Rules::Classic, |card| card.to_string());
    for text in [
        format!("{f}\n{r}\n{c}\n{}", s.replace(" TH", "\nTH")),
        format!("{f}\n{c}\n{r}\n{}", s.replace(" TH", "\nTH")),
        format!("{f}\n{r}\n{}\n{s}", c.replace(' ', "\n")),
        [&f, &r, &c, &s].map(|pile| pile.replace(' ', "\n")).join("\n\n"),
        PILES.replace(" TH", "\n\tth"),
        PILES.replace("columns: KS 2S 3H KH", "column 4: KH\ncolumn 3: 3H\ncolumn 2: 2S\ncolumn 1: KS"),
    ] {
        assert_is_first_deal(&text, Rules::Classic);
    }
}

#[test]
fn the_twos_of_storehouse_go_without_saying() {
    let [_, r, c, s] = piles_in(Rules::Storehouse, Card::label);
    let listed: Vec<String> = list(Card::label).into_iter().filter(|card| !card.starts_with('2')).collect();
    for text in
        [format!("{r}\n{c}\n{s}"), format!("reserve: {r}\ncolumns: {c}\nstock: {s}"), listed.join(" ")]
    {
        assert_is_first_deal(&text, Rules::Storehouse);
    }
    assert_eq!(Deck::read(&Deal::FIRST.deck().to_string(), &RuleSet::STOREHOUSE), Ok(Deal::FIRST.deck()));
}

#[test]
fn solvitaires_files_are_read_in_the_shape_that_it_reads_and_the_one_that_it_writes() {
    for json in [JSON, WRITTEN_JSON] {
        assert_is_first_deal(json, Rules::Classic);
        assert_is_first_deal(&format!("\u{feff}A deal\r\n```json\r\n{json}```"), Rules::Classic);
    }
}

#[test]
fn a_link_gives_its_deck_unless_its_game_is_laid_out_otherwise() {
    let link =
        |between: &str| format!("https://example.org/?deck={}", list(|card| card.to_string()).join(between));
    for text in [link(","), link("%2C"), link("+"), format!("Try ({}&rules=relaxed&moves=QC-4).", link(","))]
    {
        assert_is_first_deal(&text, Rules::Classic);
    }
    let chameleon = link(",") + "&amp;rules=chameleon";
    assert_is_first_deal(&chameleon, Rules::Chameleon);
    assert_eq!(Deck::read(&chameleon, &RuleSet::CLASSIC), Err(DeckError::OtherGame(Rules::Chameleon)));
}

#[test]
fn a_deck_with_two_readings_is_not_guessed() {
    let spanish = list(spelling("{r}{s}", "A 2 3 4 5 6 7 8 9 10 J R R", SYMBOLS)).join(" ");
    assert!(refusal(&spanish).starts_with("\"R♦\" appears twice, and either could be KD or QD"));
    assert_eq!(DeckLayout::read(&spanish, &RuleSet::CLASSIC).layout.places.iter().flatten().count(), 44);
    assert!(refusal(&PILES.replace('A', "T")).contains("either could be TD or AD"));
    assert_eq!(refusal(&PILES.replace("AD", "TD")), "TD appears twice in the deck, and AD is missing");
}

#[test]
fn a_fault_is_named() {
    let bare = piles_in(Rules::Classic, |card| card.to_string()).join("\n");
    for (text, cause) in [
        (PILES.replace(" 7C", ""), "7C is missing"),
        (PILES.replace("7C", "7S"), "7S appears twice in the deck, and 7C is missing"),
        (PILES.replace("7C", "7X"), "line 2: \"7X\" is not a card"),
        (PILES.replace("7C", "7P"), "\"7P\" is not a card"),
        (PILES.replace("7C", "7"), "\"7\" is not a card"),
        (list(|card| card.to_string()).join("\n").replace("7C", "7X"), "line 7: \"7X\""),
        (list(|card| format!("{card} perhaps")).join("\n"), "line 1: \"perhaps\""),
        (PILES.replace("stock", "heap"), "\"heap\" is not a pile"),
        (PILES.replace("stock", "stock (top last)"), "\"stock (top last)\" is not a pile"),
        (PILES.replace(':', " (reversed):"), "\"foundation (reversed)\" is not a pile"),
        (PILES.replace("stock:", ""), "the stock is missing"),
        (PILES.replace("stock", "reserve"), "two lines for the reserve"),
        (PILES.replace(" QC\ncolumns:", "\ncolumns: QC"), "reserve must be 13 under these rules, and is 12"),
        (bare.replace(" QC\n", "\nQC "), "reserve must be 13"),
        (piles_in(Rules::Chameleon, Card::label).join("\n"), "reserve must be 13"),
        (JSON.replace("\"7C\", ", ""), "7C is missing"),
        (JSON.replace("\"7C\"", "7"), "\"7\" is not a card"),
        (JSON.replace("reserve", "cells"), "the reserve is missing"),
        (JSON.replace("tableau piles", "columns"), "it has no \"tableau piles\""),
        (JSON[..100].into(), "cut short or damaged at line 3"),
        ("Hello there".into(), "no cards"),
        ("x ".repeat(10_001), "10000 characters"),
        (":".repeat(2 << 20), "longer than the limit"),
    ] {
        assert!(refusal(&text).contains(cause), "{cause}: {}", refusal(&text));
    }
}

#[test]
fn what_was_understood_keeps_its_place_round_a_fault() {
    let mut expected = DeckLayout::of(&Deal::FIRST.deck(), &RuleSet::CLASSIC);
    expected.places[6] = None;
    for text in [PILES.into(), JSON.into(), Deal::FIRST.deck().to_string()] {
        for slip in ["7X", "?", "JD"] {
            let reading = DeckLayout::read(&text.replace("7C", slip), &RuleSet::CLASSIC);
            assert_eq!((&reading.layout, reading.problem.is_some()), (&expected, true), "{slip} in {text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_layout_with_gaps_is_read_back_as_it_prints(deal in any_deal(), rules in select(&GAMES[..]), gaps: u64) {
        let mut layout = DeckLayout::of(&deal.deck(), rules.rule_set());
        (4..52).filter(|index| gaps >> index & 1 == 1).for_each(|index| layout.places[index] = None);
        prop_assert_eq!(DeckLayout::read(&layout.to_string(), rules.rule_set()).layout, layout);
    }

    #[test]
    fn a_slip_in_the_piles_never_gives_another_deck(
        text in select(vec![PILES, JSON, WRITTEN_JSON]),
        place: Index,
        lost in 0..4usize,
        added in "(?s).{0,2}|[-:,.?\n 0-9ADRT♥]{0,3}",
    ) {
        let at = place.index(text.len() + 1);
        let text = [&text[..at], &added, text.get(at + lost..).unwrap_or("")].concat();
        match Deck::read(&text, &RuleSet::CLASSIC) {
            Ok(deck) => prop_assert_eq!(deck, Deal::FIRST.deck()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
