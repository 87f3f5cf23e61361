//! The planner. It shortlists plans by the evaluator, and picks one by successive halving: each trial is longer
//! than the last, and has half as many candidates.

mod lookahead;
mod strength;
mod tree;

pub use lookahead::{Effort, Lookahead, Plan};
use oorandom::Rand32;
pub use strength::Strength;

use self::tree::Outcome;
use crate::cache::Cache;
use crate::guess::shuffle;
use crate::packed::PackedPosition;
use crate::packed::cards::{Code, members};

/// How many plans enter each trial by guesses, and the least number of guesses that it makes.
const TRIALS: [(usize, usize); 4] = [(12, 12), (6, 18), (3, 27), (2, 40)];
/// A plan that is rated this far below the best goes on no trial, and nor does any once the best is this sure.
const OUT_OF_THE_RUNNING: f32 = 0.1;
const SURE: f32 = 0.99;
const NODES_FOR_EACH_GUESS: usize = 500;
/// What a guess scores, at most, when its search is cut short.
const UNFINISHED_SCORE: f32 = 0.5;

#[derive(Default)]
pub struct Planner {
    pub strength: Strength,
    lookahead: Lookahead,
    plans: Cache<PackedPosition, Plan>,
    /// By a plan's end and the number of the trial, where 0 is the look at the next card.
    scores: Cache<(PackedPosition, usize), f32>,
}

/// A plan on trial.
struct Candidate {
    plan: Plan,
    /// The evaluator's chance, averaged over the cards that could turn up.
    next_card: f32,
    /// How many guessed reserves it has won.
    guessed: f32,
}

impl Planner {
    /// The evaluator's choice, without trials.
    pub fn rough_plan(&mut self, packed: &PackedPosition) -> Plan {
        self.lookahead.best(packed, self.strength.rough)
    }

    /// The evaluator's chance after a very short search.
    pub fn glance(&mut self, packed: &PackedPosition) -> f32 {
        self.lookahead.chance(packed, self.strength.glance)
    }

    /// The evaluator's chance for a position that awaits a reserve card, looking one card ahead.
    pub fn rating(&mut self, waiting: &PackedPosition) -> f32 {
        self.score(waiting, 0)
    }

    pub fn plan(&mut self, packed: &PackedPosition) -> Plan {
        self.plans.get(packed).unwrap_or_else(|| {
            let mut plans = self.lookahead.shortlist(packed, self.strength.root, self.strength.shortlist);
            let plan = if plans.len() == 1 { plans.swap_remove(0) } else { self.best_by_trials(plans) };
            self.plans.remember(*packed, plan)
        })
    }

    fn best_by_trials(&mut self, plans: Vec<Plan>) -> Plan {
        let mut candidates: Vec<Candidate> = plans
            .into_iter()
            .map(|plan| Candidate { next_card: self.rating(&plan.end), guessed: 0.0, plan })
            .collect();
        candidates.sort_by(|a, b| b.next_card.total_cmp(&a.next_card));
        let best = candidates[0].next_card;
        candidates.retain(|candidate| best - candidate.next_card < OUT_OF_THE_RUNNING);
        if candidates.len() == 1 || best >= SURE {
            return candidates.swap_remove(0).plan;
        }
        let mut all_guesses = 0.0;
        for (trial, (places, guesses)) in (1..).zip(TRIALS) {
            candidates.truncate(places);
            for candidate in &mut candidates {
                candidate.guessed += guesses as f32 * self.score(&candidate.plan.end, trial);
            }
            all_guesses += guesses as f32;
            let total = |candidate: &Candidate| candidate.next_card + candidate.guessed / all_guesses;
            candidates.sort_by(|a, b| total(b).total_cmp(&total(a)));
        }
        candidates.swap_remove(0).plan
    }

    fn score(&mut self, waiting: &PackedPosition, trial: usize) -> f32 {
        let end = waiting.at_start_of_round();
        self.scores.get(&(end, trial)).unwrap_or_else(|| {
            let score = match trial {
                0 => with_each_next_card(&mut self.lookahead, &end, self.strength.reply),
                _ => with_guessed_reserves(&mut self.lookahead, &end, trial),
            };
            self.scores.remember((end, trial), score)
        })
    }
}

/// The evaluator's chance after the best quick plan, averaged over every card that could turn up.
fn with_each_next_card(lookahead: &mut Lookahead, waiting: &PackedPosition, effort: Effort) -> f32 {
    let chances = members(waiting.hidden).map(|card| {
        let mut packed = *waiting;
        packed.reveal(card);
        lookahead.chance(&packed, effort)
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
