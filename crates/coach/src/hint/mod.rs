//! Fair hints: a move and its reason, from the view of seen cards alone.
//!
//! Following them always ends. `docs/coach.md` has the argument, which rests on the three guards here: a
//! first pass takes only plays that make progress, a round of the stock has one plan, and a shift between
//! columns is advised only if the advice after it leads on.

mod reason;
#[cfg(test)]
mod tests;

use engine::{Move, Position, View};
use protocol::{Chance, Hint};
use reason::reason_for;

use crate::guess::guesses;
use crate::packed::{PackedPosition, Play, Source, Target, Variant};
use crate::planner::{Plan, Planner};

/// How many guesses at the unseen stock must agree on a play for it to interrupt the first pass.
const UNANIMOUS: usize = 12;
/// The longest string of shifts that is followed to see whether it leads on.
const MOST_SHIFTS: usize = 8;

/// Gives hints. What it remembers saves time and never changes an answer.
#[derive(Default)]
pub struct Adviser {
    planner: Planner,
}

/// The moves as far as the next play, and the plays that are meant to follow.
#[derive(Default)]
struct Advice {
    moves: Vec<Move>,
    plan: Option<Plan>,
}

impl Adviser {
    /// The hint for a view, which is the same on every platform and whatever was asked before.
    pub fn hint(&mut self, view: &View) -> Hint {
        let advice = self.advise(view);
        let reason = reason_for(view.sorted_guess(), &advice);
        let rough = || Some(self.planner.rough_plan(&PackedPosition::of(&guesses(view).next()?)?));
        let chance = Chance(advice.plan.or_else(rough).map_or(0, |plan| (plan.chance * 1000.0) as u16));
        Hint { mv: advice.moves.first().copied(), reason, plan: advice.moves, chance }
    }

    /// Follows hints until there is none, and gives the moves made.
    pub fn play_out(&mut self, position: &mut Position) -> Vec<Move> {
        std::iter::from_fn(|| {
            let mv = *self.advise(&position.view()).moves.first()?;
            position.play(mv).ok().map(|()| mv)
        })
        .collect()
    }

    fn advise(&mut self, view: &View) -> Advice {
        let position = view.sorted_guess();
        let Some(variant) = Variant::of(position) else { return unplanned(position) };
        if position.unseen_stock() > 0 {
            return Advice { moves: vec![self.obvious_play(view).unwrap_or(Move::Turn)], plan: None };
        }
        let advice = self.planned(position);
        // Otherwise a column can wrap round to its own head, where shifts that the search skips may help.
        let search_is_complete = !variant.splits_columns || variant.autoplay.is_on();
        let hopeless = search_is_complete && advice.plan.as_ref().is_some_and(Plan::is_hopeless);
        if hopeless || self.leads_on(position, &advice) {
            advice
        } else {
            Advice { moves: shortest_progress(position), plan: None }
        }
    }

    /// A play that makes progress, and that is best whatever the rest of the stock is guessed to hold.
    fn obvious_play(&mut self, view: &View) -> Option<Move> {
        let position = view.sorted_guess();
        let mut agreed = progressing_moves(position);
        for guess in guesses(view).take(UNANIMOUS) {
            if agreed.is_empty() {
                break;
            }
            let packed = PackedPosition::of(&guess)?;
            let first_plays = first_plays(&packed, &self.planner.rough_plan(&packed));
            agreed.retain(|&mv| first_plays.iter().any(|play| play.engine_move(position) == mv));
        }
        agreed.first().copied()
    }

    /// The way to the nearest of the plays with which the plan can begin.
    fn planned(&mut self, position: &Position) -> Advice {
        let Some(packed) = PackedPosition::of(position) else { return Advice::default() };
        let start = packed.at_next_choice();
        let plan = self.planner.plan(&start);
        let ways = first_plays(&start, &plan).into_iter().filter_map(|play| play.engine_moves(position));
        Advice { moves: ways.min_by_key(Vec::len).unwrap_or_default(), plan: Some(plan) }
    }

    /// Whether the advice makes progress, at once or after a few shifts that are themselves advised.
    fn leads_on(&mut self, position: &Position, advice: &Advice) -> bool {
        let (mut reached, mut moves) = (position.clone(), advice.moves.clone());
        for _ in 0..MOST_SHIFTS {
            if moves.is_empty() || reached.play_all(&moves).is_err() {
                return false;
            }
            if progressed(position, &reached) {
                return true;
            }
            moves = self.planned(&reached).moves;
        }
        false
    }
}

/// For rules that the planner cannot play: the nearest progress, found through the engine alone.
fn unplanned(position: &Position) -> Advice {
    let moves = if position.unseen_stock() > 0 {
        vec![progressing_moves(position).first().copied().unwrap_or(Move::Turn)]
    } else {
        shortest_progress(position)
    };
    Advice { moves, plan: None }
}

/// The legal moves, other than the turn, that make progress at once.
fn progressing_moves(position: &Position) -> Vec<Move> {
    let progresses = |&mv: &Move| position.after(mv).is_ok_and(|after| progressed(position, &after));
    position.legal_moves().into_iter().filter(|&mv| mv != Move::Turn).filter(progresses).collect()
}

/// Whether a card has gone up, or left the reserve or the waste. Neither can be undone.
fn progressed(before: &Position, after: &Position) -> bool {
    let count = |position: &Position| (position.cards_up(), position.reserve().len(), position.talon().len());
    count(before) != count(after)
}

/// The plan's first play, and the later ones that could as well come first. This spares the player from
/// turning past a card that is wanted next. A shift keeps its place.
fn first_plays(start: &PackedPosition, plan: &Plan) -> Vec<Play> {
    let is_shift = |play: &Play| matches!((play.from, play.to), (Source::Column { .. }, Target::Column(_)));
    let Some(first) = plan.line.first() else { return Vec::new() };
    let can_come_first = |index: usize| {
        let others = plan.line[..index].iter().chain(&plan.line[index + 1..]);
        let end = [&plan.line[index]]
            .into_iter()
            .chain(others)
            .try_fold(*start, |packed, play| packed.after_same_play(play));
        end.is_some_and(|end| end.key() == plan.end.key())
    };
    let later = (1..plan.line.len()).filter(|&index| !is_shift(first) && !is_shift(&plan.line[index]));
    [*first]
        .into_iter()
        .chain(later.filter(|&index| can_come_first(index)).map(|index| plan.line[index]))
        .collect()
}

/// The fewest moves that make progress. There are none exactly when the game is stuck or won.
fn shortest_progress(position: &Position) -> Vec<Move> {
    let mut reached = vec![(position.clone(), Vec::new())];
    let mut next = 0;
    while let Some((from, line)) = reached.get(next).cloned() {
        for mv in from.legal_moves() {
            let Ok(after) = from.after(mv) else { continue };
            let line = [&line[..], &[mv]].concat();
            if progressed(position, &after) {
                return line;
            }
            if reached.iter().all(|(other, _)| *other != after) {
                reached.push((after, line));
            }
        }
        next += 1;
    }
    Vec::new()
}
