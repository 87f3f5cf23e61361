//! Settings as attributes of the page, for the style sheets to act on.

use app::view::Look;
use wasm_bindgen::prelude::*;

use crate::platform::dom::{root, window};

pub fn draw(&Look { settings, pace }: &Look) {
    let root = root();
    root.set("data-felt", settings.felt.id());
    root.set_flag("data-four-colour", settings.four_colour);
    root.set_flag("data-left-handed", settings.left_handed);
    root.set_flag("data-hide-time", settings.hide_time);
    root.set_flag("data-hide-score", settings.hide_score);
    root.set_style("--pace", &(pace as f32 / 100.0).to_string());
    if let Ok(Some(style)) = window().get_computed_style(&root.0) {
        root.find("[name=theme-color]")
            .set("content", &style.get_property_value("--felt-deep").unwrap_throw());
    }
}
