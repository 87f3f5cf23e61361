//! The toolbar.

use app::view::{Control, DealFigure, ToolbarView};
use maud::{Markup, html};
use words::{Text, say};

use super::Ui;
use super::widgets::{dimmed, icon, icon_button};

/// The clock is the button that pauses. The page writes the time into it.
pub fn clock(ui: &Ui, pause: &Control) -> Markup {
    let label = ui.t(say::button_pause());
    html! {
        button type="button" data-action=(ui.press(pause.action.clone())) aria-label=(label) aria-describedby="time"
            title=(ui.t(say::tooltip_with_key(say::verbatim("P"), say::button_pause()))) {
            (icon("pause"))
            span #time .stat-time { small { (ui.t(say::stat_time())) } " " b data-stat="time" {} }
        }
    }
}

pub fn figures(ui: &Ui, (moves, score): &(usize, u16)) -> Markup {
    html! {
        .stat-moves { dt { (ui.t(say::stat_moves())) } dd data-stat="moves" { (moves) } }
        .stat-score { dt { (ui.t(say::stat_score())) } dd data-stat="score" { (score) } }
    }
}

/// The deal's figure is the button that chooses another.
pub fn deal(ui: &Ui, (deal, choose): &(DealFigure, Control)) -> Markup {
    let (label, is_long) = (
        ui.t(say::button_deals()),
        deal.caption.is_none() && deal.number.is_some_and(|deal| deal.number() > 99_999),
    );
    html! {
        button type="button" data-action=(ui.press(choose.action.clone())) aria-label=(label) title=(label) aria-describedby="deal-figure" {
            span #deal-figure .long-number[is_long] {
                small #deal-kind { (ui.t(deal.kind.clone())) } " "
                @if let Some(caption) = &deal.caption { b.date { (ui.t(caption.clone())) } " " }
                b.unseen[deal.caption.is_some()] data-stat="deal" { @if let Some(number) = deal.number { (number) } }
            }
            (icon("next"))
        }
    }
}

/// Undo is the largest and lies under the thumb, with Hint between it and Restart.
pub fn actions(ui: &Ui, view: &ToolbarView) -> Markup {
    html! {
        (action(ui, &view.today, "calendar", say::button_today_short(), None))
        (action(ui, &view.learn, "learn", say::button_learn_short(), None))
        (action(ui, &view.new_game, "new", say::button_new_game(), Some(say::verbatim("N"))))
        (action(ui, &view.restart, "restart", say::button_restart(), None))
        (action(ui, &view.hint, "hint", say::button_hint(), Some(say::verbatim("H"))))
        (action(ui, &view.undo, "undo", say::button_undo(), Some(with_control("Z"))))
        (action(ui, &view.redo, "redo", say::button_redo(), Some(with_control("Y"))))
    }
}

fn action(ui: &Ui, control: &Control, name: &str, label: Text, key: Option<Text>) -> Markup {
    let tooltip = key.map(|key| ui.t(say::tooltip_with_key(key, label.clone())));
    html! {
        button type="button" class={ "action-" (name) } data-action=(ui.press(control.action.clone()))
            aria-disabled=[dimmed(control)] title=[tooltip] { (icon(name)) span { (ui.t(label)) } }
    }
}

fn with_control(letter: &str) -> Text {
    say::key_with_control(letter, say::key_name("control"))
}

pub fn tools(ui: &Ui, view: &ToolbarView) -> Markup {
    html! {
        (icon_button(ui, &view.statistics, "statistics", say::button_statistics()))
        (icon_button(ui, &view.settings, "settings", say::button_settings()))
        (icon_button(ui, &view.help, "help", say::button_help()))
    }
}
