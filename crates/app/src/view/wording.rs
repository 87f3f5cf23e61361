//! Wording that several views share.

use deals::Grade;
use engine::{Autoplay, Deal, Draw, ParseError, Rules};
use game::{Aids, Origin};
use words::{Text, say};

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
pub fn parse_error(error: &ParseError) -> Text {
    match error {
        ParseError::Deal(given) => say::not_a_deal(Deal::LAST, given.as_str()),
        ParseError::Choice { name, given, .. } => {
            let choices: Vec<&str> = match *name {
                "rules" => Rules::ALL.iter().map(|rules| rules.id()).collect(),
                "draw" => Draw::ALL.iter().map(|draw| draw.id()).collect(),
                _ => Autoplay::ALL.iter().map(|autoplay| autoplay.id()).collect(),
            };
            say::not_a_choice(choices.into_iter().map(say::verbatim).collect(), given.as_str(), name)
        }
        _ => say::not_understood(),
    }
}
