//! A challenge: a deal and one player's game of it, as a link. Its answer holds both games.

mod digits;
mod packing;
mod parting;

use std::cmp::{Ordering, Reverse};

use engine::Mode;

use crate::{Aids, Cards, Game, Line, Link, LinkError, Medal, Record};
pub use parting::parting;

/// One player's finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effort {
    pub claim: Claim,
    /// Its cursor is at its end.
    pub line: Line,
}

/// All that may be shown of a game without giving a move away. Only the cards up can be checked against the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// Empty if the player gave none.
    pub name: String,
    pub cards_up: u8,
    pub seconds: u32,
    /// A typed deck earns none.
    pub medal: Option<Medal>,
    pub had_help: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub first: Effort,
    /// Of the same cards and mode.
    pub answer: Option<Effort>,
}

impl Claim {
    /// In characters.
    pub const LONGEST_NAME: usize = 20;

    pub fn is_won(&self) -> bool {
        self.cards_up == 52
    }

    pub fn time_ms(&self) -> u32 {
        self.seconds.saturating_mul(1_000)
    }

    /// Greater is better: by the cards up, and between two wins by the medal and then the time.
    pub fn compare(&self, other: &Claim) -> Ordering {
        let merit = |claim: &Claim| {
            (claim.cards_up, claim.is_won().then_some((!claim.had_help, claim.medal, Reverse(claim.seconds))))
        };
        merit(self).cmp(&merit(other))
    }
}

impl Effort {
    pub(crate) fn of_game(game: &Game) -> Effort {
        Effort::new(game.furthest_line().clone(), game.recorded_time_ms(), game.used())
    }

    pub(crate) fn of_record(record: &Record, line: Line) -> Effort {
        Effort::new(line, record.time_ms, record.used)
    }

    pub fn new(mut line: Line, time_ms: u32, used: Aids) -> Effort {
        line.drop_undone();
        let claim = Claim {
            name: String::new(),
            cards_up: line.position().cards_up(),
            seconds: time_ms / 1_000,
            medal: earns_medal(&line).then(|| used.medal()),
            had_help: used.help,
        };
        Effort { claim, line }
    }

    pub fn signed(mut self, name: &str) -> Effort {
        self.claim.name = plain_name(name);
        self
    }
}

impl Challenge {
    /// The most characters of the `challenge` parameter.
    pub const LONGEST: usize = 2_000;
    /// Of each game. A long run of turns takes few characters, so this bounds the work of reading a link.
    pub const MOST_MOVES: usize = 5_000;

    /// Checks the whole link, and replays its games. None if the link is no challenge.
    pub fn of_link(link: &Link) -> Option<Result<Challenge, LinkError>> {
        let code = link.challenge.as_ref()?;
        let read = link.whole_game().and_then(|(cards, mode)| Challenge::read(code, cards, mode));
        Some(read.ok_or(LinkError::BrokenChallenge))
    }

    pub(crate) fn read(code: &str, cards: Cards, mode: Mode) -> Option<Challenge> {
        packing::unpack(code, Line::new(cards, mode))
    }

    /// The value of the `challenge` parameter. None if a game is too long for a link.
    pub fn code(&self) -> Option<String> {
        packing::pack(self)
    }

    /// The code comes first, so that a link that is cut short is never taken for a plain deal.
    pub fn query(&self) -> Option<String> {
        let deal = Link::query_for(self.first.line.cards(), self.first.line.mode());
        Some(format!("?challenge={}&{}", self.code()?, deal.trim_start_matches('?')))
    }
}

impl Game {
    /// What there is to beat, if this game answers a challenge. It replays nothing.
    pub fn claim_to_beat(&self) -> Option<Claim> {
        packing::first_claim(self.challenge()?)
    }

    /// The game that this one answers.
    pub fn rival(&self) -> Option<Effort> {
        Challenge::read(self.challenge()?, self.line().cards().clone(), self.mode()).map(|read| read.first)
    }
}

fn earns_medal(line: &Line) -> bool {
    line.position().is_won() && line.deal().is_some()
}

/// One short line, with nothing in it that is unseen or turns the text round.
fn plain_name(name: &str) -> String {
    let is_unseen = |c: char| {
        c.is_control()
            || matches!(
                c,
                '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
            )
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fff9}'..='\u{fffb}')
            || matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{e0000}'..='\u{e007f}')
    };
    let seen = String::from_iter(name.chars().filter(|&c| c.is_whitespace() || !is_unseen(c)));
    let spaced = Vec::from_iter(seen.split_whitespace()).join(" ");
    // The joiners are part of some scripts and emoji, but only between letters.
    let is_padding = |c: char| matches!(c, ' ' | '\u{200c}' | '\u{200d}');
    String::from_iter(spaced.chars().take(Claim::LONGEST_NAME)).trim_matches(is_padding).into()
}
