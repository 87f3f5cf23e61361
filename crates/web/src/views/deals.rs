//! Choosing a deal.

use app::view::DealsView;
use app::{Action, Setting};
use engine::Deal;
use game::{Difficulty, Field};
use maud::{Markup, html};
use words::say;

use super::settings::rules_and_draw;
use super::widgets::{button, radio, share};
use super::{Binding, Ui, learn};

pub fn deals(ui: &Ui, view: &DealsView) -> Markup {
    html! {
        .deal-choices {
            section.fresh {
                h3 { (ui.t(say::deals_fresh())) }
                (rules_and_draw(ui, view.mode))
                @if view.mode.rules.rule_set().stakes.is_none() { (difficulties(ui, view.difficulty)) }
                (button(ui, Action::NewGame, "primary wide", say::button_deal()))
                p.aside.centred { (ui.t(say::deals_fresh_note())) }
                (learn::invitation(ui))
            }
        }
        .halves {
            section {
                h3 { (ui.t(say::deals_by_number())) }
                form.field novalidate data-action=(ui.bind(Binding::Form(Action::PlayTyped))) {
                    input value=(view.drafts.number) data-action=(ui.bind(Binding::Field(Field::Number)))
                        inputmode="numeric" autocomplete="off" aria-label=(ui.t(say::deal_number())) aria-describedby="number-error"
                        aria-invalid=[view.typing_error.as_ref().map(|_| "true")] placeholder=(ui.t(say::deal_number_example(Deal::LAST)));
                    button { (ui.t(say::button_play())) }
                }
                p #number-error .error role="alert" { (ui.sentences(view.typing_error.as_slice())) }
                (own_deck(ui, view))
            }
            @if let Some((description, link)) = &view.this_deal {
                section {
                    h3 { (ui.t(say::deals_this())) }
                    (share(ui, link))
                    @if let Some(position) = &view.this_position { (share(ui, position)) }
                    p.aside { (ui.t(description.clone())) }
                    @if view.can_grade { (button(ui, Action::Grade, "wide", say::button_grade())) }
                }
            }
        }
        p.outcome role="status" { @if view.is_loading { (ui.t(say::notice_loading())) } }
    }
}

/// The labels are the same in every language.
const DECK_EXAMPLE: &str = "foundation: JD\nreserve: 2D 9H JC …\ncolumns: KS 2S 3H KH\nstock: 9D QD JS …";

fn own_deck(ui: &Ui, view: &DealsView) -> Markup {
    html! {
        h3 { (ui.t(say::deals_own_deck())) }
        form.own-deck novalidate data-action=(ui.bind(Binding::Form(Action::PlayDeck))) {
            textarea rows="4" autocomplete="off" autocapitalize="off" spellcheck="false" placeholder=(DECK_EXAMPLE)
                aria-label=(ui.t(say::deals_own_deck_field())) aria-describedby="deck-error deck-note"
                aria-invalid=[view.deck_error.as_ref().map(|_| "true")] data-action=(ui.bind(Binding::Field(Field::Deck))) {
                // The parser drops a line break here, which must not be the player's.
                "\n" (view.drafts.deck)
            }
            p #deck-error .error role="alert" { (ui.sentences(view.deck_error.as_slice())) }
            button.wide { (ui.t(say::button_play_deck())) }
        }
        p #deck-note .aside { (ui.t(say::deals_own_deck_note())) }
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
