//! The small dialogs: a question, the result and the pause.

use app::view::{Challenging, Figure, QuestionView, ResultView};
use app::{Action, SheetKind};
use maud::{Markup, html};
use words::say;

use super::Ui;
use super::widgets::{button, close_button, figure, icon, medal, ornament, share};

pub fn question(ui: &Ui, view: &QuestionView) -> Markup {
    let QuestionView { title, text, no, yes } = view.clone();
    let title = ui.t(title);
    html! {
        // A question that follows another is a new thing, and starts with the focus on its own "no".
        div data-key=(title) {
            h2 #question-title { (title) }
            p #question-text { (ui.t(text)) }
            .buttons {
                button type="button" data-action=(ui.press(Action::Close)) autofocus { (ui.t(no)) }
                (button(ui, Action::Confirm, "primary", yes))
            }
        }
    }
}

pub fn result(ui: &Ui, view: &ResultView) -> Markup {
    let main_button = |action, label| html! { button.primary type="button" data-action=(ui.press(action)) autofocus { (ui.t(label)) } };
    html! {
        div {
            (close_button(ui))
            .result-head {
                @if let Some(won) = view.medal { (medal(ui, won)) }
                h2 #result-title { (ui.t(view.title.clone())) }
            }
            #result-summary tabindex="0" {
                p.aside { (ui.sentences(&view.notes)) }
                dl.figures {
                    @for Figure { id, label, value } in view.figures.clone() { (figure(ui, id, label, ui.t(value))) }
                    @if let Some((before, after)) = view.rating { (rating(ui, before, after)) }
                }
                @if let Some(daily) = &view.daily {
                    p.result-day {
                        (ui.t(say::daily_title(daily.day.date())))
                        @if daily.streak > 0 {
                            " " span role="img" aria-label={ (ui.t(say::daily_streak())) " " (daily.streak) } { (icon("flame")) (daily.streak) }
                        }
                    }
                }
                @if let Some(bests) = &view.bests { p.bests { (icon("star")) (ui.t(bests.clone())) } }
            }
            .buttons {
                @if view.challenging == Some(Challenging::Compare) {
                    (button(ui, Action::GiveUp, "", say::button_new_game()))
                    (main_button(Action::Open(SheetKind::Challenge), say::button_compare()))
                } @else {
                    @match &view.share {
                        Some(daily) => (share(ui, daily)),
                        None => (button(ui, Action::Review, "", say::button_review())),
                    }
                    (main_button(Action::GiveUp, say::button_new_game()))
                }
            }
            @if view.challenging == Some(Challenging::Send) {
                @let label = ui.t(say::button_challenge());
                button.quiet type="button" data-action=(ui.press(Action::Open(SheetKind::Challenge))) aria-label=(label) {
                    (icon("challenge")) span { (label) }
                }
            }
        }
    }
}

fn rating(ui: &Ui, before: u16, after: u16) -> Markup {
    html! {
        div {
            dt { (ui.t(say::result_rating())) }
            dd { span #result-rating { (after) } " " small #result-gain .gain[after > before] { (if after > before { "+" } else { "±" }) (after - before) } }
        }
    }
}

pub fn pause(ui: &Ui) -> Markup {
    html! {
        svg.wordmark aria-hidden="true" { use href="#wordmark" {} }
        (ornament())
        h2 #pause-title { (ui.t(say::paused())) }
        button.primary type="button" data-action=(ui.press(Action::Close)) autofocus { (icon("play")) (ui.t(say::button_resume())) }
    }
}
