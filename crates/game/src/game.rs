//! The game on the table, from its deal until another is opened.

use engine::{Deal, IllegalMove, Mode, Move, Position, format_moves, parse_moves};
use serde::{Deserialize, Serialize, Serializer};

use crate::{Aids, GameId, Line, Origin, Record};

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
    /// Left for another deal, or the solver showed its line.
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "SavedGame")]
pub struct Game {
    id: GameId,
    origin: Origin,
    practice: bool,
    started: Option<u64>,
    standing: Standing,
    time_ms: u32,
    used: Aids,
    line: Line,
}

impl Game {
    pub(crate) fn new(id: GameId, choice: Choice, practice: bool) -> Game {
        Game {
            id,
            origin: choice.origin,
            practice,
            started: None,
            standing: Standing::Open,
            time_ms: 0,
            used: Aids::default(),
            line: Line::new(choice.deal, choice.mode),
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Whether the deal had been recorded in this mode before.
    pub fn is_practice(&self) -> bool {
        self.practice
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn time_ms(&self) -> u32 {
        self.time_ms
    }

    pub fn used(&self) -> Aids {
        self.used
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn position(&self) -> &Position {
        self.line.position()
    }

    /// Whether it is this deal, in a mode that plays like this one.
    pub fn is(&self, deal: Deal, mode: Mode) -> bool {
        self.line.deal() == deal && self.line.mode().canonical() == mode.canonical()
    }

    /// Started, and still without a result.
    pub fn is_under_way(&self) -> bool {
        self.started.is_some() && self.standing == Standing::Open
    }

    /// Whether the clock should run while the table is in view.
    pub fn is_timed(&self) -> bool {
        !self.line.moves().is_empty() && !self.position().is_won()
    }

    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.line.play(mv)
    }

    /// Undoes or redoes moves until `cursor` of them are played.
    pub fn seek(&mut self, cursor: usize) {
        self.used.undo |= cursor < self.line.cursor();
        self.line.seek(cursor);
    }

    pub fn restart(&mut self) {
        self.used.restart |= self.started.is_some();
        self.line.seek(0);
        self.line.drop_undone();
        self.time_ms = 0;
    }

    pub fn take_help(&mut self) {
        self.used.help |= self.standing == Standing::Open;
    }

    /// Ends the game as not won, unless it has a result. Play may go on.
    pub fn concede(&mut self) {
        if self.standing == Standing::Open {
            self.standing = Standing::Lost;
        }
    }

    pub(crate) fn add_time(&mut self, ms: u32) {
        self.time_ms = self.time_ms.saturating_add(ms);
    }

    /// Notes the start and the win, after any change.
    pub(crate) fn take_stock(&mut self, now: u64) {
        if self.standing == Standing::Open && self.position().is_won() {
            self.standing = Standing::Won;
        }
        if self.line.can_undo() || self.standing != Standing::Open {
            self.started.get_or_insert(now);
        }
    }

    /// What the log keeps of a game with a result. Of practice, it keeps only a daily deal's win.
    pub(crate) fn record(&self) -> Option<Record> {
        let won = self.standing == Standing::Won;
        let counts = !self.practice || won && matches!(self.origin, Origin::Daily(_));
        (counts && self.standing != Standing::Open).then_some(Record {
            id: self.id,
            started: self.started?.min(Record::LATEST_START),
            deal: self.line.deal(),
            mode: self.line.mode(),
            origin: self.origin,
            won,
            time_ms: self.time_ms,
            moves: self.line.cursor() as u32,
            used: self.used,
            practice: self.practice,
        })
    }
}

/// A game as it is stored and exported: no position, only what reaches it.
#[derive(Serialize, Deserialize)]
struct SavedGame {
    id: GameId,
    deal: Deal,
    mode: Mode,
    origin: Origin,
    practice: bool,
    started: Option<u64>,
    standing: Standing,
    time_ms: u32,
    used: Aids,
    moves: String,
    cursor: u32,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Game { id, origin, practice, started, standing, time_ms, used, ref line } = *self;
        let (deal, mode, moves, cursor) =
            (line.deal(), line.mode(), format_moves(line.moves()), line.cursor() as u32);
        SavedGame { id, deal, mode, origin, practice, started, standing, time_ms, used, moves, cursor }
            .serialize(serializer)
    }
}

impl TryFrom<SavedGame> for Game {
    type Error = String;

    fn try_from(saved: SavedGame) -> Result<Game, String> {
        let SavedGame { id, deal, mode, origin, practice, started, standing, time_ms, used, moves, cursor } =
            saved;
        let moves = parse_moves(&moves).map_err(|error| error.to_string())?;
        let mut line = Line::replay(deal, mode, &moves).map_err(|error| error.to_string())?;
        if cursor as usize > moves.len() {
            return Err(format!("the game is at move {cursor} of only {}", moves.len()));
        }
        line.seek(cursor as usize);
        Ok(Game { id, origin, practice, started, standing, time_ms, used, line })
    }
}
