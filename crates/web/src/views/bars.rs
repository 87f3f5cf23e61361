//! The toolbar.

use app::view::{Control, Figures, ToolbarView};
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

pub fn figures(ui: &Ui, view: &Figures) -> Markup {
    let is_long = view.deal.is_some_and(|deal| deal.number() > 999_999);
    html! {
        .stat-moves { dt { (ui.t(say::stat_moves())) } dd data-stat="moves" { (view.moves) } }
        .stat-score { dt { (ui.t(say::stat_score())) } dd data-stat="score" { (view.score) } }
        .stat-deal {
            dt #deal-kind { (ui.t(view.deal_kind.clone())) }
            @if let Some(caption) = &view.caption { dd.date { (ui.t(caption.clone())) } }
            dd.long[is_long].unseen[view.caption.is_some()] data-stat="deal" { @if let Some(deal) = view.deal { (deal) } }
        }
    }
}

/// Undo is the largest and lies under the thumb, well away from Restart.
pub fn actions(ui: &Ui, view: &ToolbarView) -> Markup {
    let outlook = view.is_winnable.map(|is_winnable| if is_winnable { "yes" } else { "no" });
    let question = if view.has_stakes { say::button_break_even() } else { say::button_outlook() };
    html! {
        (action(ui, &view.new_game, "new", say::button_new_game(), Some(say::verbatim("N"))))
        (action(ui, &view.deals, "deals", say::button_deals(), None))
        (action(ui, &view.restart, "restart", say::button_restart(), None))
        button #outlook type="button" data-action=(ui.press(view.outlook.action.clone())) data-outlook=[outlook]
            aria-disabled=[dimmed(&view.outlook)] aria-label=[view.has_stakes.then(|| ui.t(question.clone()))]
            title=(ui.t(say::tooltip_with_key(say::verbatim("C"), say::button_outlook_tooltip(question.clone())))) {
            (icon("outlook")) span { (ui.t(if view.has_stakes { say::button_break_even_short() } else { question })) }
        }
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
    let today = ui.t(if view.today_is_unplayed { say::button_today_unplayed() } else { say::button_today() });
    html! {
        button #today .round.unplayed[view.today_is_unplayed] type="button" data-action=(ui.press(view.today.action.clone()))
            aria-disabled=[dimmed(&view.today)] aria-label=(today) title=(today) {
            (icon("calendar")) span { (ui.t(say::button_today_short())) }
        }
        (icon_button(ui, &view.statistics, "statistics", say::button_statistics()))
        (icon_button(ui, &view.settings, "settings", say::button_settings()))
        (icon_button(ui, &view.help, "help", say::button_help()))
    }
}
