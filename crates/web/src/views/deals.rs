//! Choosing a deal.

use app::view::{CalendarDay, CalendarView, DealsView};
use app::{Action, Setting};
use engine::Deal;
use game::{Day, Difficulty};
use maud::{Markup, html};
use words::say;

use super::widgets::{button, icon_button, radio, share};
use super::{Binding, Ui};

pub fn deals(ui: &Ui, view: &DealsView) -> Markup {
    html! {
        .halves {
            section {
                h3 { (ui.t(say::deals_fresh())) }
                (difficulties(ui, view.difficulty))
                (button(ui, Action::NewGame, "primary wide", say::button_deal()))
                h3 { (ui.t(say::deals_by_number())) }
                form.field novalidate data-action=(ui.bind(Binding::Form(Action::PlayTyped))) {
                    input inputmode="numeric" autocomplete="off" aria-label=(ui.t(say::deal_number())) aria-describedby="number-error"
                        aria-invalid=[view.typing_error.as_ref().map(|_| "true")] placeholder=(ui.t(say::deal_number_example(Deal::LAST)));
                    button { (ui.t(say::button_play())) }
                }
                p #number-error .error role="alert" { (ui.sentences(view.typing_error.as_slice())) }
            }
            section {
                h3 { (ui.t(say::deals_daily())) }
                p.aside { (ui.t(say::deals_daily_note(view.mode))) }
                (calendar(ui, &view.calendar))
            }
        }
        p.outcome role="status" { @if view.is_loading { (ui.t(say::notice_loading())) } }
        @if let Some((description, link)) = &view.this_deal {
            section {
                h3 { (ui.t(say::deals_this())) }
                p.aside { (ui.t(description.clone())) }
                (share(ui, link))
            }
        }
    }
}

fn difficulties(ui: &Ui, chosen: Difficulty) -> Markup {
    html! {
        fieldset.options {
            legend.aside { (ui.t(say::deals_fresh_note())) }
            @for difficulty in Difficulty::ALL {
                label {
                    (radio(ui, "difficulty", Action::Change(Setting::Difficulty(difficulty)), difficulty == chosen))
                    (ui.t(say::difficulty_name(difficulty.id()))) " "
                    small { (ui.t(say::difficulty_note(difficulty.id()))) }
                }
            }
        }
    }
}

fn calendar(ui: &Ui, view: &CalendarView) -> Markup {
    const A_MONDAY: Day = Day(4);
    let first = view.month.first_day();
    html! {
        .month {
            (icon_button(ui, &view.earlier, "previous", say::button_earlier_month()))
            h4 #month aria-live="polite" { (ui.t(say::calendar_month(first.date()))) }
            (icon_button(ui, &view.later, "next", say::button_later_month()))
        }
        .week aria-hidden="true" {
            @for day in (A_MONDAY.0..).take(7).map(Day) { span { (ui.t(say::calendar_weekday(day.date()))) } }
        }
        .week role="group" aria-labelledby="month" {
            @for _ in 0..first.of_week() { span {} }
            @for day in &view.days { (calendar_day(ui, day)) }
        }
        p.aside.centred { @if view.streak > 0 { (ui.t(say::calendar_streak(view.streak as usize))) } }
        (button(ui, Action::PlayToday, "wide", say::button_play_today()))
        .won-day aria-live="polite" {
            @if let Some(won) = &view.won_day {
                p.centred { (ui.t(won.summary.clone())) }
                (share(ui, &won.share))
                (button(ui, won.play_again.action.clone(), "wide", say::button_play_again()))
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
