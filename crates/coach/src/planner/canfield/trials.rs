//! Picks one of the shortlisted plans by successive halving: each trial is longer than the last, and has half as many
//! plans.

use bitboard::{Card, Setup, State};
use oorandom::Rand32;

use super::lookahead::{Lookahead, Plan};
use super::showing_reserve_top;
use super::strength::Strength;
use crate::cache::Cache;
use crate::guess::shuffle;

/// How many plans enter each trial by guesses, and the least number of guesses that it makes.
const TRIALS: [(usize, usize); 4] = [(12, 12), (6, 18), (3, 27), (2, 40)];
/// A plan that is rated this far below the best goes on no trial, and nor does any once the best is this sure.
const OUT_OF_THE_RUNNING: f32 = 0.1;
const SURE: f32 = 0.99;
const NODES_FOR_EACH_GUESS: usize = 500;

pub struct Trials {
    strength: Strength,
    /// By a plan's end and the trial by guesses, or none for the look at the next card.
    scores: Cache<((Setup, State), Option<usize>), Score>,
}

#[derive(Clone, Copy)]
pub struct Score {
    /// From 0 to 1.
    pub value: f32,
    /// What it took to work out. A remembered score is charged the same, so that memory changes no choice.
    nodes: usize,
}

struct Candidate {
    plan: Plan,
    /// The evaluator's chance, averaged over the cards that could turn up.
    next_card: f32,
    /// How many guessed reserves it has won.
    guesses_won: f32,
}

impl Trials {
    pub fn new(strength: Strength) -> Trials {
        Trials { strength, scores: Cache::default() }
    }

    /// `plans` has at least one, and the evaluator's favourite first.
    pub fn winner(&mut self, lookahead: &mut Lookahead, setup: &Setup, mut plans: Vec<Plan>) -> Plan {
        if plans.len() == 1 {
            return plans.swap_remove(0);
        }
        let [for_replies, for_trials @ ..] = self.strength.nodes_by_stage;
        let mut candidates: Vec<_> =
            plans.into_iter().map(|plan| Candidate { plan, next_card: 0.0, guesses_won: 0.0 }).collect();
        let mut spent = 0;
        run_stage(&mut candidates, &mut spent, for_replies, |candidate| {
            let score = self.with_each_next_card(lookahead, setup, &candidate.plan.end);
            candidate.next_card = score.value;
            score.nodes
        });
        candidates.sort_by(|a, b| b.next_card.total_cmp(&a.next_card));
        let best = candidates[0].next_card;
        candidates.retain(|candidate| best - candidate.next_card < OUT_OF_THE_RUNNING);

        let mut all_guesses = 0.0;
        for (trial, ((places, guesses), limit)) in TRIALS.into_iter().zip(for_trials).enumerate() {
            if candidates.len() == 1 || best >= SURE || spent >= limit {
                break;
            }
            candidates.truncate(places);
            run_stage(&mut candidates, &mut spent, limit, |candidate| {
                let score = self.with_guessed_reserves(lookahead, setup, &candidate.plan.end, trial);
                candidate.guesses_won += guesses as f32 * score.value;
                score.nodes
            });
            all_guesses += guesses as f32;
            let total = |candidate: &Candidate| candidate.next_card + candidate.guesses_won / all_guesses;
            candidates.sort_by(|a, b| total(b).total_cmp(&total(a)));
        }
        candidates.swap_remove(0).plan
    }

    /// The evaluator's chance after the best quick plan, averaged over every card that could turn up.
    pub fn with_each_next_card(
        &mut self,
        lookahead: &mut Lookahead,
        setup: &Setup,
        waiting: &State,
    ) -> Score {
        let effort = self.strength.reply;
        self.score(lookahead, setup, waiting, None, |lookahead, setup, waiting| {
            let hidden = setup.hidden_reserve(waiting);
            let chances = hidden.iter().map(|card| {
                let guess = setup.with_reserve(hidden.without(card).iter().chain([card]));
                let guess = showing_reserve_top(&guess, waiting);
                lookahead.chance(&guess, &guess.settled(*waiting), effort)
            });
            chances.sum::<f32>() / hidden.len() as f32
        })
    }

    /// The share of guessed reserves that a short search wins. Rivals meet the same guesses, and each shuffle is used in
    /// every rotation, so that each card comes first equally often.
    fn with_guessed_reserves(
        &mut self,
        lookahead: &mut Lookahead,
        setup: &Setup,
        waiting: &State,
        trial: usize,
    ) -> Score {
        self.score(lookahead, setup, waiting, Some(trial), |lookahead, setup, waiting| {
            let hidden = setup.hidden_reserve(waiting);
            let mut order: Vec<Card> = hidden.iter().collect();
            let mut random = Rand32::new_inc(hidden.bits(), trial as u64);
            // Two cards have no more orders than their rotations.
            let shuffles = if order.len() == 2 { 1 } else { TRIALS[trial].1.div_ceil(order.len()) };
            let mut sum = 0.0;
            for _ in 0..shuffles {
                shuffle(&mut order, &mut random);
                for _ in 0..order.len() {
                    order.rotate_left(1);
                    let guess = setup.with_reserve(order.iter().copied());
                    sum += lookahead.score_of_guess(&guess, &guess.settled(*waiting), NODES_FOR_EACH_GUESS);
                }
            }
            sum / (shuffles * order.len()) as f32
        })
    }

    /// The plans of one position and of the next mostly have the same ends, so a score is remembered.
    fn score(
        &mut self,
        lookahead: &mut Lookahead,
        setup: &Setup,
        waiting: &State,
        trial: Option<usize>,
        work_out: impl FnOnce(&mut Lookahead, &Setup, &State) -> f32,
    ) -> Score {
        let key = (setup.restarted_at(&setup.at_start_of_round(waiting)), trial);
        self.scores.get(&key).unwrap_or_else(|| {
            let (setup, waiting) = &key.0;
            let (value, nodes) = lookahead.counting(|lookahead| work_out(lookahead, setup, waiting));
            self.scores.remember(key, Score { value, nodes })
        })
    }
}

/// Scores the first two candidates, and then more until `spent` reaches `limit`. The others drop out. `score` gives the
/// nodes that it took.
fn run_stage(
    candidates: &mut Vec<Candidate>,
    spent: &mut usize,
    limit: usize,
    mut score: impl FnMut(&mut Candidate) -> usize,
) {
    let mut scored = 0;
    while scored < candidates.len() && (scored < 2 || *spent < limit) {
        *spent += score(&mut candidates[scored]);
        scored += 1;
    }
    candidates.truncate(scored);
}
