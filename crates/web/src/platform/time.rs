//! The time since the page was opened.

use wasm_bindgen::prelude::*;

use super::dom::window;

/// A timer that the system clock does not affect.
pub fn uptime_ms() -> u64 {
    window().performance().unwrap_throw().now() as u64
}
