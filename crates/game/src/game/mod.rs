//! The game on the table, from its deal until another is opened.

mod copies;
mod help;
mod losing;
mod saved;

use engine::{Deal, IllegalMove, Mode, Move, Pile, Position, Stakes};
use serde::{Deserialize, Serialize};

use crate::{Aids, Cards, Device, GameId, Line, Origin, Record};

/// A deal to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub deal: Deal,
    pub mode: Mode,
    pub origin: Origin,
}

/// A game's result. Once it has one, nothing changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Open,
    Won,
    /// Left for another deal, cashed in, or the solver showed its line.
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "saved::SavedGame")]
pub struct Game {
    id: GameId,
    pub(crate) origin: Origin,
    pub(crate) practice: bool,
    started: Option<u64>,
    utc_offset: Option<i16>,
    pub(crate) standing: Standing,
    used_undo: bool,
    /// The coach has answered about this deal, so any further move is made with help.
    pub(crate) had_answer: bool,
    had_help: bool,
    /// The furthest that the player had got when the help began.
    unaided: Option<Attempt>,
    /// Leaves out a Restart that Undo can still take back.
    pub(crate) had_second_look: bool,
    /// The deal's number had been played before this game began, which is a second look.
    pub(crate) was_played: bool,
    /// The deal's, when it was dealt. None if the game is unrated.
    pub(crate) rating: Option<u16>,
    /// Every move made, in any attempt and undone or not. It tells which of two copies is the later.
    moves_made: u32,
    /// Those of them that came with a shared position.
    moves_given: u32,
    /// The most stock cards that had been seen when the player went back.
    stock_seen: u8,
    current: Attempt,
    /// What Undo brings back, until the next move.
    before_restart: Option<Attempt>,
    /// The furthest that the player had got before an Undo or a Restart.
    furthest: Option<Attempt>,
    /// The mode of the next deal, where a link has made it differ from the settings.
    pub(crate) chosen_mode: Option<Mode>,
    /// Each ends with a move that is proved to lose.
    losing_lines: Vec<Line>,
    /// The `challenge` parameter of the link that it answers.
    challenge: Option<String>,
}

/// One try at the deal.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Attempt {
    line: Line,
    time_ms: u32,
    follows_restart: bool,
}

impl Attempt {
    /// How far it got, for comparing two: by the cards up, and then by the moves.
    fn reach(&self) -> (u8, usize) {
        (self.line.position().cards_up(), self.line.cursor())
    }
}

impl Game {
    /// How far to search for a dead end: a few milliseconds. In the rare game with more, the hint finds the end.
    pub const DEAD_END_POSITIONS: usize = 1_500;

    pub(crate) fn new(id: GameId, choice: Choice) -> Game {
        Game::of_line(id, Line::new(Cards::Deal(choice.deal), choice.mode), choice.origin)
    }

    pub(crate) fn of_line(id: GameId, line: Line, origin: Origin) -> Game {
        Game {
            id,
            origin,
            practice: false,
            started: None,
            utc_offset: None,
            standing: Standing::Open,
            used_undo: false,
            had_answer: false,
            had_help: false,
            unaided: None,
            had_second_look: false,
            was_played: false,
            rating: None,
            moves_made: line.moves().len() as u32,
            moves_given: line.moves().len() as u32,
            stock_seen: 0,
            current: Attempt { line, time_ms: 0, follows_restart: false },
            before_restart: None,
            furthest: None,
            chosen_mode: None,
            losing_lines: Vec::new(),
            challenge: None,
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    /// Whether it changes no statistic, as far as was known at the deal.
    pub fn is_practice(&self) -> bool {
        self.practice || self.is_custom()
    }

    /// Whether it is from a typed deck or a shared position.
    pub fn is_custom(&self) -> bool {
        self.origin == Origin::Custom
    }

    /// Whether it began with moves that are not the player's.
    pub fn is_from_position(&self) -> bool {
        self.moves_given > 0
    }

    /// Whether the deal's number had been played before this game began.
    pub fn was_played_before(&self) -> bool {
        self.was_played
    }

    pub fn challenge(&self) -> Option<&str> {
        self.challenge.as_deref()
    }

    pub fn answer_challenge(&mut self, code: String) {
        self.challenge = Some(code);
    }

    /// Whether its moves are all the player's, and tell its result. They do not if it was given up and then played out.
    pub fn can_be_sent(&self) -> bool {
        let is_won = self.furthest_line().position().is_won();
        self.has_players_move() && !self.is_from_position() && is_won == (self.standing == Standing::Won)
    }

    /// Whether it is a first try at a deal of Canfield's rated tables.
    pub fn is_rated(&self) -> bool {
        self.rating.is_some()
    }

    /// The stakes, for as long as they ride on this game.
    pub fn stakes(&self) -> Option<Stakes> {
        self.position().rule_set().stakes.filter(|_| self.standing == Standing::Open && !self.is_practice())
    }

    /// Whether being shown a winning line would end it as not won.
    pub fn is_lost_by_seeing_win(&self) -> bool {
        self.standing == Standing::Open && self.position().rule_set().stakes.is_none()
    }

    /// Takes the payout as the game stands, and lets play go on as practice. Before the first move nothing has been paid.
    pub fn cash_in(&mut self) {
        if self.is_started() { self.concede() } else { self.practice = true }
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn time_ms(&self) -> u32 {
        self.current.time_ms
    }

    pub fn used(&self) -> Aids {
        let restarted_from = self.before_restart.as_ref().map(|attempt| attempt.line.position());
        Aids {
            undo: self.used_undo,
            restart: self.current.follows_restart,
            help: self.had_help,
            second_look: self.had_second_look
                || restarted_from.is_some_and(|left| hides_more(self.position(), left)),
        }
    }

    pub fn line(&self) -> &Line {
        &self.current.line
    }

    pub fn position(&self) -> &Position {
        self.line().position()
    }

    pub fn mode(&self) -> Mode {
        self.line().mode()
    }

    /// Whether it is this deal, in a mode that plays like this one. A position that someone shared is not.
    pub fn is(&self, deal: Deal, mode: Mode) -> bool {
        !self.is_custom() && self.line().deal() == Some(deal) && self.mode().canonical() == mode.canonical()
    }

    pub fn is_started(&self) -> bool {
        self.started.is_some()
    }

    /// Started, and still without a result.
    pub fn is_under_way(&self) -> bool {
        self.is_started() && self.standing == Standing::Open
    }

    /// Whether any move has been made, undone or not, that did not come with a shared position.
    pub fn has_players_move(&self) -> bool {
        self.moves_made > self.moves_given
    }

    /// Whether it is plain that no more cards can go up. This searches.
    pub fn is_at_dead_end(&self) -> bool {
        let position = self.position();
        !position.is_won() && (position.is_stuck() || position.is_at_final_score(Game::DEAD_END_POSITIONS))
    }

    /// Whether the clock should run while the table is in view.
    pub fn is_timed(&self) -> bool {
        self.has_players_move() && !self.line().moves().is_empty() && !self.position().is_won()
    }

    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let second_look = self.used().second_look;
        self.position().check(mv)?;
        self.begin_any_help();
        self.current.line.play(mv)?;
        self.had_second_look = second_look;
        self.before_restart = None;
        self.moves_made = self.moves_made.saturating_add(1);
        Ok(())
    }

    /// Plays the moves as one gesture, as far as they are legal. Returns how many that is.
    pub fn play_together(&mut self, moves: &[Move]) -> usize {
        let played = moves.iter().map_while(|&mv| self.play(mv).ok()).count();
        self.current.line.join_last(played);
        played
    }

    /// Undoes or redoes moves until `cursor` of them are played.
    pub fn seek(&mut self, cursor: usize) {
        if cursor < self.line().cursor() {
            self.remember_furthest();
            self.used_undo = true;
        } else if cursor > self.line().cursor() && self.line().can_redo() {
            self.begin_any_help();
        }
        let left = self.position().clone();
        self.current.line.seek(cursor);
        self.had_second_look |= hides_more(self.position(), &left);
    }

    pub fn can_undo(&self) -> bool {
        self.line().can_undo() || self.before_restart.is_some()
    }

    /// Takes back the last gesture, or else the Restart.
    pub fn undo(&mut self) {
        match self.before_restart.take() {
            Some(attempt) => self.current = attempt,
            None => self.seek(self.line().before_gesture()),
        }
    }

    pub fn redo(&mut self) {
        self.seek(self.line().after_gesture());
    }

    /// Begins again from move 0 and time 0. A second Restart in a row changes nothing.
    pub fn restart(&mut self) {
        if !self.line().moves().is_empty() {
            self.remember_furthest();
            let line = Line::new(self.line().cards().clone(), self.mode());
            let fresh = Attempt { line, time_ms: 0, follows_restart: true };
            self.before_restart = Some(std::mem::replace(&mut self.current, fresh));
        }
    }

    /// Ends the game as not won, unless it has a result. Play may go on.
    pub fn concede(&mut self) {
        if self.standing == Standing::Open {
            self.standing = Standing::Lost;
        }
    }

    /// The line of the attempt that got furthest.
    pub fn furthest_line(&self) -> &Line {
        &self.furthest_attempt().line
    }

    /// Every line that the game still knows, with those that were taken back.
    pub(crate) fn remembered_lines(&self) -> impl Iterator<Item = &Line> {
        let earlier = [&self.furthest, &self.unaided, &self.before_restart].into_iter().flatten();
        [&self.current].into_iter().chain(earlier).map(|attempt| &attempt.line).chain(&self.losing_lines)
    }

    /// How many moves came with a shared position.
    pub(crate) fn moves_given(&self) -> usize {
        self.moves_given as usize
    }

    fn furthest_attempt(&self) -> &Attempt {
        let earlier = self.furthest.as_ref().filter(|_| !self.position().is_won());
        earlier.filter(|earlier| earlier.reach() > self.current.reach()).unwrap_or(&self.current)
    }

    /// How many cards at the end of the stock have never been turned, even in moves that were taken back.
    pub fn unseen_stock(&self) -> usize {
        self.position()
            .unseen_stock()
            .min(self.line().dealt().stock().len().saturating_sub(self.stock_seen.into()))
    }

    fn remember_furthest(&mut self) {
        self.stock_seen = (self.line().dealt().stock().len() - self.unseen_stock()) as u8;
        if self.furthest.as_ref().is_none_or(|furthest| self.current.reach() > furthest.reach()) {
            self.furthest = Some(self.current.clone());
        }
    }

    pub(crate) fn add_time(&mut self, ms: u32) {
        self.current.time_ms = self.current.time_ms.saturating_add(ms);
    }

    /// Called after any change. Dates the game at its first move, and marks it as won once every card is up.
    pub(crate) fn detect_start_and_win(&mut self, device: &dyn Device) {
        if self.standing == Standing::Open && self.position().is_won() {
            self.standing = Standing::Won;
        }
        if self.started.is_none() && (self.line().can_undo() || self.standing != Standing::Open) {
            let now = device.now().min(Record::LATEST_START);
            let utc_offset = Some(device.utc_offset(now) / 15 * 15).filter(|&m| Record::is_utc_offset(m));
            (self.started, self.utc_offset) = (Some(now), utc_offset);
        }
    }

    /// What the log keeps of a game with a result.
    pub(crate) fn record(&self) -> Option<Record> {
        self.record_so_far().filter(|_| self.standing != Standing::Open)
    }

    pub(crate) fn recorded_time_ms(&self) -> u32 {
        self.furthest_attempt().time_ms.max(self.time_ms())
    }

    /// What it would keep if the game were left now.
    pub(crate) fn record_so_far(&self) -> Option<Record> {
        let attempt = self.furthest_attempt();
        (!self.is_custom())
            .then_some(Record {
                id: self.id,
                started: self.started?.min(Record::LATEST_START),
                utc_offset: self.utc_offset,
                deal: self.line().deal()?,
                mode: self.mode(),
                origin: self.origin,
                won: self.standing == Standing::Won,
                time_ms: self.recorded_time_ms(),
                moves: attempt.line.cursor() as u32,
                cards_up: Some(attempt.line.position().cards_up()),
                accuracy: None,
                rating: self.rating,
                used: self.used(),
                practice: self.practice,
            })
            .filter(Record::is_possible)
    }
}

/// Whether going back to `earlier` hides a card that the player could not have worked out. With unlimited passes,
/// anyone may look through the stock first.
fn hides_more(earlier: &Position, later: &Position) -> bool {
    let in_reserve = |position: &Position| position.reserve().len() - position.face_up(Pile::Reserve);
    in_reserve(earlier) > in_reserve(later)
        || later.rule_set().passes.is_some() && earlier.unseen_stock() > later.unseen_stock()
}
