//! The piles' places, the cards, and the stock tracker.

use app::Action;
use app::view::Tracked;
use engine::{Pile, Rank};
use maud::{Markup, html};
use words::say;

use super::Ui;
use super::widgets::icon;

pub fn slots(ui: &Ui, (piles, base): &(Vec<Pile>, Rank)) -> Markup {
    let first_foundation = piles.iter().take_while(|pile| !matches!(pile, Pile::Foundation(_))).count();
    html! {
        @for (index, &pile) in piles.iter().enumerate() {
            @let name = match pile {
                Pile::Foundation(_) => format!("foundation-{}", index + 1 - first_foundation),
                _ => pile.id().into(),
            };
            button type="button" data-slot=(name) tabindex=(if index == 0 { 0 } else { -1 }) data-action=(ui.press(Action::Pile(pile))) {
                @match pile {
                    Pile::Stock => { (icon("turn-over")) span.count { (ui.t(say::count_stock())) " " b {} } }
                    Pile::Reserve => span.count { (ui.t(say::count_reserve())) " " b {} },
                    Pile::Foundation(suit) => {
                        span.unseen { (ui.t(say::index_of_rank(*base))) }
                        svg.base-rank aria-hidden="true" { use href={ "#rank-" (base.letter()) } {} }
                        svg.base-suit aria-hidden="true" { use href={ "#suit-" (suit.letter()) } {} }
                    }
                    Pile::Waste | Pile::Column(_) => {}
                }
                // Takes every real pointer, so that an event on the button itself is known for a screen reader's.
                span.surface {}
            }
        }
    }
}

/// A side is a box round its picture, because WebKit clips the shadow of an `<svg>`.
pub fn cards() -> Markup {
    html! { @for _ in 0..52 { .card { .side.back {} .side.front {} } } }
}

pub fn card_picture(marker: &str) -> Markup {
    html! { svg viewBox="0 0 200 280" aria-hidden="true" { path d="M100 140h1" marker-start={ "url(#" (marker) ")" } {} } }
}

pub fn tracker(ui: &Ui, cards: &[Tracked]) -> Markup {
    html! {
        @for &Tracked { card, turns_up, on_top_now } in cards {
            @let name = match (card, turns_up) {
                (Some(card), true) => say::tracked_turns_up(card),
                (Some(card), false) => say::spoken_card(card),
                (None, true) => say::tracked_unseen_turns_up(),
                (None, false) => say::tracked_unseen(),
            };
            @let ink = card.map_or("not-seen".into(), |card| format!("ink-{}", card.suit().letter()));
            span.(ink).turns-up[turns_up].on-top[on_top_now] role="listitem" {
                b aria-hidden="true" { @if let Some(card) = card { (ui.t(say::index_of_rank(card.rank()))) } }
                svg role="img" aria-label=(ui.t(name)) {
                    @if let Some(card) = card { use href={ "#suit-" (card.suit().letter()) } {} }
                }
            }
        }
    }
}
