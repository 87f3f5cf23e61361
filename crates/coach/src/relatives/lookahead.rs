//! The best line through the cards that have been seen. It ends where an unseen one would turn up, or where the game does.

use bitboard::{Play, Setup, State, Target};
use engine::{Building, RuleSet};
use rustc_hash::FxHashSet;

use super::evaluator::{Estimate, Evaluator};

/// In cards up. Wins are rare and their estimates rough, so the cards count too.
const WORTH_OF_WIN: f32 = 60.0;
/// Where the estimates are within their error, a card that fits is better played.
const WORTH_OF_PROGRESS: f32 = 0.1;

pub struct Plan {
    pub plays: Vec<Play>,
    pub estimate: Estimate,
    /// Whether every line was tried.
    pub is_complete: bool,
}

pub struct Lookahead<'a> {
    pub rule_set: &'a RuleSet,
    pub setup: &'a Setup,
    /// Not needed where nothing is unseen.
    pub evaluator: Option<&'a Evaluator>,
}

struct Node {
    state: State,
    /// The parent, and the play from it.
    origin: Option<(usize, Play)>,
}

impl Lookahead<'_> {
    /// Depth first, through at most `limit` states. Of equal lines it takes the first that it finds.
    pub fn best(&self, start: State, limit: usize) -> Plan {
        let mut nodes = vec![Node { state: start, origin: None }];
        let (mut seen, mut pending) = (FxHashSet::from_iter([start]), vec![0]);
        let mut best = (0, self.estimate(&start), f32::MIN);
        for _ in 0..limit {
            let Some(parent) = pending.pop() else { break };
            let (state, first_child, mut may_stop) = (nodes[parent].state, nodes.len(), true);
            if state.is_won() {
                pending.clear();
            } else if !self.setup.awaits_reserve_card(&state) {
                self.plays(&state, |play, state| {
                    may_stop &= !self.is_forced(play);
                    nodes.extend(seen.insert(state).then_some(Node { state, origin: Some((parent, play)) }));
                });
                pending.extend((first_child..nodes.len()).rev());
            }
            if let Some(estimate) = may_stop.then(|| self.estimate(&state))
                && self.score(&state, estimate) > best.2
            {
                best = (parent, estimate, self.score(&state, estimate));
            }
        }
        let origins = std::iter::successors(nodes[best.0].origin, |&(parent, _)| nodes[parent].origin);
        let mut plays: Vec<Play> = origins.map(|(_, play)| play).collect();
        plays.reverse();
        Plan { plays, estimate: best.1, is_complete: pending.is_empty() }
    }

    /// What the planner makes the most of, in cards.
    fn score(&self, state: &State, Estimate { win, cards_up }: Estimate) -> f32 {
        let worth_of_win = if self.rule_set.stakes.is_some() { 0.0 } else { WORTH_OF_WIN };
        let progress = 3 * state.cards_up() as i32 - 3 * i32::from(state.reserve) - state.talon.len() as i32;
        cards_up + worth_of_win * win + WORTH_OF_PROGRESS * progress as f32
    }

    /// In one suit a card has one place, and nothing else can use that. So only filling a space is a choice.
    fn plays(&self, state: &State, mut offer: impl FnMut(Play, State)) {
        let mut is_forced = false;
        self.setup.plays(state, |play, after| {
            if !is_forced {
                offer(play, after);
            }
            is_forced |= self.is_forced(play);
        });
    }

    fn is_forced(&self, play: Play) -> bool {
        self.rule_set.building == Building::SameSuit && play.to != Target::Space
    }

    /// Whether a line that ends in this state goes on with an unseen card: from the reserve, or else from the stock.
    pub fn awaits_card(&self, state: &State) -> bool {
        self.setup.awaits_reserve_card(state) || self.setup.hides_stock
    }

    /// Of making no further play with the cards that have been seen.
    pub fn estimate(&self, state: &State) -> Estimate {
        match self.evaluator {
            Some(evaluator) if self.awaits_card(state) => evaluator.estimate(self.setup, state),
            _ => Estimate::at_end(state),
        }
    }
}
