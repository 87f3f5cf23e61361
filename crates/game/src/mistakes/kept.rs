//! One mistake, as an exercise that comes back.

use deals::Habit;
use engine::{Deal, Deck, Mode, Move, format_moves, parse_moves};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::Found;
use crate::{Cards, Day, GameId, Line};

/// The days until it comes back, by how many tries in a row were right. One more masters it.
const GAPS: [u16; 4] = [1, 3, 7, 21];

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptMistake {
    /// The same on every device that finds it.
    pub name: String,
    deal: Option<Deal>,
    deck: Option<Deck>,
    mode: Mode,
    /// From the deal. The last is the mistake.
    moves: String,
    /// In its place.
    better: String,
    habit: Option<String>,
    pub(super) cost: u16,
    /// The day of its last try, or else of its game.
    pub(super) since: Day,
    pub(super) tries: u16,
    right_in_a_row: u8,
}

impl KeptMistake {
    /// None unless the coach has a solution for it.
    pub(crate) fn new(game: GameId, line: &Line, found: &Found, day: Day) -> Option<KeptMistake> {
        let moves = line.played().get(..found.number)?;
        let kept = KeptMistake {
            name: format!("{game} {} {}", found.number, moves.last()?),
            deal: line.deal(),
            deck: line.deal().is_none().then(|| line.cards().deck()),
            mode: line.mode(),
            moves: format_moves(moves),
            better: format_moves(found.solution.as_ref()?),
            habit: found.habit.map(|habit| habit.id().into()),
            cost: found.cost,
            since: day,
            tries: 0,
            right_in_a_row: 0,
        };
        kept.replay().map(|_| kept)
    }

    /// The game up to the mistake, the move that was made there, and a better line.
    pub fn replay(&self) -> Option<(Line, Move, Vec<Move>)> {
        let cards = self.deal.map(Cards::Deal).or(self.deck.clone().map(Cards::Deck))?;
        let (mut moves, better) = (parse_moves(&self.moves).ok()?, parse_moves(&self.better).ok()?);
        let played = moves.pop()?;
        let line = Line::replay(cards, self.mode, &moves).ok()?;
        line.position().check(played).ok()?;
        line.position().clone().play_all(&better).ok()?;
        Some((line, played, better))
    }

    /// The one that it broke.
    pub fn habit(&self) -> Option<Habit> {
        Habit::from_id(self.habit.as_ref()?)
    }

    pub(super) fn due(&self) -> Day {
        Day(self.since.0.saturating_add(GAPS[usize::from(self.right_in_a_row).min(GAPS.len() - 1)]))
    }

    /// 0 once it is due.
    pub fn days_to_wait(&self, today: Day) -> u16 {
        // Travel can put the date back by a day. Any more, and the clock was wrong: that must not hide it for years.
        let is_from_future = self.since.0 > today.0.saturating_add(1);
        if is_from_future { 0 } else { self.due().0.saturating_sub(today.0) }
    }

    pub(super) fn note_try(&mut self, is_right: bool, today: Day) {
        self.right_in_a_row = if is_right { self.right_in_a_row.saturating_add(1) } else { 0 };
        (self.since, self.tries) = (today, self.tries.saturating_add(1));
    }

    pub(super) fn is_mastered(&self) -> bool {
        usize::from(self.right_in_a_row) >= GAPS.len()
    }

    /// A deal that is played again may go wrong in just the same way.
    pub(super) fn is_same_as(&self, other: &KeptMistake) -> bool {
        self.name == other.name
            || (self.deal, &self.deck, self.mode, &self.moves)
                == (other.deal, &other.deck, other.mode, &other.moves)
    }
}
