//! The best line through the cards that have been seen. It ends where an unseen one would turn up, or where the game does.

use bitboard::{Play, Setup, State, Target};
use engine::{Building, RuleSet};

use super::evaluator::{Estimate, Evaluator};
use crate::planner::tree::Tree;

/// In cards up. Wins are rare and their estimates rough, so the cards count too.
const WORTH_OF_WIN: f32 = 60.0;
/// Where the estimates are within their error, a card that fits is better played.
const WORTH_OF_PROGRESS: f32 = 0.1;

pub struct BestLine {
    pub plays: Vec<Play>,
    pub estimate: Estimate,
    /// Whether every line was tried.
    pub is_complete: bool,
}

pub struct LineSearch<'a> {
    pub rule_set: &'a RuleSet,
    pub setup: &'a Setup,
    /// Not needed where nothing is unseen.
    pub evaluator: Option<&'a Evaluator>,
}

impl LineSearch<'_> {
    /// Depth first, through at most `limit` states. Of equal lines it takes the first that it finds.
    pub fn best(&self, start: State, limit: usize) -> BestLine {
        let (mut tree, mut pending) = (Tree::default(), vec![0]);
        tree.restart(self.setup, start, limit);
        let mut best = (0, self.estimate(&start), f32::MIN);
        for _ in 0..limit {
            let Some(node) = pending.pop() else { break };
            let (state, first_child, mut is_forced) = (*tree.state(node), tree.len(), false);
            if state.is_won() {
                pending.clear();
            } else if !self.setup.awaits_reserve_card(&state) {
                is_forced = self.choices(&state, |child| tree.add(self.setup, node, child));
                pending.extend((first_child..tree.len()).rev());
            }
            if let Some(estimate) = (!is_forced).then(|| self.estimate(&state))
                && self.score(&state, estimate) > best.2
            {
                best = (node, estimate, self.score(&state, estimate));
            }
        }
        BestLine {
            plays: tree.line_to(self.setup, best.0),
            estimate: best.1,
            is_complete: pending.is_empty(),
        }
    }

    /// What the planner makes the most of, in cards.
    fn score(&self, state: &State, Estimate { win, cards_up }: Estimate) -> f32 {
        let worth_of_win = if self.rule_set.stakes.is_some() { 0.0 } else { WORTH_OF_WIN };
        let progress = 3 * state.cards_up() as i32 - 3 * i32::from(state.reserve) - state.talon.len() as i32;
        cards_up + worth_of_win * win + WORTH_OF_PROGRESS * progress as f32
    }

    /// Offers what each play leads to, as far as the first that is *forced*. Returns true if there is one, and then no
    /// line may stop here.
    ///
    /// Where columns are built in suit, the 7♥ fits only on the 8♥, and nothing else does. So building it costs
    /// nothing, and only filling a space is a choice.
    fn choices(&self, state: &State, mut offer: impl FnMut(State)) -> bool {
        let mut is_forced = false;
        self.setup.plays(state, |play, after| {
            if !is_forced {
                offer(after);
            }
            is_forced |= self.rule_set.building == Building::SameSuit && play.to != Target::Space;
        });
        is_forced
    }

    pub fn has_forced_play(&self, state: &State) -> bool {
        self.choices(state, |_| {})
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

#[cfg(test)]
mod tests {
    use engine::{Deal, Mode, Position, Rules};
    use oorandom::Rand32;
    use rustc_hash::FxHashSet;

    use super::*;
    use crate::planner::setup_of;

    /// Tries every line through the engine. None if there are too many positions.
    fn most_up_by_plain_search(start: &Position) -> Option<usize> {
        let (mut reached, mut pending) = (FxHashSet::from_iter([start.clone()]), vec![start.clone()]);
        while let Some(position) = pending.pop().filter(|_| reached.len() < 1_500) {
            let next = position.legal_moves().into_iter().map(|mv| position.after(mv).unwrap());
            pending.extend(next.filter(|next| reached.insert(next.clone())));
        }
        reached.iter().map(|position| position.cards_up().into()).max().filter(|_| reached.len() < 1_500)
    }

    /// Over the lines that take one of the first `width` choices each time, and stop only where no play is forced.
    fn most_up(search: &LineSearch, state: State, width: usize) -> usize {
        let mut children = Vec::new();
        let stop = (!search.choices(&state, |child| children.push(child))).then(|| state.cards_up());
        children.into_iter().take(width).map(|child| most_up(search, child, width)).chain(stop).max().unwrap()
    }

    #[test]
    fn storehouses_forced_plays_give_up_no_card() {
        let (mut random, mut compared, mut decided_by_a_space) = (Rand32::new(3), 0, 0);
        for mode in Mode::distinct().filter(|mode| mode.rules == Rules::Storehouse) {
            for number in 1..=60 {
                let mut game = vec![Position::new(&Deal::new(number).unwrap().deck(), mode)];
                while let moves @ [_, ..] = &game[game.len() - 1].legal_moves()[..] {
                    let mv = moves[random.rand_range(0..moves.len() as u32) as usize];
                    game.push(game[game.len() - 1].after(mv).unwrap());
                }
                for position in game.iter().rev().step_by(7) {
                    let Some(expected) = most_up_by_plain_search(position) else { break };
                    let (setup, state) = setup_of(position);
                    let search = LineSearch { rule_set: position.rule_set(), setup: &setup, evaluator: None };
                    assert_eq!(most_up(&search, state, usize::MAX), expected, "{position:?}");
                    compared += usize::from(expected > state.cards_up());
                    decided_by_a_space += usize::from(most_up(&search, state, 1) < expected);
                }
            }
        }
        assert!(compared > 200 && decided_by_a_space > 0, "{compared}, {decided_by_a_space}");
    }
}
