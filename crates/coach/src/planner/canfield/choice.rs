//! From a plan to the move that is advised.
//!
//! Following hints always ends. `docs/coach.md` has the argument, which rests on two guards here: the first pass takes
//! only moves that make progress, and every position of a round of the stock has the same plan.

use bitboard::{Play, Setup, Source, State, Target};
use engine::{Move, Position, View};

use super::lookahead::Plan;
use super::{CanfieldPlanner, with_stock_known};
use crate::guess::guesses;
use crate::progress::{progressing_moves, towards_progress};

/// How many guesses at the unseen stock must agree on a move for it to interrupt the first pass.
const UNANIMOUS: usize = 12;

impl CanfieldPlanner {
    /// A move that makes progress, and that is best whatever the rest of the stock is guessed to hold.
    pub(super) fn obvious_move(&mut self, view: &View) -> Option<Move> {
        let mut agreed = progressing_moves(view.sorted_guess());
        for guess in guesses(view).take(UNANIMOUS) {
            if agreed.is_empty() {
                break;
            }
            let (setup, state) = with_stock_known(&guess);
            let plan = self.lookahead.best(&setup, &state, self.strength.rough);
            let first_plays = first_plays(&setup, &state, &plan);
            let can_begin = |play| first_plays.iter().any(|&first| is_same(&setup, first, play));
            agreed.retain(|&mv| setup.play_of(&guess, mv).is_some_and(can_begin));
        }
        agreed.first().copied()
    }

    /// Heads for the nearest of the plays with which the plan can begin. The stock must have been seen.
    pub(super) fn planned_move(&mut self, position: &Position) -> Option<Move> {
        let (setup, state) = with_stock_known(position);
        let start = setup.at_next_choice(&state);
        let plan = self.plan(&setup, &start);
        if plan.is_hopeless() {
            return None;
        }
        let ways = first_plays(&setup, &start, &plan).into_iter().filter_map(|play| {
            let needs_no_turn = play.from != Source::Waste && play.stop == start.talon;
            let stop = if needs_no_turn { state.talon } else { play.stop };
            setup.moves_for(position, Play { stop, ..play }, |_| true)
        });
        ways.min_by_key(Vec::len)
            .and_then(|moves| moves.first().copied())
            .or_else(|| towards_progress(position))
    }
}

/// The plan's first play, and the later ones that could as well come first. This spares the player from turning past a
/// card that is wanted next.
fn first_plays(setup: &Setup, start: &State, plan: &Plan) -> Vec<Play> {
    let brought_forward = |index: usize| {
        let (first, state) = same_play(setup, start, plan.line[index])?;
        let mut others = plan.line[..index].iter().chain(&plan.line[index + 1..]);
        let end = others.try_fold(state, |state, &play| Some(same_play(setup, &state, play)?.1))?;
        (setup.fingerprint(&end) == setup.fingerprint(&plan.end)).then_some(first)
    };
    plan.line.first().copied().into_iter().chain((1..plan.line.len()).filter_map(brought_forward)).collect()
}

/// The play of the same card to the same place, if it can be made in this state, and what it leads to.
fn same_play(setup: &Setup, state: &State, wanted: Play) -> Option<(Play, State)> {
    let mut found = None;
    setup.plays(state, |play, after| found = found.or(is_same(setup, play, wanted).then_some((play, after))));
    found.filter(|_| !setup.awaits_reserve_card(state))
}

fn is_same(setup: &Setup, one: Play, other: Play) -> bool {
    let both_build = matches!((one.to, other.to), (Target::On(_), Target::On(_)));
    one.card == other.card && (one.to == other.to || setup.ignores_parents && both_build)
}
