//! Play by habits alone: no network, no solver, no hidden card, and at most three plays ahead.

mod lapse;
mod lines;

use bitboard::{Play, Source};
use deals::Habit;
use engine::{Move, Position, View};

pub use self::lapse::lapse;
use self::lines::{Line, Lines, PRECEDENCE};
use crate::guess::seeded_by;
use crate::planner::setup_as_seen;
use crate::progress::{is_looking, towards_progress};

/// The habits that a player keeps. Whatever they leave open is played as whatever fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits(u8);

impl FromIterator<Habit> for Habits {
    fn from_iter<I: IntoIterator<Item = Habit>>(habits: I) -> Habits {
        Habits(habits.into_iter().fold(0, |bits, habit| bits | 1 << habit as u8))
    }
}

impl Habits {
    pub const NONE: Habits = Habits(0);
    pub const ALL: Habits = Habits((1 << Habit::ALL.len()) - 1);

    pub fn contains(self, habit: Habit) -> bool {
        self.0 >> habit as u8 & 1 == 1
    }

    /// Plays until nothing more fits, and gives the moves made.
    pub fn play_out(self, position: &mut Position) -> Vec<Move> {
        let mut moves = Vec::new();
        while let Some(play) = self.next_play(&position.view())
            && position.play_all(&play).is_ok()
        {
            moves.extend(play);
        }
        moves
    }

    /// The moves of the next play, or a turn to see more of the stock.
    pub fn next_play(self, view: &View) -> Option<Vec<Move>> {
        let position = view.sorted_guess();
        if self.contains(Habit::Look) && is_looking(position) {
            return Some(vec![Move::Turn]);
        }
        let (setup, state) = setup_as_seen(position);
        let lines = Lines::new(setup, state);
        match self.choose(&lines, position) {
            Some(play) => lines.setup.moves_for(position, play, |_| true),
            None if position.unseen_stock() > 0 => Some(vec![Move::Turn]),
            None => towards_progress(position).map(|mv| vec![mv]),
        }
    }

    fn choose(self, lines: &Lines, position: &Position) -> Option<Play> {
        let mut kept = lines.all.clone();
        for habit in PRECEDENCE.into_iter().filter(|&habit| self.contains(habit)) {
            // What is counted on a way to the reserve's card is not what is counted on any other line.
            let kind = |line: &Line| usize::from(habit == Habit::Count && lines.frees_reserve(line));
            let mut best = [None; 2];
            kept.iter().for_each(|line| best[kind(line)] = best[kind(line)].max(lines.merit(habit, line)));
            kept.retain(|line| lines.merit(habit, line).is_none_or(|merit| Some(merit) == best[kind(line)]));
        }
        let begins_a_kept_line = |play: &Play| kept.iter().any(|line| line.first == *play);
        let single_plays = lines.all.iter().filter(|line| line.plays == 1).map(|line| line.first);
        whatever_fits(single_plays.filter(begins_a_kept_line).collect(), position)
    }
}

/// The reserve's card if it can move, or else any of the plays that need the fewest turns, which come first.
fn whatever_fits(mut plays: Vec<Play>, position: &Position) -> Option<Play> {
    let first = *plays.first()?;
    plays.retain(|play| {
        play.stop == first.stop && (play.from == Source::Reserve || first.from != Source::Reserve)
    });
    let chosen = seeded_by(position.waste()).rand_range(0..plays.len() as u32);
    Some(plays[chosen as usize])
}
