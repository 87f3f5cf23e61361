//! Which move is advised.
//!
//! Following hints always ends. `docs/coach.md` has the argument, which rests on the guards here: a first pass
//! takes only plays that make progress, a round of the stock has one plan, and a shift between columns is
//! advised only if the advice after it leads on.

use engine::{Move, Position, View};

use super::Adviser;
use super::endgame::Solution;
use super::progress::{progressed, progressing_moves, towards_progress};
use crate::guess::{guesses, hides_nothing};
use crate::packed::{PackedPosition, Play, Source, Target, Variant};
use crate::planner::Plan;
use crate::relatives;

/// How many guesses at the unseen stock must agree on a play for it to interrupt the first pass.
const UNANIMOUS: usize = 12;
/// The longest string of shifts that is followed to see whether it leads on.
const MOST_SHIFTS: usize = 8;

impl Adviser {
    pub(super) fn choose(&mut self, view: &View) -> Option<Move> {
        let position = view.sorted_guess();
        if relatives::can_plan(position) {
            return self.relatives.next_move(position);
        }
        let Some(variant) = Variant::of(position) else { return unplanned(position) };
        if hides_nothing(position)
            && let Solution::Win(mv) = self.endgame.solve(position)
        {
            return mv;
        }
        if position.unseen_stock() > 0 {
            return Some(self.obvious_play(view).unwrap_or(Move::Turn));
        }
        let (moves, plan) = self.planned(position)?;
        // Otherwise a column can wrap round to its own head, where shifts that the search skips may help.
        let search_is_complete = !variant.splits_columns || variant.autoplay.is_on();
        if search_is_complete && plan.is_hopeless() || self.leads_on(position, &moves) {
            moves.first().copied()
        } else {
            towards_progress(position)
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

    /// The plan, and the way to the nearest of the plays with which it can begin.
    fn planned(&mut self, position: &Position) -> Option<(Vec<Move>, Plan)> {
        let start = PackedPosition::of(position)?.at_next_choice();
        let plan = self.planner.plan(&start);
        let ways = first_plays(&start, &plan).into_iter().filter_map(|play| play.engine_moves(position));
        Some((ways.min_by_key(Vec::len).unwrap_or_default(), plan))
    }

    /// Whether the moves make progress, at once or after a few shifts that are themselves advised.
    fn leads_on(&mut self, position: &Position, moves: &[Move]) -> bool {
        let (mut reached, mut moves) = (position.clone(), moves.to_vec());
        for _ in 0..MOST_SHIFTS {
            if moves.is_empty() || reached.play_all(&moves).is_err() {
                return false;
            }
            if progressed(position, &reached) {
                return true;
            }
            moves = self.planned(&reached).map_or_else(Vec::new, |(moves, _)| moves);
        }
        false
    }
}

/// For rules that neither planner can play: the nearest progress, found through the engine alone.
pub(super) fn unplanned(position: &Position) -> Option<Move> {
    if position.unseen_stock() > 0 {
        Some(progressing_moves(position).first().copied().unwrap_or(Move::Turn))
    } else {
        towards_progress(position)
    }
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
