//! Choosing a plan: the scout's shortlist goes through trials, each longer and with fewer rivals than the last.

use oorandom::Rand32;
use rustc_hash::FxHashMap;

use crate::explore::Ending;
use crate::guess::shuffle;
use crate::scout::{Effort, Plan, Scout};
use crate::sketch::Sketch;
use crate::sketch::cards::{Code, members};

const GLANCE: Effort = Effort { breadth: 150, depth: 1_000 };
const SURVEY: Effort = Effort { breadth: 8_000, depth: 30_000 };
const SHORTLIST: usize = 64;
/// How many plans enter each trial by guesses, and the least number of guesses that it makes.
const TRIALS: [(usize, usize); 4] = [(16, 12), (8, 18), (4, 27), (2, 40)];
const NODES_FOR_EACH_GUESS: usize = 500;
/// What a guess scores, at most, when its search is cut short.
const OPEN_GUESS: f32 = 0.5;
/// The memories are emptied beyond this size, which is that of a few games.
const MOST_REMEMBERED: usize = 20_000;

/// Its memories hold the values of pure functions, so they save time and change nothing.
pub struct Planner {
    survey: Effort,
    shortlist: usize,
    scout: Scout,
    plans: FxHashMap<Sketch, Plan>,
    /// By a plan's end and the number of the trial, where 0 is the look at the next card.
    scores: FxHashMap<(Sketch, usize), f32>,
}

/// A plan on trial.
struct Entrant {
    plan: Plan,
    next_card: f32,
    guessed: f32,
}

impl Default for Planner {
    fn default() -> Planner {
        Planner::new(SURVEY, SHORTLIST)
    }
}

impl Planner {
    pub fn new(survey: Effort, shortlist: usize) -> Planner {
        Planner {
            survey,
            shortlist,
            scout: Scout::default(),
            plans: Default::default(),
            scores: Default::default(),
        }
    }

    /// The judge's choice, without trials.
    pub fn rough_plan(&mut self, sketch: &Sketch) -> Plan {
        self.scout.best(sketch, Effort { breadth: self.survey.breadth / 5, depth: self.survey.depth / 20 })
    }

    pub fn plan(&mut self, sketch: &Sketch) -> Plan {
        if self.plans.len() + self.scores.len() > MOST_REMEMBERED {
            self.plans.clear();
            self.scores.clear();
        }
        if let Some(plan) = self.plans.get(sketch) {
            return plan.clone();
        }
        let mut plans = self.scout.shortlist(sketch, self.survey, self.shortlist);
        let plan = if plans.len() == 1 { plans.swap_remove(0) } else { self.winner(plans) };
        self.plans.insert(*sketch, plan.clone());
        plan
    }

    fn winner(&mut self, plans: Vec<Plan>) -> Plan {
        let mut entrants = Vec::new();
        for plan in plans {
            let next_card = self.score(&plan, 0);
            let place = entrants.partition_point(|other: &Entrant| other.next_card >= next_card);
            entrants.insert(place, Entrant { plan, next_card, guessed: 0.0 });
        }
        let mut weight = 0.0;
        for (trial, (places, guesses)) in (1..).zip(TRIALS) {
            weight += guesses as f32;
            let total = |entrant: &Entrant| entrant.next_card + entrant.guessed / weight;
            for mut entrant in std::mem::take(&mut entrants).into_iter().take(places) {
                entrant.guessed += guesses as f32 * self.score(&entrant.plan, trial);
                entrants.insert(entrants.partition_point(|other| total(other) >= total(&entrant)), entrant);
            }
        }
        entrants.swap_remove(0).plan
    }

    fn score(&mut self, plan: &Plan, trial: usize) -> f32 {
        let end = plan.end.at_start_of_round();
        *self.scores.entry((end, trial)).or_insert_with(|| match trial {
            0 => with_each_next_card(&mut self.scout, &end),
            _ => with_guessed_reserves(&mut self.scout, &end, trial),
        })
    }
}

/// The judge's chance after the best quick plan, averaged over every card that could turn up.
fn with_each_next_card(scout: &mut Scout, waiting: &Sketch) -> f32 {
    let chances = members(waiting.hidden).map(|card| {
        let mut sketch = *waiting;
        sketch.reveal(card);
        if sketch.waits() { scout.judge.chance(&sketch) } else { scout.best(&sketch, GLANCE).chance }
    });
    chances.sum::<f32>() / waiting.hidden.count_ones() as f32
}

/// The share of guessed reserves that a short search wins. Rivals meet the same guesses, and each shuffle is
/// used in every rotation, so that each card comes first equally often.
fn with_guessed_reserves(scout: &mut Scout, waiting: &Sketch, trial: usize) -> f32 {
    let mut order: Vec<Code> = members(waiting.hidden).collect();
    let mut random = Rand32::new_inc(waiting.hidden, trial as u64);
    // Two cards have no more orders than their rotations.
    let shuffles = if order.len() == 2 { 1 } else { TRIALS[trial - 1].1.div_ceil(order.len()) };
    let mut sum = 0.0;
    for _ in 0..shuffles {
        shuffle(&mut order, &mut random);
        for _ in 0..order.len() {
            order.rotate_left(1);
            let dive = scout.tree.foresee(waiting, &order, NODES_FOR_EACH_GUESS);
            sum += match dive.ending {
                Ending::Arrived => 1.0,
                Ending::CutShort => {
                    OPEN_GUESS * (1.0 - scout.tree.sketch(dive.node).hidden.count_ones() as f32 / 13.0)
                }
                Ending::Exhausted => 0.0,
            };
        }
    }
    sum / (shuffles * order.len()) as f32
}
