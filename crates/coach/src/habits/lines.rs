//! The lines of up to three plays that a person can picture, and what each habit makes of them.

use bitboard::{Play, Setup, Source, State};
use deals::Habit;

const MOST_PLAYS: u8 = 3;

/// Where two habits disagree, the earlier one decides. Looking is no choice between lines, and comes before them all.
pub const PRECEDENCE: [Habit; 6] =
    [Habit::Plan, Habit::Spare, Habit::Count, Habit::Space, Habit::Up, Habit::Late];

#[derive(Clone, Copy)]
pub struct Line {
    pub first: Play,
    pub plays: u8,
    pub end: State,
}

/// Every line from one position, by the cards that have been seen.
pub struct Lines {
    pub setup: Setup,
    pub start: State,
    pub all: Vec<Line>,
}

impl Lines {
    /// A line ends once it has moved the reserve's card, since the next one is hidden.
    pub fn new(setup: Setup, start: State) -> Lines {
        let mut all = Vec::new();
        setup.plays(&start, |first, end| all.push(Line { first, plays: 1, end }));
        let mut next = 0;
        while let Some(&line) = all.get(next).filter(|line| line.plays < MOST_PLAYS) {
            if line.end.reserve == start.reserve {
                setup.plays(&line.end, |_, end| all.push(Line { plays: line.plays + 1, end, ..line }));
            }
            next += 1;
        }
        Lines { setup, start, all }
    }

    pub fn frees_reserve(&self, line: &Line) -> bool {
        line.end.reserve < self.start.reserve
    }

    /// How well the line keeps the habit: more is better. None where the habit has nothing to say.
    pub fn merit(&self, habit: Habit, line: &Line) -> Option<u8> {
        let Line { first, plays, end } = line;
        let frees = self.frees_reserve(line);
        match habit {
            Habit::Look => None,
            Habit::Plan => Some(frees.into()),
            Habit::Spare => frees.then_some(MOST_PLAYS - plays),
            Habit::Count if !frees => Some(if end.is_won() { MOST_PLAYS } else { *plays }),
            // After a third play, to count what is playable would be to look at a fourth.
            Habit::Count => (*plays < MOST_PLAYS).then(|| self.playable_in_talon(end)),
            Habit::Space => (self.start.reserve == 0).then(|| self.setup.spaces(end) as u8),
            Habit::Up => (!frees).then(|| (end.cards_up() - self.start.cards_up()) as u8),
            Habit::Late => Some(u8::MAX - cards_disturbed(first)),
        }
    }

    /// The cards that turn up in the rest of this pass or in the next, and have a place that can be seen.
    fn playable_in_talon(&self, state: &State) -> u8 {
        let (tops, _) = self.setup.tops_and_spaces(state);
        let fitting = self.setup.building.children(tops) | state.next_up();
        (self.setup.cards_turned_to(state.talon) & fitting).len() as u8
    }
}

/// The card that the play takes from the talon, if any, and those behind it.
fn cards_disturbed(play: &Play) -> u8 {
    if play.from == Source::Waste { 1 + play.stop.stock.len() as u8 } else { 0 }
}
