//! The keys to a review's marks: those on the cards, and those on its graph.

use app::view::{CardMark, GraphView, Mark};
use engine::Move;
use maud::{Markup, html};
use words::{Text, say};

use super::Ui;

fn entry(ui: &Ui, sample: &str, meaning: Text) -> Markup {
    html! { li { i class=(sample) {} (ui.t(meaning)) } }
}

pub fn card_key(ui: &Ui, marks: &[CardMark]) -> Markup {
    html! {
        @for mark in marks {
            @let (sample, meaning) = match mark {
                CardMark::Played(Move::Turn) => ("key-pile", say::key_played()),
                CardMark::Played(_) => ("key-arrow", say::key_played()),
                CardMark::Better(Move::Turn) => ("key-card key-better", say::key_better()),
                CardMark::Better(_) => ("key-arrow key-better", say::key_better()),
                CardMark::Found(Move::Turn) => ("key-card key-better", say::key_played()),
                CardMark::Found(_) => ("key-arrow key-better", say::key_played()),
                CardMark::Named => ("key-card", say::key_named()),
                CardMark::NamedInPile => ("key-pile", say::key_named_in_pile()),
            };
            (entry(ui, sample, meaning))
        }
    }
}

/// It lists only the marks that this graph has.
pub fn graph_key(ui: &Ui, graph: &GraphView, has_losing_move: bool) -> Markup {
    let has = |wanted| graph.marks.iter().any(|&(_, mark)| mark == wanted);
    html! {
        ul.key aria-hidden="true" {
            @if graph.break_even.is_some() { (entry(ui, "key-even", say::key_break_even())) }
            @if has(Mark::Mistake) { (entry(ui, "key-dot key-mistake", say::key_mistake())) }
            @if has(Mark::Find) { (entry(ui, "key-star", say::key_find())) }
            @if has(Mark::Luck) { (entry(ui, "key-dot", say::key_luck())) }
            @if has_losing_move { (entry(ui, "key-pin", say::key_losing_move())) }
        }
    }
}
