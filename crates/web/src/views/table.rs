//! The piles' places, the order of ranks, and a card's picture.

use app::Action;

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
                    Pile::Stock => { (icon("turn-over")) span.count { (ui.t(say::count_stock())) " " b {} } span.pass {} }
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

/// The order in which the foundations are built in this deal.
pub fn ranks(ui: &Ui, base: &Rank) -> Markup {
    let ranks: Vec<_> = (0..13).map(|step| say::index_of_rank(base.above(step))).collect();
    html! {
        span.unseen { (ui.t(say::order_of_ranks(ranks.clone()))) }
        @for rank in ranks { b aria-hidden="true" { (ui.t(rank)) } }
    }
}

/// `name` is a face or a back of the deck. The page fills in the image.
pub fn card_picture(name: &str) -> Markup {
    html! { svg viewBox="0 0 200 280" aria-hidden="true" { image data-picture=(name) width="200" height="280" {} } }
}
