//! Simulated solvers of puzzles. None of them peeks.

use std::collections::{HashSet, VecDeque};

use engine::{Goal, Move, Position};
use oorandom::Rand32;

pub struct Solver {
    pub rating: u16,
    /// How many positions it pictures before each play, in search of the goal.
    sight: usize,
    /// How many times in a hundred it overlooks a play.
    slips: u32,
    /// How often it gives in to the tempting move, though it has been warned, at each look for another.
    impatience: f32,
}

/// The first two are the ladder's weakest players, and those at 1530 and 1780 picture as many positions as its planner
/// and its expert do. The others go on at the same rate, of 150 points for twice as many.
pub const SOLVERS: [Solver; 7] = [
    Solver { rating: 730, sight: 0, slips: 10, impatience: 0.08 },
    Solver { rating: 1000, sight: 0, slips: 0, impatience: 0.04 },
    Solver { rating: 1220, sight: 12, slips: 0, impatience: 0.02 },
    Solver { rating: 1380, sight: 25, slips: 0, impatience: 0.01 },
    Solver { rating: 1530, sight: 50, slips: 0, impatience: 0.0 },
    Solver { rating: 1780, sight: 160, slips: 0, impatience: 0.0 },
    Solver { rating: 2080, sight: 640, slips: 0, impatience: 0.0 },
];

/// Some turns of the stock and then a play.
#[derive(Clone)]
pub struct Step {
    turns: usize,
    play: Move,
    pub after: Position,
}

impl Step {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        std::iter::repeat_n(Move::Turn, self.turns).chain([self.play])
    }
}

impl Solver {
    /// How often it holds out until the first play of the line.
    pub fn patience(&self, line: &[Move]) -> f32 {
        let looks = 1 + line.iter().take_while(|&&mv| mv == Move::Turn).count();
        (1.0 - self.impatience).powi(looks as i32)
    }

    /// The steps that it means to take next: all the way to the goal if it sees one, and else whatever fits soonest.
    pub fn plan(
        &self,
        position: &Position,
        goal: Goal,
        shunned: Option<Move>,
        random: &mut Rand32,
    ) -> Vec<Step> {
        let mut first = steps(position, random);
        first.retain(|step| Some(step.play) != shunned && random.rand_range(0..100) >= self.slips);
        let soonest =
            first.iter().min_by_key(|step| (!goal.is_met(&step.after) || step.turns > 0, step.turns));
        let whatever_fits = Vec::from_iter(soonest.cloned());
        self.way_to(goal, first, random).unwrap_or(whatever_fits)
    }

    /// It pictures the shortest lines first.
    fn way_to(&self, goal: Goal, first: Vec<Step>, random: &mut Rand32) -> Option<Vec<Step>> {
        let mut pending = VecDeque::from_iter(first.into_iter().map(|step| (None, step)));
        let (mut pictured, mut met) = (Vec::<(Option<usize>, Step)>::new(), HashSet::new());
        while pictured.len() < self.sight {
            let (parent, step) = pending.pop_front()?;
            if goal.is_met(&step.after) {
                let earlier = std::iter::successors(parent, |&index: &usize| pictured[index].0);
                let mut way: Vec<Step> =
                    [step].into_iter().chain(earlier.map(|at| pictured[at].1.clone())).collect();
                way.reverse();
                return Some(way);
            }
            if met.insert(step.after.clone()) {
                if pictured.len() + pending.len() < 2 * self.sight {
                    pending.extend(
                        steps(&step.after, random).into_iter().map(|next| (Some(pictured.len()), next)),
                    );
                }
                pictured.push((parent, step));
            }
        }
        None
    }
}

/// Every play that turning can bring, each with the fewest turns, in a random order.
fn steps(position: &Position, random: &mut Rand32) -> Vec<Step> {
    let (mut turned, mut redeals) = (position.clone(), 0);
    let mut steps: Vec<Step> = Vec::new();
    // A whole pass lies between two puttings back of the waste.
    for turns in 0.. {
        for play in turned.legal_moves() {
            if play != Move::Turn && steps.iter().all(|step| step.play != play) {
                steps.extend(turned.after(play).map(|after| Step { turns, play, after }));
            }
        }
        redeals += usize::from(turned.stock().is_empty());
        if redeals == 2 || turned.play(Move::Turn).is_err() {
            break;
        }
    }
    for last in 1..steps.len() {
        steps.swap(last, random.rand_range(0..last as u32 + 1) as usize);
    }
    steps
}
