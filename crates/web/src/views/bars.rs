//! The toolbar and the timeline.

use app::view::{Control, Figures, TimelineView, ToolbarView};
use app::{Action, Seek};
use maud::{Markup, html};
use words::{Text, say};

use super::widgets::{button, dimmed, icon, icon_button};
use super::{Binding, Ui};

/// The clock is the button that pauses.
pub fn clock(ui: &Ui, (time, pause): &(String, Control)) -> Markup {
    let label = ui.t(say::button_pause());
    html! {
        button type="button" data-action=(ui.press(pause.action.clone())) aria-label=(label) aria-describedby="time"
            title=(ui.t(say::tooltip_with_key("P", say::button_pause()))) {
            (icon("pause"))
            span #time .stat-time { small { (ui.t(say::stat_time())) } " " b data-stat="time" { (time) } }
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
            @if let Some(day) = view.day { dd.date { (ui.t(say::stat_day(day.date()))) } }
            dd.long[is_long].unseen[view.day.is_some()] data-stat="deal" { @if let Some(deal) = view.deal { (deal) } }
        }
    }
}

/// Undo is the largest and lies under the thumb, well away from Restart.
pub fn actions(ui: &Ui, view: &ToolbarView) -> Markup {
    let outlook = view.is_winnable.map(|is_winnable| if is_winnable { "yes" } else { "no" });
    html! {
        (action(ui, &view.new_game, "new", say::button_new_game(), Some("N")))
        (action(ui, &view.deals, "deals", say::button_deals(), None))
        (action(ui, &view.restart, "restart", say::button_restart(), None))
        button #outlook type="button" data-action=(ui.press(view.outlook.action.clone())) data-outlook=[outlook]
            aria-disabled=[dimmed(&view.outlook)] title=(ui.t(say::tooltip_with_key("C", say::button_outlook_tooltip()))) {
            (icon("outlook")) span { (ui.t(say::button_outlook())) }
        }
        (action(ui, &view.hint, "hint", say::button_hint(), Some("H")))
        (action(ui, &view.undo, "undo", say::button_undo(), Some("Ctrl+Z")))
        (action(ui, &view.redo, "redo", say::button_redo(), Some("Ctrl+Y")))
    }
}

fn action(ui: &Ui, control: &Control, name: &str, label: Text, key: Option<&str>) -> Markup {
    let tooltip = key.map(|key| ui.t(say::tooltip_with_key(key, label.clone())));
    html! {
        button type="button" class={ "action-" (name) } data-action=(ui.press(control.action.clone()))
            aria-disabled=[dimmed(control)] title=[tooltip] { (icon(name)) span { (ui.t(label)) } }
    }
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

pub fn timeline(ui: &Ui, view: &TimelineView) -> Markup {
    let (play_icon, play_label) =
        if view.is_playing { ("pause", say::timeline_pause()) } else { ("play", say::timeline_play()) };
    html! {
        .transport {
            (icon_button(ui, &view.first, "first", say::timeline_first()))
            (icon_button(ui, &view.back, "previous", say::timeline_back()))
            button #view-play .round type="button" data-action=(ui.press(Action::PlayOrPause)) aria-label=(ui.t(play_label)) {
                (icon(play_icon))
            }
            (icon_button(ui, &view.forward, "next", say::timeline_forward()))
            (icon_button(ui, &view.last, "last", say::timeline_last()))
        }
        .timeline {
            input type="range" min=(view.start) max=(view.end) value=(view.cursor)
                data-action=(ui.bind(Binding::Slider(|cursor| Action::Seek(Seek::To(cursor)))))
                aria-label=(ui.t(say::timeline_move())) aria-valuetext=(ui.t(say::timeline_position(view.cursor, view.end)));
            @if view.has_losing_move {
                @let label = ui.t(say::timeline_loss());
                button #view-loss type="button" data-action=(ui.press(Action::Seek(Seek::LosingMove))) aria-label=(label) title=(label) {}
            }
        }
        (button(ui, Action::StopViewing, "done", say::timeline_done()))
    }
}
