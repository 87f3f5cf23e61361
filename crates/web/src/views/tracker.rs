//! The stock tracker's chips.

use engine::View;
use table::track_stock;

use crate::platform::dom::{by_id, from_template};

pub fn draw(view: &View) {
    let (tracker, tracked) = (by_id("tracker"), track_stock(view));
    let mut chips = tracker.find_all("span");
    chips.drain(tracked.len().min(chips.len())..).for_each(|spare| spare.0.remove());
    while chips.len() < tracked.len() {
        chips.push(from_template("tracked-template"));
        tracker.append(&chips[chips.len() - 1]);
    }
    for (chip, tracked) in chips.iter().zip(tracked) {
        let card = tracked.card;
        let ink = card.map_or("not-seen".into(), |card| format!("ink-{}", card.suit().letter()));
        let turns_up = if tracked.turns_up { " turns-up" } else { "" };
        chip.set("class", &format!("{ink}{turns_up}{}", if tracked.on_top_now { " on-top" } else { "" }));
        chip.find("b").set_text(card.map_or("", |card| card.rank().label()));
        chip.find("use")
            .set_or_remove("href", card.map(|card| format!("#suit-{}", card.suit().letter())).as_deref());
        let name = card.map_or("Not seen".into(), engine::Card::name);
        chip.find("svg")
            .set("aria-label", &format!("{name}{}", if tracked.turns_up { ", turns up" } else { "" }));
    }
}
