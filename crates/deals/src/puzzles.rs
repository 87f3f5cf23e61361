//! The puzzles: one to a line, with tabs between the fields. `docs/puzzles.md` has the format.

use std::fmt;

use engine::{Deal, Goal, IllegalLine, Mode, Move, Position, format_moves, parse_moves};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    /// That of the daily puzzle. The levels take turns.
    pub fn of_day(day: u16) -> Level {
        Level::ALL[usize::from(day) % Level::ALL.len()]
    }

    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// A position of a game in the default mode, and a goal that playing whatever fits would miss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// A player's progress is stored under it, so it never comes to mean another puzzle.
    pub name: String,
    pub level: Level,
    pub deal: Deal,
    /// From the deal to the puzzle's position.
    pub moves: Vec<Move>,
    pub goal: Goal,
    /// A short line from that position to the goal. There may be others.
    pub solution: Vec<Move>,
}

impl Puzzle {
    /// Where the puzzles lie, within the site.
    pub const PATH: &str = "puzzles/classic.tsv";

    /// The puzzles of a file, in playing order. A line that is not a puzzle is left out.
    pub fn read_all(bytes: &[u8]) -> Vec<Puzzle> {
        str::from_utf8(bytes).unwrap_or_default().lines().filter_map(Puzzle::read).collect()
    }

    /// The daily puzzle, of all that the file has. Days count from 1 January 2026.
    ///
    /// It is one of the file's first 360, which are 120 of each level, so puzzles added after them change no day's.
    pub fn of_day(all: &[Puzzle], day: u16) -> Option<&Puzzle> {
        const OF_EACH_LEVEL: usize = 120;
        /// It shares no factor with that, so each has its day before any has a second, and not in the file's order.
        const STRIDE: usize = 77;
        let round = usize::from(day) / Level::ALL.len() + 1;
        all.get(Level::of_day(day) as usize * OF_EACH_LEVEL + round * STRIDE % OF_EACH_LEVEL)
    }

    /// The position that is set.
    pub fn position(&self) -> Result<Position, IllegalLine> {
        let mut position = Position::new(&self.deal.deck(), Mode::default());
        position.play_all(&self.moves).map(|()| position)
    }

    fn read(line: &str) -> Option<Puzzle> {
        let mut fields = line.split('\t');
        let (name, level) = (fields.next()?, fields.next()?);
        Some(Puzzle {
            name: name.into(),
            level: Level::ALL.into_iter().find(|known| known.id() == level)?,
            deal: fields.next()?.parse().ok()?,
            moves: parse_moves(fields.next()?).ok()?,
            goal: read_goal(fields.next()?)?,
            solution: parse_moves(fields.next()?).ok()?,
        })
    }
}

fn read_goal(text: &str) -> Option<Goal> {
    match text.split_once(' ') {
        Some(("free", card)) => card.parse().ok().map(Goal::LeaveReserve),
        Some(("up", card)) => card.parse().ok().map(Goal::GoUp),
        Some(("cards", count)) => count.parse().ok().map(Goal::CardsUp),
        _ => (text == "win").then_some(Goal::Win),
    }
}

/// Its line of the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Puzzle { name, level, deal, moves, goal, solution } = self;
        let goal = match goal {
            Goal::Win => "win".into(),
            Goal::LeaveReserve(card) => format!("free {card}"),
            Goal::GoUp(card) => format!("up {card}"),
            Goal::CardsUp(count) => format!("cards {count}"),
        };
        write!(
            f,
            "{name}\t{}\t{deal}\t{}\t{goal}\t{}",
            level.id(),
            format_moves(moves),
            format_moves(solution)
        )
    }
}
