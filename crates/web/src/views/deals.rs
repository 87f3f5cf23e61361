//! Choosing a game and a deal.

use app::view::DealsView;
use app::{Action, Setting, SheetKind};
use engine::{Deal, Draw};
use game::{Difficulty, Field};
use maud::{Markup, html};
use words::{Text, say};

use super::widgets::{Segment, button, icon, segments, share};
use super::{Binding, Ui, games};

pub fn deals(ui: &Ui, view: &DealsView) -> Markup {
    let rules = view.mode.rules;
    html! {
        (games::shelf(ui, rules))
        // What comes and goes has a place of its own, so that the rest keeps its elements and stays unfolded.
        div { @if rules.rule_set().stakes.is_none() { (difficulties(ui, view)) } }
        (button(ui, Action::NewGame, "primary wide", say::button_deal()))
        p.aside.centred.deal-note role="status" {
            (ui.t(if view.is_loading { say::notice_loading() } else { say::deals_fresh_note() }))
        }
        div { @if !rules.is_relative() { (fold(ui, say::draw_name(view.mode.draw.cards()), draws(ui, view.mode.draw))) } }
        (fold(ui, say::deals_by_number(), by_number(ui, view)))
        .fold {
            button type="button" data-action=(ui.press(Action::Open(SheetKind::Deck))) { (ui.t(say::deals_own_deck())) (icon("next")) }
        }
        @if let Some((description, link)) = &view.this_deal {
            (fold(ui, say::deals_this(), html! {
                p.aside { (ui.t(description.clone())) }
                (share(ui, link))
                @if let Some(position) = &view.this_position { (share(ui, position)) }
                @if view.can_grade { (button(ui, Action::Grade, "wide", say::button_grade())) }
            }))
        }
    }
}

/// A rarer choice, out of the way until its title is pressed.
fn fold(ui: &Ui, title: Text, content: Markup) -> Markup {
    html! { details.fold { summary { span { (ui.t(title)) } (icon("next")) } div { (content) } } }
}

pub fn draws(ui: &Ui, chosen: Draw) -> Markup {
    let options = Draw::ALL.iter().map(|&draw| Segment {
        label: say::draw_name(draw.cards()),
        action: Action::Change(Setting::Draw(draw)),
        is_chosen: draw == chosen,
    });
    segments(ui, "draw", say::setting_draw(), options.collect(), Some(say::draw_note(chosen.cards())))
}

fn by_number(ui: &Ui, view: &DealsView) -> Markup {
    html! {
        form.field novalidate data-action=(ui.bind(Binding::Form(Action::PlayTyped))) {
            input value=(view.number) data-action=(ui.bind(Binding::Field(Field::Number)))
                inputmode="numeric" autocomplete="off" aria-label=(ui.t(say::deal_number())) aria-describedby="number-error"
                aria-invalid=[view.typing_error.as_ref().map(|_| "true")] placeholder=(ui.t(say::deal_number_example(Deal::LAST)));
            button { (ui.t(say::button_play())) }
        }
        p #number-error .error role="alert" { (ui.sentences(view.typing_error.as_slice())) }
    }
}

fn difficulties(ui: &Ui, view: &DealsView) -> Markup {
    let options = Difficulty::ALL.map(|difficulty| Segment {
        label: say::difficulty_name(difficulty.id()),
        action: Action::Change(Setting::Difficulty(difficulty)),
        is_chosen: difficulty == view.difficulty,
    });
    let note = say::difficulty_note(view.difficulty.id());
    html! { .difficulty { (segments(ui, "difficulty", say::deals_difficulty(), options.into(), Some(note))) } }
}
