//! Timers.

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;

use super::dom::window;

/// A timer that the system clock does not affect.
pub fn uptime_ms() -> u64 {
    window().performance().unwrap_throw().now() as u64
}

/// Runs once the next frame is on its way to the screen. A hidden page has no frames.
pub fn after_next_frame(task: impl FnOnce() + 'static) {
    let in_frame = Closure::once_into_js(move || _ = Timeout::new(0, task).forget());
    window().request_animation_frame(in_frame.unchecked_ref()).unwrap_throw();
}
