//! The daily deal: today's, its figures, and the calendar.

use app::Action;
use app::view::{CalendarDay, CalendarView, DailyView, MonthCount};
use engine::Mode;
use game::{Day, Month};
use maud::{Markup, html};
use words::say;

use super::Ui;
use super::widgets::{button, icon, icon_button, share};

pub fn today(ui: &Ui, view: &DailyView, mode: Mode) -> Markup {
    html! {
        section.today {
            h3 { (ui.t(say::deals_daily())) }
            .today-card {
                p.today-date { (ui.t(say::calendar_day(view.day.date()))) @if view.is_won { span { (icon("check")) (ui.t(say::daily_is_won())) } } }
                (standing(ui, view))
                (button(ui, Action::PlayToday, if view.is_won { "wide" } else { "primary wide" }, say::button_play_today()))
            }
            p.aside { (ui.t(say::deals_daily_note(mode))) }
        }
    }
}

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

pub fn calendar(ui: &Ui, view: &CalendarView) -> Markup {
    const A_MONDAY: Day = Day(4);
    let first = view.month.first_day();
    let days_from_monday = ui.first_weekday().number_days_from_monday();
    html! {
        section.calendar {
            .month {
                (icon_button(ui, &view.earlier, "previous", say::button_earlier_month()))
                h4 #month aria-live="polite" { (ui.t(say::calendar_month(first.date()))) }
                (icon_button(ui, &view.later, "next", say::button_later_month()))
            }
            .week aria-hidden="true" {
                @for day in (A_MONDAY.0..).skip(days_from_monday.into()).take(7).map(Day) { span { (ui.t(say::calendar_weekday(day.date()))) } }
            }
            .week role="group" aria-labelledby="month" {
                @for _ in 0..(first.of_week() + 7 - days_from_monday) % 7 { span {} }
                @for day in &view.days { (calendar_day(ui, day)) }
            }
            div {
                (trophy(ui, view.count, view.month))
                @if view.month != view.today.day.month() && !view.count.earns_trophy() {
                    p.aside.centred { (ui.t(say::calendar_month_count(view.count.won, view.count.days))) }
                }
            }
            .won-day aria-live="polite" {
                @if let Some(won) = &view.won_day {
                    p.centred { (ui.t(won.summary.clone())) }
                    (share(ui, &won.share))
                    @if won.play_again.action != Action::PlayDay(view.today.day) {
                        (button(ui, won.play_again.action.clone(), "wide", say::button_play_again()))
                    }
                }
            }
        }
    }
}

fn calendar_day(ui: &Ui, &CalendarDay { day, is_today, is_won, ref control }: &CalendarDay) -> Markup {
    let label = if is_won { say::calendar_day_won(day.date()) } else { say::calendar_day(day.date()) };
    html! {
        button.won[is_won] type="button" data-action=(ui.press(control.action.clone())) disabled[!control.is_available]
            aria-label=(ui.t(label)) aria-current=[is_today.then_some("date")] { (day.of_month()) }
    }
}
