//! Choosing a deal.

use app::view::DealsView;
use app::{Action, Setting};
use engine::Deal;
use game::Difficulty;
use maud::{Markup, html};
use words::say;

use super::settings::rules_and_draw;
use super::widgets::{button, radio, share};
use super::{Binding, Ui, daily};

pub fn deals(ui: &Ui, view: &DealsView) -> Markup {
    html! {
        .deal-choices {
            (daily::today(ui, &view.calendar.today, view.mode))
            section.fresh {
                h3 { (ui.t(say::deals_fresh())) }
                (rules_and_draw(ui, view.mode))
                (difficulties(ui, view.difficulty))
                (button(ui, Action::NewGame, "primary wide", say::button_deal()))
                p.aside.centred { (ui.t(say::deals_fresh_note())) }
            }
            (daily::calendar(ui, &view.calendar))
        }
        .halves {
            section {
                h3 { (ui.t(say::deals_by_number())) }
                form.field novalidate data-action=(ui.bind(Binding::Form(Action::PlayTyped))) {
                    input inputmode="numeric" autocomplete="off" aria-label=(ui.t(say::deal_number())) aria-describedby="number-error"
                        aria-invalid=[view.typing_error.as_ref().map(|_| "true")] placeholder=(ui.t(say::deal_number_example(Deal::LAST)));
                    button { (ui.t(say::button_play())) }
                }
                p #number-error .error role="alert" { (ui.sentences(view.typing_error.as_slice())) }
            }
            @if let Some((description, link)) = &view.this_deal {
                section {
                    h3 { (ui.t(say::deals_this())) }
                    (share(ui, link))
                    p.aside { (ui.t(description.clone())) }
                }
            }
        }
        p.outcome role="status" { @if view.is_loading { (ui.t(say::notice_loading())) } }
    }
}

fn difficulties(ui: &Ui, chosen: Difficulty) -> Markup {
    html! {
        fieldset.options {
            legend { (ui.t(say::deals_difficulty())) }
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
