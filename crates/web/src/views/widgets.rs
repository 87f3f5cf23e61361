//! Markup that the views share.

use app::view::{Control, ShareView};
use app::{Action, Shared};
use game::Medal;
use maud::{Markup, html};
use words::{Text, say};

use super::{Binding, Ui};

pub fn icon(name: &str) -> Markup {
    html! { svg.icon aria-hidden="true" { use href={ "#icon-" (name) } {} } }
}

pub fn ornament() -> Markup {
    html! { svg.ornament aria-hidden="true" { use href="#ornament" {} } }
}

/// Each has its own emblem, so that colour is not all that tells them apart.
pub fn medal(ui: &Ui, medal: Medal) -> Markup {
    let emblem = match medal {
        Medal::Gold => "M-8.5 5-10.5-5.5-4.5-1 0-9l4.5 8 6-4.5L8.5 5zm0 1.7h17v2.3h-17z",
        Medal::Silver => "m0-10.5 2.8 7 7.4.5-5.7 4.7L6.3 9 0 5l-6.3 4 1.8-7.3L-10.2-3l7.4-.5z",
        Medal::Bronze => "M0-10Q3-4 7.5 0 3 4 0 10-3 4-7.5 0-3-4 0-10",
    };
    html! {
        svg class={ "medal " (medal.id()) } viewBox="-24 -24 48 48" role="img" aria-label=(ui.t(say::medal_name(medal.id()))) {
            circle.rim r="20.5" pathLength="20" {}
            circle.face r="19.5" {}
            path.shine d="M-13.8 13.8A19.5 19.5 0 0 1 13.8-13.8z" {}
            circle.ring r="15.5" {}
            path.emblem d=(emblem) {}
        }
    }
}

pub fn always(action: Action) -> Control {
    Control { action, is_available: true }
}

/// The value for `aria-disabled`. Unlike `disabled`, that keeps the focus when the last Undo is used.
pub fn dimmed(control: &Control) -> Option<&'static str> {
    (!control.is_available).then_some("true")
}

pub fn button(ui: &Ui, action: Action, class: &str, label: Text) -> Markup {
    html! { button type="button" class=(class) data-action=(ui.press(action)) { (ui.t(label)) } }
}

pub fn icon_button(ui: &Ui, control: &Control, name: &str, label: Text) -> Markup {
    let label = ui.t(label);
    html! {
        button.round type="button" data-action=(ui.press(control.action.clone())) aria-disabled=[dimmed(control)]
            aria-label=(label) title=(label) { (icon(name)) }
    }
}

pub fn close_button(ui: &Ui) -> Markup {
    icon_button(ui, &always(Action::Close), "close", say::button_close())
}

/// A title bar, and a body that scrolls.
pub fn sheet(ui: &Ui, id: &str, title: Text, alerts: Markup, body: Markup) -> Markup {
    html! {
        .sheet-top { h2 id={ (id) "-title" } { (ui.t(title)) } (close_button(ui)) }
        (alerts)
        .sheet-body tabindex="0" role="group" aria-labelledby={ (id) "-title" } autofocus { (body) }
    }
}

pub fn radio(ui: &Ui, group: &str, action: Action, is_chosen: bool) -> Markup {
    html! { input type="radio" name=(group) checked[is_chosen] data-action=(ui.bind(Binding::Input(action))); }
}

/// One of the choices in a row of [`segments`].
pub struct Segment {
    pub label: Text,
    pub action: Action,
    pub is_chosen: bool,
}

/// Radio buttons in a row, and what the chosen one means.
pub fn segments(ui: &Ui, group: &str, legend: Text, options: Vec<Segment>, note: Option<Text>) -> Markup {
    html! {
        fieldset.choice {
            legend { (ui.t(legend)) }
            .segments {
                @for Segment { label, action, is_chosen } in options {
                    label { (radio(ui, group, action, is_chosen)) span { (ui.t(label)) } }
                }
            }
            @if let Some(note) = note { p.aside { (ui.t(note)) } }
        }
    }
}

pub fn figure(ui: &Ui, id: &str, label: Text, value: String) -> Markup {
    html! { div { dt { (ui.t(label)) } dd id=(id) { (value) } } }
}

/// The text stays out of the way unless it is a link, or has to be copied by hand.
pub fn share(ui: &Ui, view: &ShareView) -> Markup {
    let text = ui.t(view.text.clone());
    let copy = ui.press(Action::Copy(view.shared));
    html! {
        .share.shown[view.is_shown] {
            @match view.shared {
                Shared::Link => .field {
                    textarea readonly rows="1" wrap="off" aria-label=(ui.t(say::share_link_field())) { (text) }
                    button type="button" data-action=(copy) { (icon("link")) (ui.t(say::button_copy_link())) }
                },
                Shared::Position => .field {
                    textarea readonly rows="1" wrap="off" aria-label=(ui.t(say::share_position_field())) { (text) }
                    button type="button" data-action=(copy) { (icon("link")) (ui.t(say::button_copy_position())) }
                },
                Shared::Challenge => {
                    textarea readonly rows="4" aria-label=(ui.t(say::challenge_field())) { (text) }
                    .share-buttons {
                        @if view.can_share {
                            button type="button" data-action=(ui.press(Action::Share(view.shared))) { (icon("share")) (ui.t(say::button_send())) }
                            button type="button" data-action=(copy) { (ui.t(say::button_copy())) }
                        } @else {
                            button type="button" data-action=(copy) { (icon("link")) (ui.t(say::button_copy_to_send())) }
                        }
                    }
                },
                Shared::DailyResult(_) => {
                    textarea readonly rows="4" aria-label=(ui.t(say::share_result_field())) { (text) }
                    .share-buttons {
                        @if view.can_share {
                            button type="button" data-action=(ui.press(Action::Share(view.shared))) { (icon("share")) (ui.t(say::button_share_result())) }
                            button type="button" data-action=(copy) { (ui.t(say::button_copy())) }
                        } @else {
                            button type="button" data-action=(copy) { (icon("share")) (ui.t(say::button_copy_result())) }
                        }
                    }
                },
            }
            p.aside role="status" { @if let Some(outcome) = &view.outcome { (ui.t(outcome.clone())) } }
        }
    }
}
