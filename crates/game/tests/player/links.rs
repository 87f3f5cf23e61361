//! Links to deals.

use engine::{Deal, Draw, Excerpt, MAX_TEXT_BYTES, Mode, ParseError, Rules};
use game::Link;
use game::{Cards, Line, LinkError};

use crate::support::at_deal_4;

fn link(query: &str) -> Link {
    Link::read(query).unwrap().unwrap()
}

#[test]
fn a_copied_link_opens_the_same_game_for_anyone() {
    assert_eq!(Link::query(Deal::FIRST, Mode::default()), "?deal=1&rules=classic&draw=3&autoplay=safe");
    for (mode, own) in Mode::all().flat_map(|mode| Mode::all().map(move |own| (mode, own))) {
        let link = link(&Link::query(Deal::LAST, mode));
        assert_eq!((link.deal, link.mode(own)), (Some(Deal::LAST), mode));
    }
}

#[test]
fn what_a_link_leaves_out_is_the_players_own_choice() {
    let own = Mode { rules: Rules::Relaxed, ..Mode::default() };
    assert_eq!(link("?deal=7").mode(own), own);
    assert_eq!(link("?draw=1").mode(own), Mode { draw: Draw::One, ..own });
}

#[test]
fn unknown_parameters_are_ignored() {
    assert_eq!(Link::read("?from=mail"), Ok(None));
    assert_eq!(link("?from=mail&deal=7"), link("?deal=7"));
}

#[test]
fn a_bad_value_is_named() {
    let complaint = |query| Link::read(query).unwrap_err().to_string();
    assert_eq!(complaint("?deal=0"), "\"0\" is not a deal number: deals run from 1 to 2147483647");
    assert_eq!(
        complaint("?deal=7&rules=<b>"),
        "\"<b>\" is not a choice for rules: use classic, relaxed, superior, storehouse, rainbow, chameleon or casino"
    );
}

#[test]
fn a_link_leads_to_the_game_in_progress_only_with_its_deal_and_mode() {
    let (_, player) = at_deal_4();
    let leads_here = |query| link(query).leads_to(player.game(), Mode::default());
    let queries = ["?deal=4", "?deal=4&draw=3", "?deal=5", "?deal=4&draw=1", "?autoplay=off"];
    assert_eq!(queries.map(leads_here), [true, true, false, false, false]);
}

#[test]
fn a_deal_number_is_understood_as_people_type_it() {
    let typed = [
        "12345",
        " 12345\n",
        "１２３４５",
        "١٢٣٤٥",
        "12.345",
        "12,345",
        "12 345",
        "#12345",
        "Deal 12345",
        "deal #12,345.",
        "Deal: 12345",
        "No.12345",
        "№ 12345",
        "Раздача 12345",
        "第12345局",
        "12345番",
    ];
    for text in typed {
        assert_eq!(Link::typed(text), Ok(link("?deal=12345")), "{text}");
    }
}

#[test]
fn a_pasted_link_or_shared_result_gives_its_deal_and_mode() {
    let query = "?deal=2000000041&rules=relaxed&draw=1&autoplay=off";
    for text in [
        query.to_string(),
        format!("https://example.org/canfield/{query}#top"),
        format!("(see <example.org/{query}>)."),
        format!("example.org/{}", query.replace('&', "&amp;")),
        format!(
            "Canfield, 10 February 2026: won in 3:21 and 91 moves. Can you?\r\nhttps://example.org/{query}"
        ),
    ] {
        assert_eq!(Link::typed(&text), Ok(link(query)), "{text}");
    }
}

#[test]
fn what_is_not_one_whole_number_is_refused_and_quoted() {
    let typed = [
        "",
        "-5",
        "Deal -5",
        "12.5",
        ".5",
        "Deal .5",
        "nine",
        "0",
        "2147483648",
        "5k",
        "5 million",
        "l23",
        "1e5",
        "12 or 13",
        "example.org/?draw=1",
    ];
    for text in typed {
        assert_eq!(Link::typed(text), Err(ParseError::Deal(Excerpt::of(text)).into()));
    }
    assert_eq!(Link::typed(&"1".repeat(MAX_TEXT_BYTES + 1)), Err(LinkError::TooLong));
}

#[test]
fn a_link_carries_a_deck_and_a_position() {
    let moves = engine::parse_moves("QC-4 2S-3 D").unwrap();
    for cards in [Cards::Deal(Deal::FIRST), Cards::Deck(Deal::FIRST.deck())] {
        let line = Line::replay(cards, Mode { draw: Draw::One, ..Mode::default() }, &moves).unwrap();
        let link = Link::read(&Link::query_for_position(&line).unwrap()).unwrap().unwrap();
        assert_eq!(link.custom_line(Mode::default()), Ok(Some(line)));
    }
    assert_eq!(Link::read("deal=1&moves=").unwrap().unwrap().custom_line(Mode::default()), Ok(None));
}

#[test]
fn a_link_to_no_position_is_refused_with_its_cause() {
    let deck = Deal::FIRST.deck().to_string();
    assert_eq!(Link::read(&format!("deal=1&deck={deck}")), Err(LinkError::DealAndDeck));
    assert_eq!(Link::read("moves=D"), Err(LinkError::MovesWithoutCards));
    assert_eq!(Link::read(&format!("deal=1&moves={}", "D,".repeat(3_001))), Err(LinkError::TooLong));
    let illegal = Link::read("deal=1&moves=D,2D-F").unwrap().unwrap().custom_line(Mode::default());
    assert!(matches!(illegal, Err(LinkError::Illegal(line, _)) if line.number == 2));
}
