//! The stock tracker. Each card that has been seen is a button that turns the stock to it, or shows why none can.

use app::Action;
use app::view::Tracked;
use engine::Draw;
use maud::{Markup, html};
use words::say;

use super::Ui;

pub fn tracker(ui: &Ui, cards: &[Tracked]) -> Markup {
    let is_regrouping = cards.iter().any(|tracked| tracked.turns_up != tracked.turns_up_if_taken);
    html! {
        @for (index, &Tracked { card, turns_up, turns_up_if_taken, on_top_now, is_marked, can_leave }) in cards.iter().enumerate() {
            span.turns-up[turns_up].if-taken[is_regrouping && turns_up_if_taken].on-top[on_top_now].blamed[is_marked].can-leave[can_leave] role="listitem" {
                @if let Some(card) = card {
                    @let name = match (turns_up, turns_up_if_taken) {
                        _ if can_leave => say::tracked_can_leave(card),
                        (true, true) => say::tracked_turns_up(card),
                        (true, false) => say::tracked_unless_taken(card),
                        (false, true) => say::tracked_if_taken(card),
                        (false, false) => say::spoken_card(card),
                    };
                    // Together they are one stop for the Tab key, and the arrows go from one to the next.
                    button class={ "ink-" (card.suit().letter()) } type="button" aria-current=[on_top_now.then_some("true")] tabindex=(if index == 0 { 0 } else { -1 })
                        data-action=(ui.press(Action::TurnTo(card))) {
                        svg.rank aria-hidden="true" { use href={ "#rank-" (card.rank().letter()) } {} }
                        svg role="img" aria-label=(ui.t(name)) { use href={ "#suit-" (card.suit().letter()) } {} }
                    }
                } @else {
                    i role="img" aria-label=(ui.t(if turns_up { say::tracked_unseen_turns_up() } else { say::tracked_unseen() })) {}
                }
            }
        }
    }
}

/// It follows the game's draw and not the marks of the moment, so that it keeps still during play. The coach's mark is
/// not here: that comes with a sentence of its own. Under the sentence on a buried card stands only its own mark.
pub fn tracker_key(ui: &Ui, key: &Option<(Draw, bool)>) -> Markup {
    let entry = |mark: &str, meaning| html! { li { span class=(mark) { i {} } (ui.t(meaning)) } };
    html! {
        @if let Some((_, true)) = key {
            (entry("turns-up can-leave", say::tracker_key_can_leave()))
        } @else if let Some((draw, false)) = key {
            @let has_packets = draw.cards() > 1;
            (entry("turns-up", if has_packets { say::tracker_key_next_pass() } else { say::tracker_key_to_come() }))
            (entry("on-top", say::tracker_key_on_top()))
            @if has_packets { (entry("if-taken", say::tracker_key_if_taken())) }
        }
    }
}
