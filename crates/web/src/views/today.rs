//! Today: the day's tasks, the streak and the calendar.

use app::view::{Earned, TaskKind, TaskView, TodayView};
use maud::{Markup, html};
use words::say;

use super::picture::{Laid, picture};
use super::widgets::{icon, medal};
use super::{Ui, badges, calendar};

pub fn today(ui: &Ui, view: &TodayView) -> Markup {
    let next = view.tasks.iter().position(|task| task.earned.is_none() && task.action.is_some());
    html! {
        .today {
            section.today-tasks {
                .today-card {
                    .today-head {
                        p { (ui.t(say::calendar_day(view.day.date()))) }
                        dl.streak.lit[view.streak > 0] {
                            dt { (ui.t(say::daily_streak())) }
                            dd { (icon("flame")) (ui.t(say::figure_number(view.streak as usize))) }
                        }
                    }
                    ul { @for (index, shown) in view.tasks.iter().enumerate() { (task(ui, shown, index, next == Some(index))) } }
                }
                p.aside.centred role="status" {
                    (ui.t(if view.is_loading { say::notice_loading_sheet() } else { say::today_note(view.mode) }))
                }
            }
            (calendar::calendar(ui, &view.calendar))
            (badges::badges(ui, &view.calendar))
        }
    }
}

pub fn task(ui: &Ui, view: &TaskView, index: usize, is_next: bool) -> Markup {
    let (title_id, button_id) = (format!("task-{index}"), format!("task-{index}-button"));
    let (label, is_done) = (ui.t(view.label.clone()), view.earned.is_some());
    html! {
        li {
            .task-mark {
                @match view.earned {
                    Some(Earned::Medal(earned)) => (medal(ui, earned)),
                    Some(Earned::Tick) => span.tick { (icon("check")) },
                    None => (picture(ui, None, scene(view.task))),
                }
            }
            p { b id=(title_id) { (ui.t(view.title.clone())) } " " small { (ui.t(view.note.clone())) } }
            @if let Some(action) = &view.action {
                button.primary[is_next].round[is_done] id=(button_id) type="button" aria-labelledby={ (button_id) " " (title_id) }
                    title=[is_done.then_some(&label)] data-action=(ui.press(action.clone())) {
                    @if is_done { (icon("restart")) span.unseen { (label) } } @else { (label) }
                }
            }
        }
    }
}

/// Each keeps to the middle of the picture, whose sides are cut off.
fn scene(task: TaskKind) -> &'static [Laid] {
    match task {
        TaskKind::Deal => &[("back-claret", 170, 50), ("back-claret", 250, 80), ("card-KH", 340, 110)],
        TaskKind::Course => &[("card-QS", 180, 50), ("card-JH", 340, 110)],
        TaskKind::Mistakes => &[("card-9C", 180, 50), ("card-8H", 340, 110)],
        TaskKind::Puzzle => &[("card-8S", 180, 50), ("space", 340, 110)],
    }
}
