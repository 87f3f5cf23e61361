//! My mistakes and Insights, in Learn.

use app::view::{HabitBar, InsightsView, MistakesView, WorstHabit};
use maud::{Markup, html};
use words::say;

use super::Ui;
use super::widgets::button;

pub fn mistakes(ui: &Ui, view: &MistakesView) -> Markup {
    html! {
        section #my-mistakes {
            h3 #my-mistakes-title { (ui.t(say::mistakes_title())) }
            @if let Some(counts) = &view.counts {
                .mistakes-standing {
                    p {
                        @if let Some(standing) = &view.standing { b { (ui.t(standing.clone())) } " " }
                        small { (ui.t(counts.clone())) }
                    }
                    @if let Some(action) = &view.action {
                        button #my-mistakes-button type="button" aria-labelledby="my-mistakes-button my-mistakes-title"
                            data-action=(ui.press(action.clone())) { (ui.t(say::button_play())) }
                    }
                }
            }
            p.aside { (ui.t(say::mistakes_note())) }
        }
    }
}

pub fn insights(ui: &Ui, view: &InsightsView) -> Markup {
    html! {
        section #insights {
            h3 { (ui.t(say::insights_title())) }
            p.aside { (ui.t(view.about.clone())) }
            @if let Some(worst) = &view.worst {
                ol.habit-costs {
                    @for (rank, habit) in view.habits.iter().enumerate() {
                        li { (bar(ui, habit)) @if rank == 0 { (advice(ui, worst)) } }
                    }
                }
            }
        }
    }
}

fn bar(ui: &Ui, HabitBar { habit, length, broken_in }: &HabitBar) -> Markup {
    html! {
        p.habit-name { b { (ui.t(say::habit_name(habit.id()))) } " " small { (ui.t(broken_in.clone())) } }
        svg.habit-bar aria-hidden="true" { rect width={ (length) "%" } height="100%" rx="3" {} }
    }
}

/// The words under the columns say all that they are to show.
fn advice(ui: &Ui, WorstHabit { habit, heights, trend, practise }: &WorstHabit) -> Markup {
    html! {
        p { (ui.t(say::habit_rule(habit.id()))) }
        .by-game aria-hidden="true" {
            svg viewBox={ "0 0 " (10 * heights.len()) " 100" } preserveAspectRatio="none" {
                @for (game, height) in heights.iter().enumerate() {
                    // A game in which it cost nothing keeps a stub, so that it can be counted.
                    @let drawn = (*height).max(4);
                    rect.kept[*height == 0] x=(10 * game + 2) y=(100 - drawn) width="6" height=(drawn) {}
                }
            }
            small { (ui.t(say::insights_by_game())) }
            small { (ui.t(say::insights_latest())) }
        }
        p.habit-trend { (ui.t(trend.clone())) }
        (button(ui, practise.clone(), "", say::button_practise_worst()))
    }
}
