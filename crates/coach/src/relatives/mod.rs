//! The planner for Canfield's relatives, driven by the rule set. `docs/relatives-coach.md` explains it.

mod evaluator;
mod features;
mod lookahead;
#[cfg(feature = "train")]
pub mod training;

use bitboard::{Setup, State};
use engine::{Draw, Move, Position, RuleSet, View};
use protocol::Chance;
use solver::{Budget, Verdict, solve};

use self::evaluator::{Estimate, Evaluator};
use self::lookahead::{Lookahead, Plan};
use crate::cache::Cache;
use crate::guess::{guesses, hides_nothing};
use crate::hint::{start_of_round, towards_progress};

const STATES_PER_PLAN: usize = 2_000;
/// For a position with nothing hidden: about a twentieth of a second.
const BUDGET: Budget = Budget { nodes: 40_000, bytes: 4 << 20 };
/// While the stock of a game with unlimited passes is unseen, its chance is the share of these guesses that are won.
const GUESSES: usize = 24;
const EACH_GUESS: Budget = Budget { nodes: 1_200, bytes: 1 << 20 };

/// What it remembers saves time and never changes an answer.
#[derive(Default)]
pub struct Planner {
    evaluator: Option<(RuleSet, Option<Evaluator>)>,
    /// By the start of a round. Of a win, only the moves up to the first play are kept.
    verdicts: Cache<Position, Verdict>,
}

/// Whether the planner plays these rules. It can wait for nothing but a card that its evaluator knows about.
pub fn can_plan(position: &Position) -> bool {
    let rule_set = position.rule_set();
    let is_learned = evaluator::learned_rules().any(|rules| rules.rule_set() == rule_set);
    let is_open = rule_set.passes.is_none() && rule_set.open_reserve && position.mode().draw == Draw::Three;
    (is_learned || is_open) && Setup::new(position).is_some()
}

/// With unlimited passes, the first is for looking.
fn is_looking(position: &Position) -> bool {
    position.redeals_left().is_none() && position.unseen_stock() > 0
}

/// Every position given to it must be one that it [`can_plan`], and a guess from a view.
impl Planner {
    pub fn next_move(&mut self, position: &Position) -> Option<Move> {
        if is_looking(position) {
            return Some(Move::Turn);
        }
        let start = start_of_round(position);
        if let Some(Verdict::Winnable(line)) = self.verdict(&start) {
            return first_move(position, &start, &line);
        }
        let (setup, state) = seen(&start)?;
        let plan = self.plan(position.rule_set(), &setup, state);
        match plan.plays.first() {
            Some(&play) => first_move(position, &start, &setup.moves_for(&start, play, |_| true)?),
            None if setup.hides_stock => Some(Move::Turn),
            None if plan.is_complete => None,
            None => towards_progress(position),
        }
    }

    /// Of winning; or where there are stakes, the share of the deck that is expected to go up.
    pub fn chance(&mut self, view: &View) -> Option<Chance> {
        let position = view.sorted_guess();
        if is_looking(position) {
            return Some(share_won(view, None));
        }
        let (setup, state) = seen(position)?;
        Some(match self.verdict(&start_of_round(position)) {
            Some(Verdict::Winnable(_)) => Chance::WON,
            Some(Verdict::Unwinnable) if position.rule_set().stakes.is_none() => Chance::LOST,
            Some(Verdict::Unknown) if position.rule_set().stakes.is_none() => Chance::estimated(0.5),
            _ => self.planned_chance(position.rule_set(), &setup, state),
        })
    }

    /// The chance after a legal move, before any card that it turns up is seen.
    pub fn chance_after(&mut self, view: &View, mv: Move) -> Option<Chance> {
        let position = view.sorted_guess();
        if is_looking(position) {
            return Some(share_won(view, Some(mv).filter(|&mv| mv != Move::Turn)));
        }
        if hides_nothing(position) {
            return self.chance(&position.after(mv).ok()?.view());
        }
        let (setup, mut state) = seen(position)?;
        match setup.play_of(position, mv) {
            Some(play) => state = setup.after(&state, play),
            None if mv != Move::Turn => {}
            None if setup.hides_stock => {
                let estimate = self.lookahead(position.rule_set(), &setup).estimate(&state);
                return Some(chance_of(estimate, position.rule_set()));
            }
            None => state = setup.after_turn(&state)?,
        }
        Some(self.planned_chance(position.rule_set(), &setup, state))
    }

    /// None while a card is hidden.
    pub fn verdict(&mut self, position: &Position) -> Option<Verdict> {
        let known = Some(position).filter(|position| hides_nothing(position))?;
        Some(self.verdicts.get(known).unwrap_or_else(|| {
            let mut verdict = solve(known, BUDGET);
            if let Verdict::Winnable(line) = &mut verdict {
                line.truncate(line.iter().take_while(|&&mv| mv == Move::Turn).count() + 1);
            }
            self.verdicts.remember(known.clone(), verdict)
        }))
    }

    fn planned_chance(&mut self, rule_set: &RuleSet, setup: &Setup, state: State) -> Chance {
        let plan = self.plan(rule_set, setup, state);
        let is_lost = plan.is_complete && plan.estimate.win == 0.0 && rule_set.stakes.is_none();
        if is_lost { Chance::LOST } else { chance_of(plan.estimate, rule_set) }
    }

    fn plan(&mut self, rule_set: &RuleSet, setup: &Setup, state: State) -> Plan {
        self.lookahead(rule_set, setup).best(state, STATES_PER_PLAN)
    }

    fn lookahead<'a>(&'a mut self, rule_set: &'a RuleSet, setup: &'a Setup) -> Lookahead<'a> {
        let known = self.evaluator.take().filter(|(learned, _)| learned == rule_set);
        let (_, evaluator) =
            self.evaluator.insert(known.unwrap_or_else(|| (*rule_set, Evaluator::of(rule_set))));
        Lookahead { rule_set, setup, evaluator: evaluator.as_ref() }
    }
}

/// A last unseen card is as good as seen.
fn seen(position: &Position) -> Option<(Setup, State)> {
    if hides_nothing(position) && position.unseen_stock() == 0 {
        Setup::new(position)
    } else {
        Setup::as_seen(position)
    }
}

fn chance_of(estimate: Estimate, rule_set: &RuleSet) -> Chance {
    Chance::estimated(if rule_set.stakes.is_some() { estimate.cards_up / 52.0 } else { estimate.win })
}

/// The move towards a line that begins at the start of the position's round.
fn first_move(position: &Position, start: &Position, line: &[Move]) -> Option<Move> {
    let (&first, turns) = (line.first()?, line.iter().take_while(|&&mv| mv == Move::Turn).count());
    let mut stop = start.clone();
    stop.play_all(&line[..turns]).ok()?;
    // Only a card that goes up can make one go up unasked from the waste, at this stop and not at another.
    let is_alike_here =
        |after: Position| !position.mode().autoplays_waste() || after.cards_up() == position.cards_up();
    match line.get(turns) {
        Some(&mv) if stop == *position => Some(mv),
        _ if turns == 0 && position.after(first).is_ok_and(is_alike_here) => Some(first),
        _ => Some(Move::Turn),
    }
}

/// The guesses depend only on the view, so moves compare fairly. One that is left undecided counts as half.
fn share_won(view: &View, first: Option<Move>) -> Chance {
    let halves = guesses(view).take(GUESSES).map(|mut guess| {
        _ = guess.play_all(first.as_slice());
        match solve(&guess, EACH_GUESS) {
            Verdict::Winnable(_) => 2,
            Verdict::Unknown => 1,
            Verdict::Unwinnable => 0,
        }
    });
    // As if one more were undecided, since so few guesses prove nothing.
    Chance::estimated((halves.sum::<usize>() + 1) as f32 / (2 * GUESSES + 2) as f32)
}
