//! The daily deal: today's, its figures, and the calendar.

use app::view::{DailyView, MonthCount};
use game::Month;
use maud::{Markup, html};
use words::say;

use super::Ui;
use super::widgets::icon;

pub fn standing(ui: &Ui, view: &DailyView) -> Markup {
    html! {
        dl.standing {
            div { dt { (ui.t(say::daily_streak())) } dd { (icon("flame")) (ui.t(say::figure_number(view.streak as usize))) } }
            div {
                dt { (ui.t(say::daily_this_month())) }
                dd.earned[view.month.earns_trophy()] { (icon("trophy")) (ui.t(say::daily_month_count(view.month.won, view.month.days))) }
            }
        }
    }
}

pub fn trophy(ui: &Ui, count: MonthCount, month: Month) -> Markup {
    html! { @if count.earns_trophy() { p.trophy { (icon("trophy")) (ui.t(say::daily_trophy(month.first_day().date()))) } } }
}
