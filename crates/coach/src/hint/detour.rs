//! Hints after a move has been proved to lose and taken back.
//!
//! The fair hint cannot see why that move loses, and may advise it again: at once, or after some other plays. So the
//! solver is asked whenever a hint would make it, and only then.

use std::cmp::Reverse;
use std::collections::VecDeque;

use engine::{Card, Move, Pile, Position};
use protocol::{Chance, Hint, Reason};
use rustc_hash::FxHashSet;
use solver::{Budget, Verdict};

use super::Adviser;
use crate::analysis::slices::{finish, solve_for_in_slices};
use crate::guess::hides_nothing;
use crate::planner::setup_of;
use crate::progress::{is_turn_free, progressed, start_of_round, turns_up_a_card};

/// For each position that is checked. One that it leaves undecided is not proved lost.
const BUDGET: Budget = Budget { nodes: 300_000, bytes: 6 << 20 };

/// The moves of one game that are proved to have lost it.
#[derive(Default)]
pub struct LosingMoves {
    acts: Vec<Act>,
    /// Where they led, each as the start of its round.
    lost: Vec<Position>,
}

/// What a player would call the same move in another position.
#[derive(PartialEq, Eq)]
enum Act {
    Playing(Card),
    TurningPast(Option<Card>),
}

/// Free turns and moves between columns, and then one move that cannot be made good by others.
struct Way {
    moves: Vec<Move>,
    before_last: Position,
    end: Position,
}

impl Act {
    fn of(position: &Position, mv: Move) -> Act {
        mv.card().map_or(Act::TurningPast(position.top(Pile::Waste)), Act::Playing)
    }
}

impl LosingMoves {
    /// The last move of each line from `start`. An illegal line is left out.
    pub fn new(start: &Position, lines: &[Vec<Move>]) -> LosingMoves {
        let losing_move = |line: &Vec<Move>| {
            let ((&last, earlier), mut before) = (line.split_last()?, start.clone());
            before.play_all(earlier).ok()?;
            Some((Act::of(&before, last), start_of_round(&before.after(last).ok()?)))
        };
        let (acts, lost) = lines.iter().filter_map(losing_move).unzip();
        LosingMoves { acts, lost }
    }
}

impl Adviser {
    /// The best way on that is not proved lost, if the fair hint heads for a losing move. None if the fair hint stands,
    /// as it does when every way loses.
    pub fn detour(&mut self, position: &Position, losing: &LosingMoves) -> Option<Hint> {
        if losing.acts.is_empty() {
            return None;
        }
        let fair = self.fair_way(position);
        let avoided = fair[self.first_losing_move(position, &fair, losing)?];
        if self.is_lost(position, losing) {
            return None;
        }
        let mut ways = ways_on(position);
        // With nothing hidden, one way that wins is as good as another. The sort is stable, so the nearer of two equal
        // ways is kept to until its end.
        if !hides_nothing(position) {
            ways.sort_by_cached_key(|way| Reverse(self.chance_by(way)));
        }
        let way = ways.into_iter().find(|way| !self.is_lost(&way.end, losing))?;
        let (mv, chance) = (way.moves.first().copied(), self.chance_by(&way));
        Some(Hint { mv, reason: Reason::Avoids(avoided), plan: way.moves, chance })
    }

    /// Ends a fair hint's plan before any losing move, since the later hints will not follow it there.
    pub fn cut_plan(&mut self, hint: &mut Hint, position: &Position, losing: &LosingMoves) {
        if let Some(index) = self.first_losing_move(position, &hint.plan, losing)
            && let Some(last_play) = hint.plan[..index].iter().rposition(|&mv| mv != Move::Turn)
            && !self.is_lost(position, losing)
        {
            hint.plan.truncate(last_play + 1);
        }
    }

    /// The fair hints from here, to the end of one [`Way`].
    pub(crate) fn fair_way(&mut self, position: &Position) -> Vec<Move> {
        let (mut position, mut moves) = (position.clone(), Vec::new());
        while let Some(mv) = self.next_move(&position.view())
            && let Ok(after) = position.after(mv)
        {
            moves.push(mv);
            if ends_way(&position, mv, &after) {
                break;
            }
            position = after;
        }
        moves
    }

    fn first_losing_move(&mut self, start: &Position, moves: &[Move], losing: &LosingMoves) -> Option<usize> {
        let mut position = start.clone();
        moves.iter().position(|&mv| {
            let has_lost_before = losing.acts.contains(&Act::of(&position, mv));
            position.play(mv).is_ok()
                && (losing.lost.contains(&start_of_round(&position))
                    || has_lost_before && self.is_lost(&position, losing))
        })
    }

    /// With every card known.
    pub(crate) fn is_lost(&mut self, position: &Position, losing: &LosingMoves) -> bool {
        let start = start_of_round(position);
        losing.lost.contains(&start)
            || self.proved_lost.get(&start).unwrap_or_else(|| {
                let verdict = finish(solve_for_in_slices(&start, start.rule_set().goal(), BUDGET));
                self.proved_lost.remember(start, verdict == Verdict::Unwinnable)
            })
    }

    /// The fair chance, before any card that the way turns up is seen.
    fn chance_by(&mut self, Way { moves, before_last, end }: &Way) -> Chance {
        let view = before_last.view();
        let last = moves.last().filter(|_| !hides_nothing(before_last));
        last.and_then(|&mv| self.planners.for_view(&view).chance_after(&view, mv))
            .unwrap_or_else(|| self.chance(&end.view()))
    }
}

fn ends_way(before: &Position, mv: Move, after: &Position) -> bool {
    progressed(before, after) || turns_up_a_card(before, after) || mv == Move::Turn && !is_turn_free(before)
}

/// The shortest way to each outcome, the nearest first.
fn ways_on(start: &Position) -> Vec<Way> {
    let (setup, _) = setup_of(start);
    let (mut ways, mut outcomes) = (Vec::new(), FxHashSet::default());
    let mut reached = FxHashSet::from_iter([start.clone()]);
    let mut pending = VecDeque::from([(Vec::new(), start.clone())]);
    while let Some((earlier, position)) = pending.pop_front() {
        for mv in position.legal_moves() {
            let Ok(after) = position.after(mv) else { continue };
            let moves = [&earlier[..], &[mv]].concat();
            if !ends_way(&position, mv, &after) {
                pending.extend(reached.insert(after.clone()).then_some((moves, after)));
            } else if outcomes.insert((setup.fingerprint(&setup.state_of(&after)), after.unseen())) {
                ways.push(Way { moves, before_last: position.clone(), end: after });
            }
        }
    }
    ways
}
