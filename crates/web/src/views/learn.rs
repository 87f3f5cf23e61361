//! Learn: what to do next, the course, and the puzzles.

use app::Action;
use app::view::{CourseEntry, HabitView, LearnView, PastPuzzle, PastView};
use maud::{Markup, html};
use words::{Text, say};

use super::mistakes::{insights, mistakes};
use super::today::task;
use super::widgets::{button, icon, share};
use super::{Binding, Ui};

pub fn learn(ui: &Ui, view: &LearnView) -> Markup {
    let solved = view.habits.iter().map(|habit| habit.solved).sum();
    let total: usize = view.habits.iter().map(|habit| habit.total).sum();
    // Once a player has mistakes to put right, an open list would push them out of sight.
    let is_new = view.mistakes.counts.is_none();
    // What comes and goes has a place of its own, so that the rest keeps its elements and stays unfolded.
    html! {
        .learn {
            div {
                section.learn-next {
                    .today-card { ul { @for (index, shown) in view.tasks.iter().enumerate() { (task(ui, shown, index, index == 0)) } } }
                    p.aside.centred role="status" {
                        (ui.t(if view.is_loading { say::notice_loading_sheet() } else { say::learn_note() }))
                    }
                    div { @if let Some(link) = &view.link { h3 { (ui.t(say::learn_this_puzzle())) } (share(ui, link)) } }
                }
                section.learn-course {
                    h3 { (ui.t(say::learn_course())) }
                    (course(ui, say::learn_lessons(), &view.lessons, is_new && view.is_at_lessons, say::learn_lessons_note()))
                    (course(ui, say::learn_habits(), &view.chapters, is_new && !view.is_at_lessons, say::learn_habits_note()))
                }
            }
            div {
                (mistakes(ui, &view.mistakes))
                (insights(ui, &view.insights))
                section.learn-puzzles {
                    h3 { (ui.t(say::learn_puzzles())) }
                    p.aside { (ui.t(say::learn_puzzles_note())) }
                    (fold(ui, say::learn_pick_habit(), None, false, html! {
                        ul.courses { @for habit in &view.habits { li { (practice(ui, habit)) } } }
                    }))
                    div {
                        @if let Some(list) = &view.past {
                            (fold(ui, say::learn_past(), Some(say::learn_solved(solved, total)), false, past_list(ui, list)))
                        }
                    }
                }
            }
        }
    }
}

fn fold(ui: &Ui, title: Text, tally: Option<Text>, is_open: bool, content: Markup) -> Markup {
    html! {
        details.fold open[is_open] {
            summary { span { (ui.t(title)) } " " @if let Some(tally) = tally { small { (ui.t(tally)) } } (icon("next")) }
            div { (content) }
        }
    }
}

fn course(ui: &Ui, title: Text, entries: &[CourseEntry], is_open: bool, note: Text) -> Markup {
    let done = entries.iter().filter(|entry| entry.is_done()).count();
    let content = html! {
        ol.courses { @for (number, shown) in (1..).zip(entries) { li { (entry(ui, number, shown)) } } }
        p.aside { (ui.t(note)) }
    };
    fold(ui, title, Some(say::timeline_position(done, entries.len())), is_open, content)
}

fn entry(ui: &Ui, number: usize, entry: &CourseEntry) -> Markup {
    html! {
        button type="button" data-action=(ui.press(entry.action.clone())) {
            b.done[entry.is_done()] aria-hidden="true" { @if entry.is_done() { (icon("check")) } @else { (number) } }
            span { (ui.t(entry.title.clone())) } " "
            @if entry.is_done() {
                small.unseen { (ui.t(say::learn_done())) }
            } @else if entry.parts_done > 0 {
                small { (ui.t(say::timeline_position(entry.parts_done, entry.parts))) }
            }
        }
    }
}

fn practice(ui: &Ui, &HabitView { habit, solved, total }: &HabitView) -> Markup {
    html! {
        button type="button" data-action=(ui.press(Action::StartPuzzle(Some(habit)))) {
            span { (ui.t(say::habit_name(habit.id()))) } " "
            @if total > 0 { small { (ui.t(say::learn_solved(solved, total))) } }
        }
    }
}

fn past_list(ui: &Ui, view: &PastView) -> Markup {
    html! {
        div {
            @if view.needs_search {
                form.field novalidate data-action=(ui.bind(Binding::Form(Action::FindPuzzles))) {
                    input inputmode="numeric" autocomplete="off" aria-label=(ui.t(say::learn_find_field())) placeholder=(ui.t(say::learn_find_field()));
                    button { (ui.t(say::button_find())) }
                }
                label.switch {
                    span { (ui.t(say::learn_only_unsolved())) }
                    input type="checkbox" checked[view.only_unsolved] data-action=(ui.bind(Binding::Input(Action::ListUnsolved(!view.only_unsolved))));
                }
            }
        }
        ul.courses { @for puzzle in &view.listed { li { (past(ui, puzzle)) } } }
        p.aside role="status" { @if view.listed.is_empty() { (ui.t(say::learn_none_found())) } }
        @if view.has_more { (button(ui, Action::ListMorePuzzles, "", say::button_show_more())) }
    }
}

fn past(ui: &Ui, PastPuzzle { name, deal, solved_by, rating }: &PastPuzzle) -> Markup {
    html! {
        button type="button" data-action=(ui.press(Action::OpenPuzzle(name.clone()))) {
            b.done[solved_by.is_some()] aria-hidden="true" { @if solved_by.is_some() { (icon("check")) } }
            span {
                "#" (deal.to_string()) " "
                small {
                    @if let Some(habit) = solved_by {
                        i.unseen { (ui.t(say::today_solved())) " " } (ui.t(say::habit_name(habit.id())))
                    } @else {
                        (ui.t(say::learn_not_solved()))
                    }
                }
            }
            " "
            @if let Some(rating) = rating { small { i.unseen { (ui.t(say::result_rating())) " " } (rating) } }
        }
    }
}
