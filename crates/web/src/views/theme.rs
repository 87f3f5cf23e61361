//! Settings as attributes of the page, for the style sheets to act on.

use game::Settings;
use js_sys::{JSON, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::platform::dom::{root, window};

/// The settings by field name, which is how inputs and attributes know them.
pub fn settings_as_object(settings: &Settings) -> Object {
    JSON::parse(&serde_json::to_string(settings).unwrap_throw()).unwrap_throw().unchecked_into()
}

pub fn settings_from_object(object: &Object) -> Option<Settings> {
    serde_json::from_str(&JSON::stringify(object).ok()?.as_string()?).ok()
}

pub fn draw(settings: &Settings, pace: u32) {
    const STYLED: [&str; 6] =
        ["felt", "four_colour", "left_handed", "hide_time", "hide_score", "stock_tracker"];
    let (root, fields) = (root(), settings_as_object(settings));
    for name in STYLED {
        let value = Reflect::get(&fields, &name.into()).unwrap_throw();
        let value = value.as_string().or(value.is_truthy().then(String::new));
        root.set_or_remove(&format!("data-{}", name.replace('_', "-")), value.as_deref());
    }
    root.set_style("--pace", &format!("{pace}e-2"));
    if let Ok(Some(style)) = window().get_computed_style(&root.0) {
        root.find("[name=theme-color]")
            .set("content", &style.get_property_value("--felt-deep").unwrap_throw());
    }
}
