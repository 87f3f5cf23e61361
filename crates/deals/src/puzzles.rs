//! The puzzles: one to a line, with tabs between the fields. `docs/deals.md` has the format.

use std::fmt;

use engine::{Card, Deal, Goal, IllegalLine, Mode, Move, Position, format_moves};
use serde::{Deserialize, Serialize};

use crate::Habit;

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

/// How far the game has come, by the cards left in the reserve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    Opening,
    Middle,
    Ending,
}

impl Stage {
    pub const ALL: [Stage; 3] = [Stage::Opening, Stage::Middle, Stage::Ending];

    pub fn of(position: &Position) -> Stage {
        match position.reserve().len() {
            0..=3 => Stage::Ending,
            4..=9 => Stage::Middle,
            _ => Stage::Opening,
        }
    }

    pub const fn id(self) -> &'static str {
        ["opening", "middle", "ending"][self as usize]
    }
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The tempting move puts it out of reach, and the solver judges a try.
    Goal(Goal),
    /// The tempting move is a mistake, and a try is judged as one at a review's mistake is: from the cards seen.
    BetterPlay,
}

/// What it takes to tell how the tempting move breaks the habit. `protocol::Lapse` has the same fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    pub wanted: Option<Card>,
    pub plays: u8,
}

/// A position of a game in the default mode, in which the play that fits first is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// A player's progress is stored under it, so it never comes to mean another puzzle.
    pub name: String,
    pub level: Level,
    pub deal: Deal,
    /// From the deal to the puzzle's position.
    pub moves: Vec<Move>,
    pub aim: Aim,
    /// A short line from that position that meets the aim. There may be others.
    pub solution: Vec<Move>,
    /// The first play of whatever fits. Where the aim is a goal, the stock may have to be turned to it.
    pub tempting: Move,
    /// The one that the tempting move breaks and the solution keeps.
    pub habit: Habit,
    /// None for some daily puzzles, whose habit is only one that the solution keeps.
    pub breach: Option<Breach>,
    /// On the scale of the players' ratings.
    pub rating: u16,
    pub stage: Stage,
    /// From where to where the tempting move goes, and the solution's first play, as in `wc-cf`.
    pub shape: String,
    /// Its place in its habit's [chapter](Puzzle::chapter), from 0.
    pub place_in_chapter: Option<usize>,
}

impl Puzzle {
    /// Where the puzzles lie, within the site.
    pub const PATH: &str = "puzzles/classic.tsv";

    /// One to show, and three to test.
    pub const IN_A_CHAPTER: usize = 4;

    /// The puzzles of a file, in its order. A line that is not a puzzle is left out.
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

    /// The puzzles of a habit's chapter: the one that is shown, and then those that test. The file marks them, so puzzles
    /// added later change no chapter. None if one is missing.
    pub fn chapter(all: &[Puzzle], habit: Habit) -> Option<[&Puzzle; Puzzle::IN_A_CHAPTER]> {
        let at = |place| all.iter().find(|one| (one.habit, one.place_in_chapter) == (habit, Some(place)));
        Some([at(0)?, at(1)?, at(2)?, at(3)?])
    }

    /// Whether both turn on the same habit, with the same kind of play that tempts and the same kind that is right.
    pub fn is_same_trick(&self, other: &Puzzle) -> bool {
        self.habit == other.habit && self.shape == other.shape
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
            moves: read_moves(fields.next()?)?,
            aim: read_aim(fields.next()?)?,
            solution: read_moves(fields.next()?)?,
            tempting: fields.next()?.parse().ok()?,
            habit: Habit::from_id(fields.next()?)?,
            breach: read_breach(fields.next()?)?,
            rating: fields.next()?.parse().ok()?,
            stage: fields.next().and_then(|id| Stage::ALL.into_iter().find(|known| known.id() == id))?,
            shape: fields.next()?.into(),
            place_in_chapter: fields.next().map(str::parse).transpose().ok()?,
        })
    }
}

/// Quicker than `parse_moves`, which forgives what people type. Most of the file is turns.
fn read_moves(text: &str) -> Option<Vec<Move>> {
    text.split_ascii_whitespace()
        .map(|word| if word == "D" { Some(Move::Turn) } else { word.parse().ok() })
        .collect()
}

fn read_aim(text: &str) -> Option<Aim> {
    let goal = match text.split_once(' ') {
        Some(("free", card)) => Goal::LeaveReserve(card.parse().ok()?),
        Some(("up", card)) => Goal::GoUp(card.parse().ok()?),
        Some(("cards", count)) => Goal::CardsUp(count.parse().ok()?),
        _ if text == "win" => Goal::Win,
        _ => return (text == "better").then_some(Aim::BetterPlay),
    };
    Some(Aim::Goal(goal))
}

fn read_breach(text: &str) -> Option<Option<Breach>> {
    let (plays, wanted) = match text.split_once(' ') {
        Some((plays, card)) => (plays, Some(card.parse().ok()?)),
        None if text == "-" => return Some(None),
        None => (text, None),
    };
    Some(Some(Breach { wanted, plays: plays.parse().ok()? }))
}

/// Its line of the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Puzzle { name, level, deal, moves, solution, tempting, habit, rating, stage, shape, .. } = self;
        write!(f, "{name}\t{}\t{deal}\t{}\t", level.id(), format_moves(moves))?;
        match self.aim {
            Aim::Goal(Goal::Win) => f.write_str("win"),
            Aim::Goal(Goal::LeaveReserve(card)) => write!(f, "free {card}"),
            Aim::Goal(Goal::GoUp(card)) => write!(f, "up {card}"),
            Aim::Goal(Goal::CardsUp(count)) => write!(f, "cards {count}"),
            Aim::BetterPlay => f.write_str("better"),
        }?;
        write!(f, "\t{}\t{tempting}\t{}\t", format_moves(solution), habit.id())?;
        match self.breach {
            Some(Breach { wanted: Some(card), plays }) => write!(f, "{plays} {card}"),
            Some(Breach { wanted: None, plays }) => write!(f, "{plays}"),
            None => f.write_str("-"),
        }?;
        write!(f, "\t{rating}\t{}\t{shape}", stage.id())?;
        self.place_in_chapter.map_or(Ok(()), |place| write!(f, "\t{place}"))
    }
}
