//! My mistakes and Insights, in Learn, in Today and on the table.

use deals::Habit;
use game::{HabitCost, Insights, Mistakes, Trend};
use words::{Text, say};

use super::coaching::of_decision;
use crate::state::{Decision, Exercise, Outcome, Return};
use crate::{Action, App};

/// More would hide which matter.
const MOST_HABITS_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MistakesView {
    /// How many are due, or when the next will be. None with none in hand.
    pub standing: Option<Text>,
    /// None until there has been one.
    pub counts: Option<Text>,
    pub action: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InsightsView {
    /// What they rest on, or why there are none.
    pub about: Text,
    /// The dearest first.
    pub habits: Vec<HabitBar>,
    pub worst: Option<WorstHabit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HabitBar {
    pub habit: Habit,
    /// Its cost, in per cent of the dearest's.
    pub length: u32,
    pub broken_in: Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorstHabit {
    pub habit: Habit,
    /// Its cost in each game, oldest first, in per cent of the most in any.
    pub heights: Vec<u32>,
    pub trend: Text,
    pub practise: Action,
}

pub fn mistakes(app: &App) -> MistakesView {
    let (mistakes, today) = (app.player.known_mistakes(), app.player.today());
    let (due, in_hand) = (mistakes.due(today).count(), mistakes.in_hand().len());
    MistakesView {
        standing: if due > 0 { Some(say::mistakes_due(due)) } else { next_return(app, mistakes) },
        counts: (in_hand + mistakes.mastered() > 0)
            .then(|| say::mistakes_counts(in_hand, mistakes.mastered())),
        action: (due > 0).then_some(Action::StartMistake),
    }
}

pub(super) fn next_return(app: &App, mistakes: &Mistakes) -> Option<Text> {
    let today = app.player.today();
    let days = mistakes.in_hand().iter().map(|mistake| mistake.days_to_wait(today)).min()?;
    Some(say::mistakes_next(days.into()))
}

/// What the table says of one.
pub(super) fn text(decision: &Decision, exercise: &Exercise) -> Text {
    let task = of_decision(decision.tempting, exercise);
    match (&exercise.outcome, decision.habit) {
        (Outcome::Done, _) => put_right(decision),
        (Outcome::Costly(_), Some(habit)) if exercise.tried() == [decision.tempting] => {
            say::puzzle_breaks_habit(say::habit_rule(habit.id()))
        }
        _ if exercise.tried().is_empty() => say::sentence_pair(task, say::mistake_is_yours()),
        _ => task,
    }
}

fn put_right(decision: &Decision) -> Text {
    let rule = decision.habit.map(|habit| say::habit_rule(habit.id()));
    let returns = decision.returns.map(|returns| match returns {
        Return::InDays(days) => say::mistake_returns(days.into()),
        Return::Never => say::mistake_mastered(),
    });
    rule.into_iter()
        .chain(returns)
        .fold(say::mistake_put_right(), |said, more| say::sentence_pair(more, said))
}

pub fn insights(app: &App) -> InsightsView {
    let mode = app.player.next_mode();
    let Insights { games, habits } = app.player.known_mistakes().insights(mode);
    let bar = |cost: &HabitCost| HabitBar {
        habit: cost.habit,
        length: (100 * cost.total()).div_ceil(habits[0].total()),
        broken_in: say::insights_broken_in(cost.games_broken_in()),
    };
    InsightsView {
        about: match habits.first() {
            _ if games < Insights::FEWEST_GAMES => say::insights_too_few(games, mode, Insights::FEWEST_GAMES),
            None => say::insights_none_broken(games, mode),
            Some(_) => say::insights_about(games, mode),
        },
        habits: habits.iter().take(MOST_HABITS_SHOWN).map(bar).collect(),
        worst: habits.first().map(worst),
    }
}

fn worst(cost: &HabitCost) -> WorstHabit {
    let costs = || cost.by_game.iter().copied().map(u32::from);
    let most = costs().fold(1, u32::max);
    WorstHabit {
        habit: cost.habit,
        heights: costs().map(|cost| (100 * cost).div_ceil(most)).collect(),
        trend: match cost.trend() {
            Trend::TooFewGames => say::insights_trend_later(Insights::FEWEST_FOR_TREND),
            Trend::Unclear => say::insights_trend("unclear"),
            Trend::Better => say::insights_trend("better"),
            Trend::Worse => say::insights_trend("worse"),
        },
        practise: Action::StartPuzzle(Some(cost.habit)),
    }
}
