//! The banners above the table.

use app::Action;
use app::view::AlertsView;
use maud::{Markup, html};
use words::say;

use super::Ui;
use super::widgets::{always, button, icon_button};

pub fn banners(ui: &Ui, view: &AlertsView) -> Markup {
    html! {
        (alerts(ui, view, Some("trouble")))
        .banner hidden[!view.offers_update] {
            p role="status" { @if view.offers_update { (ui.t(say::alert_update())) } }
            button #update .offer type="button" hidden[!view.offers_update] data-action=(ui.press(Action::Update)) {
                (ui.t(say::button_update()))
            }
            (icon_button(ui, &always(Action::DeferUpdate), "close", say::button_dismiss()))
        }
    }
}

pub fn alerts(ui: &Ui, view: &AlertsView, id: Option<&str>) -> Markup {
    html! {
        .banner id=[id] hidden[view.lines.is_empty()] {
            div role="alert" { @for line in &view.lines { p { (ui.t(line.clone())) } } }
            @if view.offers_export { (button(ui, Action::Export, "offer", say::button_export())) }
            (icon_button(ui, &always(Action::Dismiss), "close", say::button_dismiss()))
        }
    }
}
