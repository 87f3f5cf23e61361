//! Modes, moves and results in players' words.

use deals::Grade;
use engine::{Autoplay, Mode, Move, Position, Rules};
use game::{Aids, Day, Origin, Record, format_time};

/// Such as `Classic, Draw 3, careful auto-play`.
pub fn mode(mode: Mode) -> String {
    let rules = match mode.rules {
        Rules::Classic => "Classic",
        Rules::Relaxed => "Relaxed",
    };
    let autoplay = match mode.canonical().autoplay {
        Autoplay::Safe => "careful auto-play",
        Autoplay::Eager => "full auto-play",
        Autoplay::Off => "no auto-play",
    };
    format!("{rules}, Draw {}, {autoplay}", mode.draw)
}

pub fn origin(origin: Origin) -> String {
    match origin {
        Origin::Shuffle => "Any shuffle".into(),
        Origin::Winnable(grade) => self::grade(grade).into(),
        Origin::Daily(day) => format!("Daily, {}", day.in_words()),
        Origin::Link => "By number".into(),
    }
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "Easy",
        Grade::Medium => "Medium",
        Grade::Hard => "Hard",
    }
}

/// A move as part of a sentence.
pub fn describe_move(mv: Move) -> String {
    match mv {
        Move::Turn => "turning the stock".into(),
        Move::Up(card) => format!("{} up", card.label()),
        Move::Build(card, column) => format!("{} to column {column}", card.label()),
    }
}

/// What the old casino paid at $5 a card, for a deck that cost $50.
pub fn casino(position: &Position) -> String {
    let paid = i32::from(position.score());
    let outcome = match paid - 50 {
        0 => "just breaking even".into(),
        profit @ 1.. => format!("${profit} ahead"),
        loss => format!("${} down", -loss),
    };
    format!("At $5 a card, the old casino would have paid ${paid} for your $50 deck: {outcome}.")
}

/// Such as `with help and Undo`.
pub fn aids(used: Aids) -> String {
    let names = [(used.help, "help"), (used.undo, "Undo"), (used.restart, "Restart")];
    match names.iter().filter(|(used, _)| *used).map(|(_, name)| *name).collect::<Vec<_>>().split_last() {
        None => "without help".into(),
        Some((only, [])) => format!("with {only}"),
        Some((last, others)) => format!("with {} and {last}", others.join(", ")),
    }
}

/// A daily deal's win, to copy and share.
pub fn shared_result(day: Day, win: &Record, link: &str) -> String {
    let (time, moves, aids) = (format_time(win.time_ms), win.moves, aids(win.used));
    let attempt = if win.practice { ", on a later try" } else { "" };
    format!(
        "Canfield daily deal, {}\n{}\nWon in {time} and {moves} moves, {aids}{attempt}\n{link}",
        day.in_words(),
        mode(win.mode)
    )
}
