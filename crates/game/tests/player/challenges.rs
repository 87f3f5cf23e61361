//! A challenge's link: what it carries, and what is refused.

use std::cmp::Ordering;

use engine::{Deal, Draw, Mode, Move, parse_moves};
use game::{Aids, Cards, Challenge, Claim, Effort, Line, Link, LinkError, Medal, parting};

use crate::support::{WIN, choice};

/// Links live on in chats, so every later release must read this one.
const ANNS_WIN: &str =
    "?challenge=A10maAGRH3Vq752aKqkvMgi1wykDGLZ0lxj0V15c9e7bc&deal=4&rules=classic&draw=3&autoplay=safe";

fn line(deal: u32, moves: &str) -> Line {
    Line::replay(Cards::Deal(choice(deal).deal), Mode::default(), &parse_moves(moves).unwrap()).unwrap()
}

fn anns_win() -> Challenge {
    Challenge { first: Effort::new(line(4, WIN), 192_500, Aids::default()).signed("Ann"), answer: None }
}

fn read(query: &str) -> Result<Option<Challenge>, LinkError> {
    Link::read(query)?.as_ref().and_then(Challenge::of_link).transpose()
}

fn wandering(cards: Cards, mode: Mode, moves: usize) -> Effort {
    let mut line = Line::new(cards, mode);
    for turn in 0..moves {
        let legal = line.position().legal_moves();
        let Some(&mv) = legal.get(turn * 7 % legal.len().max(1)) else { break };
        line.play(mv).unwrap();
    }
    Effort::new(line, u32::MAX, Aids { help: true, ..Aids::default() })
}

#[test]
fn a_link_keeps_its_meaning() {
    assert_eq!(anns_win().query().unwrap(), ANNS_WIN);
    let Claim { name, seconds, medal, .. } = read(ANNS_WIN).unwrap().unwrap().first.claim;
    assert_eq!((name.as_str(), seconds, medal), ("Ann", 192, Some(Medal::Gold)));
}

#[test]
fn a_challenge_and_its_answer_come_back_whole_in_every_mode_and_from_a_deck() {
    for (mode, number) in Mode::all().zip(1..) {
        let deal = Deal::new(number).unwrap();
        let cards = if number % 3 == 0 { Cards::Deck(deal.deck()) } else { Cards::Deal(deal) };
        let first = wandering(cards.clone(), mode, 150).signed("Zoë 🂡");
        let sent = Challenge { first, answer: Some(wandering(cards, mode, number as usize)) };
        assert_eq!(read(&sent.query().unwrap()), Ok(Some(sent)), "{mode}");
    }
}

#[test]
fn an_answer_with_two_wins_and_the_longest_names_fits_a_chat_message() {
    let win = anns_win().first.signed(&"𠮷".repeat(99));
    let query = Challenge { first: win.clone(), answer: Some(win) }.query().unwrap();
    assert!("https://example.org/games/canfield/".len() + query.len() < 400, "{query}");
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    for length in "?challenge".len()..ANNS_WIN.len() {
        assert_eq!(read(&ANNS_WIN[..length]), Err(LinkError::BrokenChallenge), "{length}");
    }
}

#[test]
fn a_link_with_any_character_or_part_of_its_mode_changed_is_refused() {
    let changed = ("?challenge=".len()..ANNS_WIN.len()).map(|at| {
        let other = if &ANNS_WIN[at..=at] == "1" { "2" } else { "1" };
        format!("{}{other}{}", &ANNS_WIN[..at], &ANNS_WIN[at + 1..])
    });
    let others = [("classic", "relaxed"), ("safe", "eager"), ("&rules", "&moves=D&rules"), ("=A", "=é")];
    for query in changed.chain(others.map(|(old, new)| ANNS_WIN.replace(old, new))) {
        assert_eq!(read(&query), Err(LinkError::BrokenChallenge), "{query}");
    }
}

#[test]
fn what_a_chat_adds_to_a_link_does_no_harm() {
    let added = [".", "!)", "%22", "。", "%E3%80%8D", "_", "&fbclid=x"].map(|end| format!("{ANNS_WIN}{end}"));
    for query in added.into_iter().chain([ANNS_WIN.replace('&', "&amp;")]) {
        assert_eq!(read(&query), Ok(Some(anns_win())), "{query}");
    }
    let pasted = Link::typed(&format!("Your turn?\n(https://example.org/{ANNS_WIN}).")).unwrap();
    assert_eq!(Challenge::of_link(&pasted), Some(Ok(anns_win())));
}

#[test]
fn a_claim_that_its_moves_contradict_is_refused_whatever_its_checksum() {
    let lost = Effort::new(line(4, "9D-1"), 1_000, Aids::default());
    let win = anns_win().first;
    let forged = [
        Effort { claim: win.claim.clone(), ..lost.clone() },
        Effort { claim: Claim { medal: Some(Medal::Gold), ..lost.claim.clone() }, ..lost },
        Effort { claim: Claim { had_help: true, ..win.claim.clone() }, ..win.clone() },
        Effort { claim: Claim { name: "x".repeat(21), ..win.claim.clone() }, ..win },
    ];
    for first in forged {
        assert_eq!(
            read(&Challenge { first, answer: None }.query().unwrap()),
            Err(LinkError::BrokenChallenge)
        );
    }
}

#[test]
fn a_game_or_a_link_beyond_the_limit_is_refused() {
    let turning = |turns| {
        Challenge { first: Effort::new(line(4, &"D ".repeat(turns)), 0, Aids::default()), answer: None }
            .query()
    };
    assert!(read(&turning(Challenge::MOST_MOVES).unwrap()).is_ok());
    assert_eq!(turning(Challenge::MOST_MOVES + 1), None);
    let padded = ANNS_WIN.replace("=A", &format!("=A{}", "z".repeat(100_000)));
    assert_eq!(read(&padded), Err(LinkError::BrokenChallenge));
}

#[test]
fn a_name_is_one_short_line_with_nothing_unseen_even_in_a_forged_link() {
    let names = [
        ("  Ann\n\tLee ", "Ann Lee"),
        ("\u{202e}nnA\u{2066}\0", "nnA"),
        ("<b>&\"Ann\"</b>", "<b>&\"Ann\"</b>"),
        ("\u{200d} \u{3164}", ""),
    ];
    for (given, plain) in names {
        let mut forged = anns_win();
        forged.first.claim.name = given.into();
        assert_eq!(read(&forged.query().unwrap()).unwrap().unwrap().first.claim.name, plain);
        assert_eq!(forged.first.signed(given).claim.name, plain);
    }
}

#[test]
fn more_cards_come_first_then_the_medal_then_the_time() {
    let win = |seconds: u32, second_look, help| {
        Effort::new(line(4, WIN), seconds * 1_000, Aids { second_look, help, ..Aids::default() }).claim
    };
    let loss = |moves, ms| Effort::new(line(4, moves), ms, Aids::default()).claim;
    let rising = [
        loss("D", 1),
        loss("9D-1 5C-2 8C-1 D 4H-2 D D AS-F", 9_000),
        win(1, false, true),
        win(50, true, false),
        win(99, false, false),
        win(98, false, false),
    ];
    assert!(rising.is_sorted_by(|worse, better| worse.compare(better) == Ordering::Less));
    assert_eq!(loss("D", 1_000).compare(&loss("D D", 9_000)), Ordering::Equal);
}

#[test]
fn games_part_at_their_first_different_play_and_not_at_an_idle_turn() {
    let part = |one, other| parting([&line(4, one), &line(4, other)]);
    assert_eq!(part("9D-1 5C-2", "D D 9D-1 D 5C-2 D"), None);
    assert_eq!(part("9D-1 5C-2", "D D 5C-2"), Some([0, 2]));
    assert_eq!(part("9D-1 D D", "9D-1 D 5C-2"), Some([3, 2]));
}

#[test]
fn a_turn_that_sends_a_card_up_is_not_idle() {
    let mode = Mode { draw: Draw::One, ..Mode::default() };
    let mut turning = Line::new(Cards::Deal(Deal::FIRST), mode);
    let (unplayed, dealt) = (turning.clone(), turning.position().cards_up());
    while turning.position().cards_up() == dealt {
        turning.play(Move::Turn).unwrap();
    }
    assert_eq!(parting([&unplayed, &turning]), Some([0, turning.cursor() - 1]));
}
