//! Statistics.

use app::Action;
use app::view::{RecentGame, StatisticsView, TransferView};
use engine::{Draw, Rules};
use game::{MAX_ARCHIVE_BYTES, Tally, format_time};
use maud::{Markup, html};
use words::{Text, say};

use super::widgets::{Segment, button, figure, icon, segments};
use super::{Binding, Ui};

pub fn statistics(ui: &Ui, view: &StatisticsView) -> Markup {
    let number = |number: u32| ui.t(say::figure_number(number as usize));
    let none = || ui.t(say::figure_none());
    html! {
        (mode_choice(ui, view))
        dl.figures {
            (figure(ui, "games-played", say::figure_played(), number(view.total.played)))
            (figure(ui, "games-won", say::figure_won(), number(view.total.won)))
            (figure(ui, "win-rate", say::figure_win_rate(), ui.t(percent(view.total))))
            (figure(ui, "current-streak", say::figure_current_streak(), number(view.current_streak)))
            (figure(ui, "best-streak", say::figure_best_streak(), number(view.best_streak)))
            (figure(ui, "best-time", say::figure_best_time(), view.best_time_ms.map_or_else(none, format_time)))
            (figure(ui, "fewest-moves", say::figure_fewest_moves(), view.fewest_moves.map_or_else(none, number)))
            (figure(ui, "average-time", say::figure_average_time(), view.average_time_ms.map_or_else(none, format_time)))
            (figure(ui, "average-cards-up", say::figure_average_cards_up(), view.average_cards_up.map_or_else(none, |tenths| ui.t(say::figure_decimal(tenths)))))
        }
        p.aside.centred { (ui.t(say::bests_note())) }
        div {
            @if view.total.played > 0 {
                .halves { div { (trend(ui, view)) (accuracy(ui, view)) } (split(ui, view)) }
            }
            @if !view.recent.is_empty() {
                h3 { (ui.t(say::recent_title())) }
                ul.recent { @for game in &view.recent { (recent(ui, game)) } }
            }
            @if view.kept_games > view.recent.len() { (button(ui, Action::ShowAllGames, "wide", say::button_show_all(view.kept_games))) }
        }
        (data(ui, &view.transfer))
    }
}

fn percent(tally: Tally) -> Text {
    tally.percent().map_or(say::figure_none(), |percent| say::figure_percent(percent as usize))
}

fn mode_choice(ui: &Ui, view: &StatisticsView) -> Markup {
    let segment = |label, rules, draw| Segment {
        label,
        action: Action::ShowStatistics(rules, draw),
        is_chosen: (rules, draw) == (view.rules, view.draw),
    };
    let rules = Rules::ALL.iter().map(|&rules| segment(say::rules_name(rules.id()), rules, view.draw));
    let draws = Draw::ALL.iter().map(|&draw| segment(say::draw_name(draw.cards()), view.rules, draw));
    html! {
        .pair {
            (segments(ui, "shown-rules", say::setting_rules(), rules.collect(), None))
            (segments(ui, "shown-draw", say::setting_draw(), draws.collect(), None))
        }
    }
}

fn trend(ui: &Ui, StatisticsView { trend: rates, trend_window, .. }: &StatisticsView) -> Markup {
    html! {
        section #win-rates {
            h3 { (ui.t(say::trend_title())) }
            (plot(ui, rates, say::figure_percent, say::trend_description))
            p.aside { (ui.t(say::trend_note(*trend_window))) }
        }
    }
}

fn accuracy(ui: &Ui, view: &StatisticsView) -> Markup {
    html! {
        @if let Some(average) = view.average_accuracy {
            section #accuracies {
                h3 { (ui.t(say::accuracy_title())) }
                (plot(ui, &view.accuracies, say::figure_number, say::accuracy_description))
                p.aside { (ui.t(say::accuracy_note(average as usize))) }
            }
        }
    }
}

/// Values from 0 to 100. The description is given the first and the last.
fn plot(ui: &Ui, values: &[u32], label: fn(usize) -> Text, description: fn(usize, usize) -> Text) -> Markup {
    const WIDTH: usize = 300;
    let (Some(&first), Some(&last)) = (values.first(), values.last()) else { return html! {} };
    let point = |(index, value): (usize, &u32)| {
        format!("{} {}", index * WIDTH / (values.len() - 1).max(1), 100 - value)
    };
    let line = format!("M{}H{WIDTH}", values.iter().enumerate().map(point).collect::<Vec<_>>().join(" "));
    html! {
        .trend {
            div aria-hidden="true" { @for value in [100, 50, 0] { span { (ui.t(label(value))) } } }
            svg role="img" viewBox="0 0 300 100" preserveAspectRatio="none"
                aria-label=(ui.t(description(first as usize, last as usize))) {
                path.rules d="M0 0h300M0 50h300M0 100h300" {}
                path.area d={ (line) "V100H0z" } {}
                path.curve d=(line) {}
            }
        }
    }
}

fn split(ui: &Ui, view: &StatisticsView) -> Markup {
    html! {
        section {
            h3 { (ui.t(say::split_title())) }
            table.split {
                thead.unseen { tr { @for heading in [say::split_games(), say::split_won(), say::figure_win_rate()] { th { (ui.t(heading)) } } } }
                @for rows in [&view.by_grade, &view.by_help] {
                    tbody {
                        @for (label, tally) in rows {
                            tr {
                                th scope="row" { (ui.t(label.clone())) }
                                td { (ui.t(say::split_tally(tally.won as usize, tally.played as usize))) }
                                td { (ui.t(percent(*tally))) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn recent(ui: &Ui, &RecentGame { id, deal, won, ref title, ref details }: &RecentGame) -> Markup {
    html! {
        li data-key=(id) {
            b.won[won] { (ui.t(if won { say::recent_won() } else { say::recent_lost() })) }
            p { (ui.t(title.clone())) " " small { (ui.t(details.clone())) } }
            button type="button" data-action=(ui.press(Action::ReviewRecord(id))) aria-label=(ui.t(say::review_deal(deal))) {
                (ui.t(say::button_review()))
            }
            button type="button" data-action=(ui.press(Action::ReplayRecord(id))) aria-label=(ui.t(say::replay_deal(deal))) {
                (ui.t(say::button_replay()))
            }
        }
    }
}

fn data(ui: &Ui, transfer: &TransferView) -> Markup {
    html! {
        h3 { (ui.t(say::data_title())) }
        p.aside { (ui.t(say::data_note(MAX_ARCHIVE_BYTES / 1_000_000))) }
        .buttons {
            button type="button" data-action=(ui.press(Action::Export)) { (icon("download")) (ui.t(say::button_export())) }
            label.button {
                (icon("upload")) (ui.t(say::button_import()))
                input type="file" accept=".json,.txt,application/json,text/plain" data-action=(ui.bind(Binding::File(Action::Import)));
            }
            (button(ui, Action::Reset, "danger", say::button_reset()))
        }
        p #import-outcome .outcome.error[transfer.is_failure] role="status" { (ui.sentences(&transfer.sentences)) }
    }
}
