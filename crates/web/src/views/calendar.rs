//! A month of daily deals, with each day's medal.

use app::view::{CalendarDay, CalendarView, WonDay};
use game::Day;
use maud::{Markup, html};
use words::say;

use super::Ui;
use super::widgets::{button, icon_button, medal, share};

pub fn calendar(ui: &Ui, view: &CalendarView) -> Markup {
    const A_MONDAY: Day = Day(4);
    let first = view.month.first_day();
    let days_from_monday = ui.first_weekday().number_days_from_monday();
    let picked = view.won_day.as_ref().map(|won| won.day);
    html! {
        section.calendar {
            .month {
                (icon_button(ui, &view.earlier, "previous", say::button_earlier_month()))
                h3 #month aria-live="polite" { (ui.t(say::calendar_month(first.date()))) }
                (icon_button(ui, &view.later, "next", say::button_later_month()))
            }
            .week aria-hidden="true" {
                @for day in (A_MONDAY.0..).skip(days_from_monday.into()).take(7).map(Day) { span { (ui.t(say::calendar_weekday(day.date()))) } }
            }
            .week role="group" aria-labelledby="month" {
                @for _ in 0..(first.of_week() + 7 - days_from_monday) % 7 { span {} }
                @for shown in &view.days { (day(ui, shown, picked == Some(shown.day))) }
            }
            .won-day aria-live="polite" { @if let Some(won) = &view.won_day { (won_day(ui, won)) } }
        }
    }
}

fn day(ui: &Ui, view: &CalendarDay, is_picked: bool) -> Markup {
    let date = view.day.date();
    let label = match view.medal {
        Some(won) => say::calendar_day_won(date, say::medal_name(won.id())),
        None if view.is_under_way => say::calendar_day_under_way(date),
        None => say::calendar_day(date),
    };
    html! {
        button.under-way[view.is_under_way].picked[is_picked] type="button" data-action=(ui.press(view.control.action.clone()))
            disabled[!view.control.is_available] aria-label=(ui.t(label)) aria-current=[view.is_today.then_some("date")] {
            span { (view.day.of_month()) }
            @if let Some(won) = view.medal { (medal(ui, won)) }
        }
    }
}

fn won_day(ui: &Ui, view: &WonDay) -> Markup {
    html! {
        p.centred { (ui.t(view.summary.clone())) }
        (share(ui, &view.share))
        @if let Some(action) = view.play_again.clone() { (button(ui, action, "wide", say::button_play_again())) }
    }
}
