//! The controls for going through a line, and a review's graph.

use app::view::{GraphView, Mark, TimelineView};
use app::{Action, Seek};
use maud::{Markup, html};
use protocol::Chance;
use words::say;

use super::keys::graph_key;
use super::widgets::{button, icon, icon_button};
use super::{Binding, Ui};

const STAR: &str = "M0-7 2.1-2.9 6.7-2.2 3.3 1.1 4.1 5.7 0 3.5-4.1 5.7-3.3 1.1-6.7-2.2-2.1-2.9z";

pub fn timeline(ui: &Ui, view: &TimelineView) -> Markup {
    let (play_icon, play_label) =
        if view.is_playing { ("pause", say::timeline_pause()) } else { ("play", say::timeline_play()) };
    let chance = view.graph.as_ref().and_then(|graph| {
        let chance = graph.chances.get(view.cursor)?;
        Some(match graph.break_even {
            Some(_) => say::graph_cards(chance.tenths_of_cards()),
            None => say::graph_chance(chance.percent()),
        })
    });
    let position = match chance.clone() {
        Some(chance) => say::graph_position(chance, view.cursor, view.end),
        None => say::timeline_position(view.cursor, view.end),
    };
    html! {
        (icon_button(ui, &view.back, "previous", say::timeline_back()))
        button #view-play .round type="button" data-first-focus[view.graph.is_none()] data-action=(ui.press(Action::PlayOrPause))
            aria-label=(ui.t(play_label)) { (icon(play_icon)) }
        (icon_button(ui, &view.forward, "next", say::timeline_forward()))
        .timeline.graphed[view.graph.is_some()] {
            .graph aria-hidden="true" { @if let Some(chances) = &view.graph { (graph(chances, view.end.max(1))) } }
            input type="range" min=(view.start) max=(view.end) value=(view.cursor) data-first-focus[view.graph.is_some()]
                data-action=(ui.bind(Binding::Slider(|cursor| Action::Seek(Seek::To(cursor)))))
                aria-label=(ui.t(say::timeline_move())) aria-valuetext=(ui.t(position));
            @if view.before_loss.is_some() {
                @let label = ui.t(say::timeline_loss());
                button #view-loss type="button" data-action=(ui.press(Action::Seek(Seek::LosingMove))) aria-label=(label) title=(label) {}
            }
        }
        @if let Some(graph) = &view.graph {
            .readings {
                p {
                    span #chance { @if let Some(chance) = chance { i.key-curve {} (ui.t(chance)) } }
                    @if graph.chances.len() <= view.end { span { (ui.t(say::notice_thinking())) } }
                    span #accuracy { @if let Some(accuracy) = graph.accuracy { (ui.t(say::graph_accuracy(accuracy.into()))) } }
                }
                (graph_key(ui, graph, view.before_loss.is_some()))
            }
        }
        (button(ui, Action::StopViewing, "done", say::timeline_done()))
    }
}

/// The curve is stretched to fit. The marks are placed in per cent, so that they stay round.
fn graph(GraphView { chances, marks, break_even, .. }: &GraphView, moves: usize) -> Markup {
    let even = break_even.map_or(Chance::WON.0 / 2, |cards| Chance::WON.0 / 52 * u16::from(cards));
    let top = chances.iter().map(|chance| chance.0).fold(2 * even, u16::max);
    let points = chances.iter().enumerate().map(|(cursor, chance)| format!("{cursor} {}", top - chance.0));
    let curve = format!("M{}", points.collect::<Vec<_>>().join(" "));
    html! {
        svg viewBox={ "0 0 " (moves) " " (top) } preserveAspectRatio="none" {
            @if break_even.is_some() { path.even d={ "M0 " (top - even) "H" (moves) } {} }
            @if !chances.is_empty() {
                path.area d={ (curve) "V" (top) "H0z" } {}
                path.curve d=(curve) {}
            }
        }
        svg {
            @for (cursor, mark, chance) in marks.iter().filter_map(|&(cursor, mark)| Some((cursor, mark, chances.get(cursor)?))) {
                svg x={ (100.0 * cursor as f32 / moves as f32) "%" } y={ (100 - 100 * u32::from(chance.0) / u32::from(top)) "%" } {
                    @if mark == Mark::Find { path.find d=(STAR) {} } @else { circle.mistake[mark == Mark::Mistake] r="3.5" {} }
                }
            }
        }
    }
}
