//! Timers.

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;

use super::dom::window;

/// A timer that the system clock does not affect.
pub fn uptime_ms() -> u64 {
    window().performance().unwrap_throw().now() as u64
}

/// Does the work once the next frame is on its way to the screen, so that the frame need not wait for it.
pub fn after_next_frame(work: impl FnOnce() + 'static) {
    let at_frame = Closure::once_into_js(move || _ = Timeout::new(0, work).forget());
    window().request_animation_frame(at_frame.unchecked_ref()).unwrap_throw();
}
