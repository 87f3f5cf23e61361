//! The planner for Canfield's relatives, driven by the rule set. `docs/coach.md` explains it.

mod evaluator;
mod features;
mod search;
#[cfg(feature = "train")]
pub mod training;

use bitboard::{Setup, State};
use engine::{Move, Position, RuleSet, Rules, View};
use protocol::Chance;
use solver::{Budget, Verdict, solve};

use self::evaluator::{Estimate, Evaluator};
use self::search::LineSearch;
use super::{Planner, setup_as_seen, setup_of};
use crate::cache::Cache;
use crate::guess::{guesses, hides_nothing};
use crate::progress::{is_looking, start_of_round, towards_progress};

const STATES_PER_PLAN: usize = 2_000;
/// For a position with nothing hidden.
const BUDGET: Budget = Budget { nodes: 40_000, bytes: 4 << 20 };
/// While the stock of a game with unlimited passes is unseen, its chance is the share of these guesses that are won.
const GUESSES: usize = 24;
const EACH_GUESS: Budget = Budget { nodes: 1_200, bytes: 1 << 20 };

#[derive(Default)]
pub struct RelativePlanner {
    /// That of the rules last played.
    evaluator: Option<(Rules, Option<Evaluator>)>,
    /// By the start of a round. Of a win, only the moves up to the first that is not a turn are kept.
    verdicts: Cache<Position, Verdict>,
}

impl Planner for RelativePlanner {
    fn next_move(&mut self, view: &View) -> Option<Move> {
        let position = view.sorted_guess();
        if is_looking(position) {
            return Some(Move::Turn);
        }
        let start = start_of_round(position);
        if let Some(Verdict::Winnable(line)) = self.verdict(&start) {
            return first_move(position, &start, &line);
        }
        let (setup, state) = seen(&start);
        let line = self.search(position, &setup).best(state, STATES_PER_PLAN);
        match line.plays.first() {
            Some(&play) => first_move(position, &start, &setup.moves_for(&start, play, |_| true)?),
            None if setup.hides_stock => Some(Move::Turn),
            None if line.is_complete => None,
            None => towards_progress(position),
        }
    }

    fn chance(&mut self, view: &View) -> Option<Chance> {
        let position = view.sorted_guess();
        if is_looking(position) {
            return Some(share_won(view, None));
        }
        let (setup, state) = seen(position);
        Some(match self.verdict(&start_of_round(position)) {
            Some(Verdict::Winnable(_)) => Chance::WON,
            Some(Verdict::Unwinnable) if position.rule_set().stakes.is_none() => Chance::LOST,
            Some(Verdict::Unknown) if position.rule_set().stakes.is_none() => Chance::estimated(0.5),
            _ => self.chance_of_best_line(position, &setup, state),
        })
    }

    fn chance_after(&mut self, view: &View, mv: Move) -> Option<Chance> {
        let position = view.sorted_guess();
        if is_looking(position) {
            return Some(share_won(view, Some(mv).filter(|&mv| mv != Move::Turn)));
        }
        Some(chance_of(self.estimate_after(view, mv), position.rule_set()))
    }

    fn chance_and_cards_after(&mut self, view: &View, mv: Move) -> Option<[Chance; 2]> {
        let position = Some(view.sorted_guess()).filter(|position| position.redeals_left().is_some())?;
        let estimate = self.estimate_after(view, mv);
        Some([chance_of(estimate, position.rule_set()), Chance::estimated(estimate.cards_up / 52.0)])
    }

    fn is_proved_lost(&mut self, view: &View) -> bool {
        self.verdict(&start_of_round(view.sorted_guess())) == Some(Verdict::Unwinnable)
    }
}

impl RelativePlanner {
    /// None while a card is hidden.
    fn verdict(&mut self, position: &Position) -> Option<Verdict> {
        let known = Some(position).filter(|position| hides_nothing(position))?;
        Some(self.verdicts.get(known).unwrap_or_else(|| {
            let mut verdict = solve(known, BUDGET);
            if let Verdict::Winnable(line) = &mut verdict {
                line.truncate(line.iter().take_while(|&&mv| mv == Move::Turn).count() + 1);
            }
            self.verdicts.remember(known.clone(), verdict)
        }))
    }

    /// After a move, before any card that it turns up is seen.
    fn estimate_after(&mut self, view: &View, mv: Move) -> Estimate {
        let position = view.sorted_guess();
        let (setup, state) = seen(position);
        let search = self.search(position, &setup);
        if mv != Move::Turn || !setup.hides_stock {
            search.best(setup.after_move(position, &state, mv), STATES_PER_PLAN).estimate
        } else if search.has_forced_play(&state) {
            self.over_each_next_card(view)
        } else {
            search.estimate(&state)
        }
    }

    /// The mean over the cards that a turn could show. The network has learned no state with a forced play left open,
    /// and would take a play that is only put off for one that is lost.
    fn over_each_next_card(&mut self, view: &View) -> Estimate {
        let count = view.sorted_guess().unseen();
        let mut mean = Estimate { win: 0.0, cards_up: 0.0 };
        for turned in
            (0..count).flat_map(|shift| view.guess(|unseen| unseen.rotate_left(shift)).after(Move::Turn))
        {
            let (setup, state) = seen(&turned);
            let Estimate { win, cards_up } =
                self.search(&turned, &setup).best(state, STATES_PER_PLAN).estimate;
            mean.win += win / count as f32;
            mean.cards_up += cards_up / count as f32;
        }
        mean
    }

    fn chance_of_best_line(&mut self, position: &Position, setup: &Setup, state: State) -> Chance {
        let line = self.search(position, setup).best(state, STATES_PER_PLAN);
        let is_lost = line.is_complete && line.estimate.win == 0.0 && position.rule_set().stakes.is_none();
        if is_lost { Chance::LOST } else { chance_of(line.estimate, position.rule_set()) }
    }

    fn search<'a>(&'a mut self, position: &Position, setup: &'a Setup) -> LineSearch<'a> {
        let rules = position.mode().rules;
        let known = self.evaluator.take().filter(|&(last, _)| last == rules);
        let (_, evaluator) = self.evaluator.insert(known.unwrap_or_else(|| (rules, Evaluator::of(rules))));
        LineSearch { rule_set: position.rule_set(), setup, evaluator: evaluator.as_ref() }
    }
}

/// A last unseen card of the reserve is as good as seen.
fn seen(position: &Position) -> (Setup, State) {
    if hides_nothing(position) && position.unseen_stock() == 0 {
        setup_of(position)
    } else {
        setup_as_seen(position)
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
    let is_as_good_here =
        |after: Position| !position.mode().autoplays_waste() || after.cards_up() == position.cards_up();
    match line.get(turns) {
        Some(&mv) if stop == *position => Some(mv),
        _ if turns == 0 && position.after(first).is_ok_and(is_as_good_here) => Some(first),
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
