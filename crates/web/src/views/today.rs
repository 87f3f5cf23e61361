//! Today: the day's tasks, the streak and the calendar.

use app::view::TodayView;
use maud::{Markup, html};

use super::{Ui, daily};

pub fn today(ui: &Ui, view: &TodayView) -> Markup {
    html! { (daily::today(ui, &view.calendar.today, view.mode)) (daily::calendar(ui, &view.calendar)) p.outcome role="status" { @if view.is_loading { (ui.t(words::say::notice_loading())) } } }
}
