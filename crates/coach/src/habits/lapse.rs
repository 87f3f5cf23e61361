//! Which habit a mistake broke.

use bitboard::{Play, Setup};
use deals::Habit;
use engine::{Draw, Move, Pile, Position, View};
use protocol::Lapse;

use super::lines::{Line, Lines, PRECEDENCE};
use crate::planner::setup_as_seen;
use crate::progress::is_looking;

/// The habit that `played` breaks and the `better` line keeps. The first habit that tells the two apart decides, so there
/// is none where the habits would make the same mistake. They were measured in Canfield, so a relative has none either.
pub fn lapse(view: &View, played: Move, better: &[Move]) -> Option<Lapse> {
    let position = view.sorted_guess();
    if position.mode().rules.is_relative() {
        return None;
    }
    if is_looking(position) {
        let card = played.card().filter(|_| better.first() == Some(&Move::Turn))?;
        return Some(Lapse { habit: Habit::Look, card, is_turn: false, wanted: None, plays: 0 });
    }
    let (setup, state) = setup_as_seen(position);
    let (better, made) = (first_play(&setup, position, better)?, setup.play_of(position, played));
    let lines = Lines::new(setup, state);
    let way = shortest_way(&lines, better);
    let (habit, card) = match made {
        Some(made) => (broken_by(&lines, made, better)?, played.card()?),
        None if played == Move::Turn && way.is_some() && turn_loses_way(&lines) => {
            (Habit::Plan, position.top(Pile::Waste)?)
        }
        None => return None,
    };
    let wanted = position.top(Pile::Reserve).filter(|_| way.is_some() && habit != Habit::Late);
    Some(Lapse { habit, card, is_turn: made.is_none(), wanted, plays: way.unwrap_or(0) })
}

fn first_play(setup: &Setup, position: &Position, line: &[Move]) -> Option<Play> {
    let mut position = position.clone();
    for &mv in line {
        if let Some(play) = setup.play_of(&position, mv) {
            return Some(play);
        }
        position.play(mv).ok()?;
    }
    None
}

fn broken_by(lines: &Lines, made: Play, better: Play) -> Option<Habit> {
    let best = |habit, play| {
        let way = shortest_way(lines, play);
        // A play that begins a way to the reserve's card is judged by its shortest.
        let judged = begun_by(lines, play)
            .filter(|line| way.is_none_or(|plays| line.plays == plays && lines.frees_reserve(line)));
        judged.filter_map(|line| lines.merit(habit, line)).max()
    };
    let habits =
        PRECEDENCE.into_iter().filter(|&habit| habit != Habit::Late || lines.setup.draw == Draw::Three);
    let mut merits = habits.filter_map(|habit| Some((habit, best(habit, made)?, best(habit, better)?)));
    let (habit, made, better) = merits.find(|(_, made, better)| made != better)?;
    (made < better).then_some(habit)
}

fn begun_by(lines: &Lines, play: Play) -> impl Iterator<Item = &Line> {
    lines.all.iter().filter(move |line| (line.first.card, line.first.to) == (play.card, play.to))
}

/// The fewest plays that begin with this one and move the reserve's card, if three do.
fn shortest_way(lines: &Lines, play: Play) -> Option<u8> {
    begun_by(lines, play).filter(|line| lines.frees_reserve(line)).map(|line| line.plays).min()
}

fn turn_loses_way(lines: &Lines) -> bool {
    lines.setup.after_turn(&lines.start).is_some_and(|turned| {
        let after = Lines::new(lines.setup.clone(), turned);
        turned.reserve == lines.start.reserve && !after.all.iter().any(|line| after.frees_reserve(line))
    })
}
