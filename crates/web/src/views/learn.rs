//! The list of lessons and puzzles.

use app::Action;
use app::view::{LearnView, LevelView};
use maud::{Markup, html};
use words::say;

use super::Ui;
use super::widgets::icon;

pub fn learn(ui: &Ui, view: &LearnView) -> Markup {
    html! {
        .halves {
            section {
                h3 { (ui.t(say::learn_lessons())) }
                ol.courses {
                    @for (index, lesson) in view.lessons.iter().enumerate() {
                        li {
                            button type="button" data-action=(ui.press(Action::StartLesson(index))) {
                                b.done[lesson.is_done] aria-hidden="true" { @if lesson.is_done { (icon("check")) } @else { (index + 1) } }
                                span { (ui.t(lesson.title.clone())) }
                                @if lesson.is_done { " " small { (ui.t(say::learn_done())) } }
                            }
                        }
                    }
                }
                p.aside { (ui.t(say::learn_lessons_note())) }
            }
            section {
                h3 { (ui.t(say::learn_puzzles())) }
                ul.courses { @for (stars, level) in (1..).zip(view.levels) { li { (puzzles(ui, level, stars, view.is_loading)) } } }
                p.aside { (ui.t(say::learn_puzzles_note())) }
            }
        }
    }
}

fn puzzles(ui: &Ui, LevelView { level, solved, total }: LevelView, stars: usize, is_loading: bool) -> Markup {
    html! {
        button type="button" data-action=(ui.press(Action::StartPuzzle(level))) {
            i { @for _ in 0..stars { (icon("star")) } }
            span { (ui.t(say::level_name(level.id()))) } " "
            @if is_loading {
                small { (ui.t(say::notice_loading_sheet())) }
            } @else if total > 0 {
                small { (ui.t(say::learn_solved(solved, total))) }
            }
        }
    }
}
