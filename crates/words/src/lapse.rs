//! The words for a broken habit: its name, which says what to do next time, and what happened this time.

use protocol::{Habit, Lapse};

use crate::{Text, say};

pub fn lapse(&Lapse { habit, card, is_turn, wanted, plays }: &Lapse) -> Text {
    let cause = match (habit, wanted) {
        (Habit::Plan, Some(wanted)) if is_turn => say::lapse_plan_turn(card, wanted),
        (Habit::Plan, Some(wanted)) => say::lapse_plan(card, plays.into(), wanted),
        (Habit::Spare, Some(wanted)) => say::lapse_spare(card, wanted),
        (Habit::Count, Some(wanted)) => say::lapse_count(card, wanted),
        (Habit::Count, None) => say::lapse_dead_end(card),
        (Habit::Look, _) => say::lapse_look(card),
        (Habit::Up, _) => say::lapse_up(card),
        (Habit::Space, _) => say::lapse_space(card),
        (Habit::Late, _) => say::lapse_late(card),
        (Habit::Plan | Habit::Spare, None) => return say::habit_rule(habit.id()),
    };
    say::lapse(cause, say::habit_name(habit.id()))
}
