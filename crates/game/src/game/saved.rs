//! A game as it is stored and exported: no position, only what reaches it. Every field added since version 1
//! is optional, so one reader serves every version.

use engine::{Deal, Deck, Mode, parse_moves};
use serde::{Deserialize, Serialize, Serializer};
use serde_with::skip_serializing_none;

use super::{Attempt, Game, Standing};
use crate::{Aids, Cards, GameId, Line, Origin, Record};

/// The cursor before and after each gesture of several moves.
type Gestures = Vec<(usize, usize)>;

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    id: GameId,
    deal: Option<Deal>,
    deck: Option<Deck>,
    mode: Mode,
    origin: Origin,
    practice: bool,
    #[serialize_always]
    started: Option<u64>,
    utc_offset: Option<i16>,
    standing: Standing,
    time_ms: u32,
    used: Aids,
    moves: String,
    cursor: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gestures: Gestures,
    /// Left out while it is the length of `moves`.
    moves_made: Option<u32>,
    moves_given: Option<u32>,
    /// Left out while it is the same as the use of help.
    answered: Option<bool>,
    unaided: Option<SavedAttempt>,
    /// Left out until the player goes back.
    stock_seen: Option<u8>,
    before_restart: Option<SavedAttempt>,
    furthest: Option<SavedAttempt>,
    chosen_mode: Option<Mode>,
    played_before: Option<bool>,
    rating: Option<u16>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    losing_lines: Vec<String>,
    challenge: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedAttempt {
    moves: String,
    cursor: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gestures: Gestures,
    time_ms: u32,
    follows_restart: bool,
}

impl SavedAttempt {
    fn of(&Attempt { ref line, time_ms, follows_restart }: &Attempt) -> SavedAttempt {
        let gestures = line.gestures().iter().map(|gesture| (gesture.start, gesture.end)).collect();
        SavedAttempt {
            moves: line.notation().into(),
            cursor: line.cursor() as u32,
            gestures,
            time_ms,
            follows_restart,
        }
    }

    fn replay(self, cards: &Cards, mode: Mode) -> Result<Attempt, String> {
        let SavedAttempt { moves, cursor, gestures, time_ms, follows_restart } = self;
        let moves = parse_moves(&moves).map_err(|error| error.to_string())?;
        let mut line = Line::replay(cards.clone(), mode, &moves).map_err(|error| error.to_string())?;
        if cursor as usize > moves.len() {
            return Err(format!("the game is at move {cursor} of only {}", moves.len()));
        }
        for (start, end) in gestures {
            if start >= end || end > moves.len() {
                return Err(format!("there is no gesture from move {start} to move {end}"));
            }
            line.seek(end);
            line.join_last(end - start);
        }
        line.seek(cursor as usize);
        Ok(Attempt { line, time_ms, follows_restart })
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let SavedAttempt { moves, cursor, gestures, time_ms, .. } = SavedAttempt::of(&self.current);
        let deal = self.line().deal();
        let saved = SavedGame {
            id: self.id,
            deal,
            deck: deal.is_none().then(|| self.line().cards().deck()),
            mode: self.mode(),
            origin: self.origin,
            practice: self.practice,
            started: self.started,
            utc_offset: self.utc_offset,
            standing: self.standing,
            time_ms,
            used: Aids { second_look: self.had_second_look, ..self.used() },
            moves,
            cursor,
            gestures,
            moves_made: Some(self.moves_made).filter(|&made| made as usize != self.line().moves().len()),
            moves_given: Some(self.moves_given).filter(|&given| given > 0),
            answered: (self.had_answer && !self.had_help).then_some(true),
            unaided: self.unaided.as_ref().map(SavedAttempt::of),
            stock_seen: Some(self.stock_seen).filter(|&seen| seen > 0),
            before_restart: self.before_restart.as_ref().map(SavedAttempt::of),
            furthest: self.furthest.as_ref().map(SavedAttempt::of),
            chosen_mode: self.chosen_mode,
            played_before: self.was_played.then_some(true),
            rating: self.rating,
            losing_lines: self.losing_lines.iter().map(|line| line.notation().into()).collect(),
            challenge: self.challenge.clone(),
        };
        saved.serialize(serializer)
    }
}

impl TryFrom<SavedGame> for Game {
    type Error = String;

    fn try_from(saved: SavedGame) -> Result<Game, String> {
        let (cards, origin) = match (saved.deal, saved.deck) {
            (Some(deal), None) => (Cards::Deal(deal), saved.origin),
            (None, Some(deck)) => (Cards::Deck(deck), Origin::Custom),
            _ => return Err("a game has either a deal or a deck".into()),
        };
        let SavedGame { mode, moves, cursor, gestures, time_ms, used, .. } = saved;
        let replay = |attempt: SavedAttempt| attempt.replay(&cards, mode);
        let current =
            replay(SavedAttempt { moves, cursor, gestures, time_ms, follows_restart: used.restart })?;
        if saved.before_restart.is_some() && !current.line.moves().is_empty() {
            return Err("a Restart cannot be taken back after a move".into());
        }
        if let Some(minutes) = saved.utc_offset.filter(|&minutes| !Record::is_utc_offset(minutes)) {
            return Err(format!("no time zone is {minutes} minutes from UTC"));
        }
        // In version 1, only the moves that Redo would bring back show how far the player had got.
        let redone = || {
            let mut attempt = current.line.can_redo().then(|| current.clone())?;
            attempt.line.seek(usize::MAX);
            Some(attempt)
        };
        Ok(Game {
            id: saved.id,
            origin,
            practice: saved.practice,
            started: saved.started,
            utc_offset: saved.utc_offset,
            standing: saved.standing,
            used_undo: used.undo,
            had_answer: used.help || saved.answered == Some(true),
            had_help: used.help,
            unaided: saved.unaided.map(replay).transpose()?,
            moves_given: saved.moves_given.unwrap_or(0),
            had_second_look: used.second_look || saved.played_before == Some(true),
            was_played: saved.played_before == Some(true),
            rating: saved.rating.filter(|&rating| rating < u16::MAX),
            moves_made: saved.moves_made.unwrap_or(current.line.moves().len() as u32),
            stock_seen: saved.stock_seen.unwrap_or(0),
            before_restart: saved.before_restart.map(replay).transpose()?,
            furthest: saved.furthest.map(replay).transpose()?.or_else(redone),
            losing_lines: super::losing::replay(&saved.losing_lines, &current.line)?,
            current,
            chosen_mode: saved.chosen_mode,
            challenge: saved.challenge,
        })
    }
}
