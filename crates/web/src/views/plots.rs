//! The plots in Statistics.

use app::view::{BankrollView, StatisticsView, balance};
use maud::{Markup, html};
use words::{Text, say};

use super::Ui;

/// Its scale is in whole hundreds, and just holds the ratings.
pub fn rating(ui: &Ui, trend: &[u16]) -> Markup {
    let ratings = || trend.iter().map(|&rating| u32::from(rating));
    let (Some(first), Some(last)) = (ratings().next(), ratings().next_back()) else { return html! {} };
    let bottom = ratings().fold(first, u32::min).saturating_sub(1) / 100 * 100;
    let span = (ratings().fold(first, u32::max) - bottom).max(1).next_multiple_of(100);
    let heights = Vec::from_iter(ratings().map(|rating| (100 * (rating - bottom) + span / 2) / span));
    let labels = [bottom + span, bottom + span / 2, bottom].map(|rating| rating.to_string());
    plot(ui, &heights, 0, labels, say::rating_description(first as usize, last as usize))
}

pub fn win_rate(ui: &Ui, StatisticsView { trend: rates, trend_window, .. }: &StatisticsView) -> Markup {
    html! {
        @if !rates.is_empty() {
            section {
                h3 { (ui.t(say::trend_title())) }
                (plot_to_100(ui, rates, say::figure_percent, say::trend_description))
                p.aside { (ui.t(say::trend_note(*trend_window))) }
            }
        }
    }
}

pub fn accuracy(ui: &Ui, view: &StatisticsView) -> Markup {
    html! {
        @if let Some(average) = view.average_accuracy {
            section {
                h3 { (ui.t(say::accuracy_title())) }
                (plot_to_100(ui, &view.accuracies, say::figure_number, say::accuracy_description))
                p.aside { (ui.t(say::accuracy_note(average as usize))) }
            }
        }
    }
}

/// Breaking even is the middle line.
pub fn bankroll(ui: &Ui, BankrollView { now, trend }: &BankrollView) -> Markup {
    let furthest = trend.iter().map(|dollars| dollars.unsigned_abs()).max().unwrap_or(0);
    let reach = furthest.max(1).next_multiple_of(50).cast_signed();
    let heights: Vec<u32> = trend.iter().map(|dollars| (50 + 50 * dollars / reach) as u32).collect();
    html! {
        section #bankroll-trend {
            h3 { (ui.t(say::bankroll_title())) }
            (plot(ui, &heights, 50, [reach, 0, -reach].map(|dollars| ui.t(balance(dollars))), say::bankroll_description(balance(*now))))
            p.aside { (ui.t(say::bankroll_note())) }
        }
    }
}

/// The description is given the first value and the last.
fn plot_to_100(
    ui: &Ui,
    values: &[u32],
    label: fn(usize) -> Text,
    description: fn(usize, usize) -> Text,
) -> Markup {
    let (Some(&first), Some(&last)) = (values.first(), values.last()) else { return html! {} };
    plot(
        ui,
        values,
        0,
        [100, 50, 0].map(|value| ui.t(label(value))),
        description(first as usize, last as usize),
    )
}

/// Heights run from 0 to 100, and the shading reaches to `baseline`. The labels are from the top.
fn plot(ui: &Ui, heights: &[u32], baseline: u32, labels: [String; 3], description: Text) -> Markup {
    const WIDTH: usize = 300;
    let point = |(index, height): (usize, &u32)| {
        format!("{} {}", index * WIDTH / (heights.len() - 1).max(1), 100 - height)
    };
    let line = format!("M{}H{WIDTH}", heights.iter().enumerate().map(point).collect::<Vec<_>>().join(" "));
    html! {
        .trend {
            div aria-hidden="true" { @for label in labels { span { (label) } } }
            svg role="img" viewBox="0 0 300 100" preserveAspectRatio="none" aria-label=(ui.t(description)) {
                path.rules d="M0 0h300M0 50h300M0 100h300" {}
                path.area d={ (line) "V" (100 - baseline) "H0z" } {}
                path.curve d=(line) {}
                @if let Some(height) = heights.last() { path.latest d={ "M" (WIDTH) " " (100 - height) "h0" } {} }
            }
        }
    }
}
