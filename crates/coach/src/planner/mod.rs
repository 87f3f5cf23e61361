//! The planner. It shortlists plans by the evaluator, and picks one by successive halving: each trial is longer
//! than the last, and has half as many candidates.

mod lookahead;
mod tree;

pub use lookahead::{Effort, Lookahead, Plan};
use oorandom::Rand32;
use rustc_hash::FxHashMap;

use self::tree::Outcome;
use crate::guess::shuffle;
use crate::packed::PackedPosition;
use crate::packed::cards::{Code, members};

/// For the best reply to each card that could turn up.
const REPLY_EFFORT: Effort = Effort { breadth: 150, depth: 1_000 };
/// For the plans from the position itself.
const ROOT_EFFORT: Effort = Effort { breadth: 8_000, depth: 30_000 };
const SHORTLIST: usize = 64;
/// How many plans enter each trial by guesses, and the least number of guesses that it makes.
const TRIALS: [(usize, usize); 4] = [(16, 12), (8, 18), (4, 27), (2, 40)];
const NODES_FOR_EACH_GUESS: usize = 500;
/// What a guess scores, at most, when its search is cut short.
const UNFINISHED_SCORE: f32 = 0.5;
/// The caches are emptied beyond this size, which is that of a few games.
const CACHE_SIZE: usize = 20_000;

/// Its caches hold the values of pure functions, so they save time and change nothing.
pub struct Planner {
    effort: Effort,
    shortlist: usize,
    lookahead: Lookahead,
    plans: FxHashMap<PackedPosition, Plan>,
    /// By a plan's end and the number of the trial, where 0 is the look at the next card.
    scores: FxHashMap<(PackedPosition, usize), f32>,
}

/// A plan on trial.
struct Candidate {
    plan: Plan,
    /// The evaluator's chance, averaged over the cards that could turn up.
    next_card: f32,
    /// How many guessed reserves it has won.
    guessed: f32,
}

impl Default for Planner {
    fn default() -> Planner {
        Planner::new(ROOT_EFFORT, SHORTLIST)
    }
}

impl Planner {
    pub fn new(effort: Effort, shortlist: usize) -> Planner {
        Planner {
            effort,
            shortlist,
            lookahead: Lookahead::default(),
            plans: Default::default(),
            scores: Default::default(),
        }
    }

    /// The evaluator's choice, without trials.
    pub fn rough_plan(&mut self, packed: &PackedPosition) -> Plan {
        self.lookahead
            .best(packed, Effort { breadth: self.effort.breadth / 5, depth: self.effort.depth / 20 })
    }

    pub fn plan(&mut self, packed: &PackedPosition) -> Plan {
        if self.plans.len() + self.scores.len() > CACHE_SIZE {
            self.plans.clear();
            self.scores.clear();
        }
        if let Some(plan) = self.plans.get(packed) {
            return plan.clone();
        }
        let mut plans = self.lookahead.shortlist(packed, self.effort, self.shortlist);
        let plan = if plans.len() == 1 { plans.swap_remove(0) } else { self.best_by_trials(plans) };
        self.plans.insert(*packed, plan.clone());
        plan
    }

    fn best_by_trials(&mut self, plans: Vec<Plan>) -> Plan {
        let mut candidates: Vec<Candidate> = plans
            .into_iter()
            .map(|plan| Candidate { next_card: self.score(&plan, 0), guessed: 0.0, plan })
            .collect();
        candidates.sort_by(|a, b| b.next_card.total_cmp(&a.next_card));
        let mut all_guesses = 0.0;
        for (trial, (places, guesses)) in (1..).zip(TRIALS) {
            candidates.truncate(places);
            for candidate in &mut candidates {
                candidate.guessed += guesses as f32 * self.score(&candidate.plan, trial);
            }
            all_guesses += guesses as f32;
            let total = |candidate: &Candidate| candidate.next_card + candidate.guessed / all_guesses;
            candidates.sort_by(|a, b| total(b).total_cmp(&total(a)));
        }
        candidates.swap_remove(0).plan
    }

    fn score(&mut self, plan: &Plan, trial: usize) -> f32 {
        let end = plan.end.at_start_of_round();
        *self.scores.entry((end, trial)).or_insert_with(|| match trial {
            0 => with_each_next_card(&mut self.lookahead, &end),
            _ => with_guessed_reserves(&mut self.lookahead, &end, trial),
        })
    }
}

/// The evaluator's chance after the best quick plan, averaged over every card that could turn up.
fn with_each_next_card(lookahead: &mut Lookahead, waiting: &PackedPosition) -> f32 {
    let chances = members(waiting.hidden).map(|card| {
        let mut packed = *waiting;
        packed.reveal(card);
        if packed.awaits_reveal() {
            lookahead.evaluator.chance(&packed)
        } else {
            lookahead.best(&packed, REPLY_EFFORT).chance
        }
    });
    chances.sum::<f32>() / waiting.hidden.count_ones() as f32
}

/// The share of guessed reserves that a short search wins. Rivals meet the same guesses, and each shuffle is
/// used in every rotation, so that each card comes first equally often.
fn with_guessed_reserves(lookahead: &mut Lookahead, waiting: &PackedPosition, trial: usize) -> f32 {
    let mut order: Vec<Code> = members(waiting.hidden).collect();
    let mut random = Rand32::new_inc(waiting.hidden, trial as u64);
    // Two cards have no more orders than their rotations.
    let shuffles = if order.len() == 2 { 1 } else { TRIALS[trial - 1].1.div_ceil(order.len()) };
    let mut sum = 0.0;
    for _ in 0..shuffles {
        shuffle(&mut order, &mut random);
        for _ in 0..order.len() {
            order.rotate_left(1);
            let result = lookahead.tree.search_guessed(waiting, &order, NODES_FOR_EACH_GUESS);
            sum += match result.outcome {
                Outcome::Found => 1.0,
                Outcome::OutOfNodes => {
                    UNFINISHED_SCORE
                        * (1.0 - lookahead.tree.position(result.node).hidden.count_ones() as f32 / 13.0)
                }
                Outcome::Exhausted => 0.0,
            };
        }
    }
    sum / (shuffles * order.len()) as f32
}
