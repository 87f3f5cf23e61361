//! Wording that several views share.

use deals::Grade;
use engine::{Autoplay, Deal, DeckError, Draw, IllegalLine, ParseError, Rules, WrongDraw};
use game::{Aids, Link, LinkError, Origin};
use words::{Text, say};

use crate::input::explain;

/// Dollars, with their sign.
pub fn balance(dollars: i64) -> Text {
    say::balance(dollars.unsigned_abs() as usize, sign(dollars))
}

pub fn sign(dollars: i64) -> &'static str {
    match dollars {
        ..0 => "down",
        0 => "even",
        1.. => "ahead",
    }
}

pub fn grade(grade: Grade) -> Text {
    say::grade_name(grade.id())
}

pub fn origin(origin: Origin) -> Text {
    match origin {
        Origin::Shuffle => say::origin_shuffle(),
        Origin::Winnable(of_deal) => grade(of_deal),
        Origin::Daily(day) => say::origin_daily(day.date()),
        Origin::Link => say::origin_link(),
        Origin::Custom => say::origin_custom(),
    }
}

pub fn aids(used: Aids) -> Vec<Text> {
    let aids =
        [(used.help, say::aid_help()), (used.undo, say::aid_undo()), (used.restart, say::aid_restart())];
    aids.into_iter().filter_map(|(was_used, name)| was_used.then_some(name)).collect()
}

/// What is wrong with a link, or with what was typed for a deal.
pub fn link_error(error: &LinkError) -> Text {
    match error {
        LinkError::Value(error) => parse_error(error),
        LinkError::Deck(error) => deck_error(error),
        &LinkError::Draw(WrongDraw { rules, draw }) => {
            say::link_wrong_draw(draw.cards(), say::rules_name(rules.id()))
        }
        LinkError::TooLong => say::link_too_long(Link::LONGEST_VALUE),
        LinkError::BrokenChallenge => say::link_broken_challenge(),
        LinkError::DealAndDeck => say::link_deal_and_deck(),
        LinkError::MovesWithoutCards => say::link_only_moves(),
        LinkError::PuzzleAndGame => say::link_puzzle_and_game(),
        LinkError::NoSuchPuzzle(given) => say::link_no_such_puzzle(given.as_str()),
        &LinkError::Illegal(IllegalLine { number, mv, why }, rules) => {
            say::illegal_move(explain(why, rules.rule_set(), true), &mv.to_string(), number)
        }
    }
}

pub fn deck_error(error: &DeckError) -> Text {
    match error {
        DeckError::Cards(error) => parse_error(error),
        DeckError::NoCards => say::no_cards(),
        DeckError::UnknownWord { word, line } => say::in_line(say::not_a_card(word.as_str()), *line),
        &DeckError::Doubled { card, missing } => say::card_doubled_for(card, missing),
        DeckError::TwoReadings { word, cards } => {
            say::card_has_two_readings(cards[0], word.as_str(), cards[1])
        }
        DeckError::UnknownPile(given) => say::pile_unknown(given.as_str()),
        DeckError::MissingPile(pile) => say::pile_missing(pile.id()),
        DeckError::RepeatedPile(pile) => say::pile_repeated(pile.id()),
        &DeckError::PileSize { pile, count, expected } => say::pile_size(count, pile.id(), expected),
        &DeckError::Starters(rank) => say::pile_starters(rank),
        DeckError::OtherGame(rules) => say::deck_of_other_game(say::rules_name(rules.id())),
        DeckError::Json(_) => say::not_solvitaire(),
        DeckError::TooLong => say::link_too_long(DeckError::MOST_CHARACTERS),
    }
}

fn parse_error(error: &ParseError) -> Text {
    match error {
        ParseError::Card(given) => say::not_a_card(given.as_str()),
        ParseError::Move(given) => say::not_a_move(given.as_str(), 1),
        ParseError::InLine { number, cause } => match &**cause {
            ParseError::Move(given) => say::not_a_move(given.as_str(), *number),
            cause => parse_error(cause),
        },
        &ParseError::RepeatedCard(card) => say::card_doubled(card),
        &ParseError::ShortDeck { count, missing } => say::card_missing(missing, count),
        ParseError::Deal(given) => say::not_a_deal(Deal::LAST, given.as_str()),
        ParseError::Choice { name, given, .. } => {
            let choices: Vec<&str> = match *name {
                "rules" => Rules::ALL.iter().map(|rules| rules.id()).collect(),
                "draw" => Draw::ALL.iter().map(|draw| draw.id()).collect(),
                _ => Autoplay::ALL.iter().map(|autoplay| autoplay.id()).collect(),
            };
            say::not_a_choice(choices.into_iter().map(say::verbatim).collect(), given.as_str(), name)
        }
        ParseError::TooLong => say::text_too_long(),
    }
}
