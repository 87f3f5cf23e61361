//! Statistics.

use app::Action;
use app::view::{RatingView, RecentGame, StatisticsView, TransferView, balance};
use engine::Draw;
use game::{MAX_ARCHIVE_BYTES, Tally, format_time};
use maud::{Markup, html};
use words::{Text, say};

use super::widgets::{Segment, button, figure, icon, medal, segments};
use super::{Binding, Ui, plots};

pub fn statistics(ui: &Ui, view: &StatisticsView) -> Markup {
    html! {
        (mode_choice(ui, view))
        .halves.overview {
            div {
                @if let Some(rating) = &view.rating { (self::rating(ui, rating)) }
                @if let Some(bankroll) = &view.bankroll {
                    dl.figures { (figure(ui, "bankroll", say::bankroll(), ui.t(balance(bankroll.now)))) }
                } @else {
                    (medals(ui, view))
                }
            }
            div { (figures(ui, view)) }
        }
        div {
            @if view.total.played > 0 {
                @if let Some(bankroll) = &view.bankroll {
                    .halves { (plots::bankroll(ui, bankroll)) (plots::accuracy(ui, view)) }
                } @else {
                    .halves {
                        @if !view.trend.is_empty() || view.average_accuracy.is_some() {
                            div { (plots::win_rate(ui, view)) (plots::accuracy(ui, view)) }
                        }
                        (split(ui, view))
                    }
                }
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

fn rating(ui: &Ui, view: &RatingView) -> Markup {
    html! {
        section.rating-card {
            @match view {
                RatingView::NoGameYet => p.aside.centred { (ui.t(say::rating_none())) },
                RatingView::Rated { now, highest, trend } => {
                    dl {
                        (figure(ui, "rating", say::rating_title(), now.to_string()))
                        (figure(ui, "highest-rating", say::rating_highest(), highest.to_string()))
                    }
                    (plots::rating(ui, trend))
                }
            }
        }
    }
}

fn medals(ui: &Ui, view: &StatisticsView) -> Markup {
    html! {
        dl.medal-counts {
            @for (kind, count) in view.medals {
                div.none[count == 0] {
                    dt { span aria-hidden="true" { (medal(ui, kind)) } (ui.t(say::medal_name(kind.id()))) }
                    dd id={ (kind.id()) "-medals" } { (ui.t(say::figure_number(count))) }
                }
            }
        }
    }
}

fn figures(ui: &Ui, view: &StatisticsView) -> Markup {
    let number = |number: u32| ui.t(say::figure_number(number as usize));
    let none = || ui.t(say::figure_none());
    html! {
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
    let rules = view.games.iter().map(|&rules| segment(say::rules_name(rules.id()), rules, view.draw));
    let draws = Draw::ALL.iter().map(|&draw| segment(say::draw_name(draw.cards()), view.rules, draw));
    html! {
        .pair.few[view.games.len() == 2] {
            (segments(ui, "shown-rules", say::setting_rules(), rules.collect(), None))
            @if !view.rules.is_relative() { (segments(ui, "shown-draw", say::setting_draw(), draws.collect(), None)) }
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
                        @for (label, tally) in rows.iter().filter(|(_, tally)| tally.played > 0) {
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

fn recent(
    ui: &Ui,
    &RecentGame { id, deal, won, medal: earned, ref outcome, ref title, ref details }: &RecentGame,
) -> Markup {
    html! {
        li data-key=(id) {
            b.won[won] {
                span.unseen[earned.is_some()] { (ui.t(outcome.clone())) }
                @if let Some(earned) = earned { " " (medal(ui, earned)) }
            }
            p { (ui.t(title.clone())) " " small { (ui.t(details.clone())) } }
            div {
                button type="button" data-action=(ui.press(Action::ReviewRecord(id))) aria-label=(ui.t(say::review_deal(deal))) {
                    (ui.t(say::button_review()))
                }
                button type="button" data-action=(ui.press(Action::ReplayRecord(id))) aria-label=(ui.t(say::replay_deal(deal))) {
                    (ui.t(say::button_replay()))
                }
                @let label = ui.t(say::challenge_deal(deal));
                button.round type="button" data-action=(ui.press(Action::ChallengeRecord(id))) aria-label=(label) title=(label) { (icon("challenge")) }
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
